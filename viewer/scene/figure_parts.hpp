// What makes a scene a construction: rules, formulas, sliders and pinned measurements.
#pragma once

#include "text/number.hpp"
#include "text/term.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graze::viewer {

/// Stays with a shape through every edit. Never 0.
using ShapeId = std::uint32_t;

enum class Rule : std::uint8_t { Midpoint, Closest, Through, Parallel, Perpendicular, Intersection, On };

/// In a scene file, in the order of Rule.
constexpr std::array<std::string_view, 7> ruleKeys{"midpoint",      "closest",      "through", "parallel",
                                                   "perpendicular", "intersection", "on"};
constexpr std::array<std::string_view, 3> edgeKeys{"ab", "bc", "ca"};

/// How a follower comes from its parents.
struct Derivation {
    Rule rule = Rule::Midpoint;
    std::vector<ShapeId> parents;
    std::optional<std::size_t> edge; ///< For a point on a triangle that keeps to one edge.
    /// For a point on a shape: where it is in that shape's own frame, which it keeps when the shape moves.
    /// Along a line, ray, segment or edge, x is the parameter t.
    Vec place{0};
};

/// One number of a shape that is worked out from sliders and other shapes.
struct FieldFormula {
    std::string number; ///< "center.x", "radius", or "t" for the parameter of a point on a line.
    std::string text;
    std::shared_ptr<const Term> term;
    std::vector<std::string> shapes; ///< The names that it uses.
    std::vector<std::string> sliders;
};

constexpr std::size_t maxSliders = 100;

struct Slider {
    std::string name;
    double value = 0.5;
    double min = 0;
    double max = 1;

    friend bool operator==(const Slider&, const Slider&) = default;
};

enum class Measure : std::uint8_t { Length, Angle, Area };

/// In a scene file, in the order of Measure.
constexpr std::array<std::string_view, 3> measureKeys{"length", "angle", "area"};
constexpr std::size_t maxMeasurements = 1000;

struct Measurement {
    Measure kind = Measure::Length;
    std::vector<ShapeId> of;

    friend bool operator==(const Measurement&, const Measurement&) = default;
};

} // namespace graze::viewer
