// What the wording of a step is written with. Patterns are markup with these places to fill:
//   #1 #2      the arguments; %1 puts a number in brackets if it is negative
//   @1 @2      the colour of the first or second actor, for the letter or {group} that follows
//   @left @right   a decision's operands, with enough digits to tell them apart
//   @is @flipped   the relation that holds from left to right, and from right to left
//   @zero      for a test against 0: "0", or the value and "≠ 0"
//   @value     the step's value, or its vector
// A formula leaves out a stage between two equals signs if an argument in it could not be worked out.
// Subclasses define names such as @mover. A capital, as in @Mover, starts a sentence.
#pragma once

#include "analysis/pair_report.hpp"
#include "tools/explain/story.hpp"

#include <glm/geometric.hpp>

namespace graze::viewer {

using WideVec = glm::vec<3, Wide>;
using Argument = std::variant<Wide, WideVec, std::string>;
using Arguments = std::initializer_list<Argument>;

inline constexpr std::array<const char*, 3> axisNames{"x", "y", "z"};
inline constexpr std::array<const char*, 3> cornerNames{"a", "b", "c"};
inline constexpr std::array<const char*, 3> edgeNames{"ab", "bc", "ca"};

class Writer {
public:
    /// `firstIsB` says which of the pair's shapes the first actor belongs to.
    Writer(const PairReport& report, const Run& whole, std::size_t position, bool firstIsB);

    const RecordedStep& step;
    const Run& run;
    const Shape& first;
    const Shape& second;
    const Tint firstTint;
    const Tint secondTint;
    Sketch sketch;

    /// For a sketch. Text takes `wide`, which neither overflows nor underflows.
    double value(std::size_t i = 0) const { return static_cast<double>(wide(i)); }
    Wide wide(std::size_t i = 0) const { return step.values[i]; }
    std::size_t index() const { return static_cast<std::size_t>(step.place.index); }
    /// Null at either end of the run.
    const RecordedStep* neighbour(std::ptrdiff_t offset) const;
    /// The latest step of that kind up to this one in the same stage, and with that index if given. May be
    /// null.
    const RecordedStep* latest(StepKind kind, std::optional<int> index = std::nullopt) const;

    void title(std::string_view pattern, Arguments arguments = {}) {
        story_.title = fill(pattern, arguments);
    }
    /// Each call adds a sentence or more.
    void say(std::string_view pattern, Arguments arguments = {});
    void formula(std::string_view pattern, Arguments arguments = {});
    void given(std::string_view symbol, const Argument& value);
    void conclude(std::string_view ifYes, std::string_view ifNo, Arguments arguments = {});

    /// `name` is a pattern for the sum of the terms, whose recorded value is `result`.
    void cancels(std::string_view name, std::initializer_list<Wide> terms, Wide result);
    void cancelsInDot(std::string_view name, const WideVec& u, const WideVec& v, Wide result);
    void cancelsInCross(std::string_view name, const WideVec& u, const WideVec& v, Wide result);

    std::string fill(std::string_view pattern, Arguments arguments = {}) const;
    /// Markup for x² + y² + z².
    Argument squares(const WideVec& vector) const;
    /// Markup for the fraction with this denominator that equals value i.
    Argument over(Wide denominator, std::size_t i = 0) const;
    int dimension() const { return dimension_; }

    Story finish(std::string_view key);

protected:
    void define(std::string_view name, std::string markup) { names_[name] = std::move(markup); }

private:
    void defineOperands();
    std::string markupOf(const Argument& argument, bool factor) const;

    std::size_t position_;
    int dimension_;
    std::map<std::string_view, std::string> names_;
    Story story_;
};

template <class StepWriter>
struct Wording {
    StepKind step;
    std::string_view key;
    void (*write)(StepWriter&);
};

template <class StepWriter>
using Wordings = std::vector<Wording<StepWriter>>;

/// Prose for a shape's name in its colour.
std::string proseName(const Shape& shape);
/// A label for the viewport: "t 0.25".
std::string tagged(std::string_view name, Wide value);

inline Wide squared(const WideVec& v) {
    return glm::dot(v, v);
}

inline Span stretchOf(const Vec& origin, const Vec& direction, Wide from, Wide to) {
    return {origin, direction, static_cast<double>(from), static_cast<double>(to)};
}

// Pieces of sketches that Graze's steps and the textbook's have in common.

/// Both shapes where their motions have taken them at t.
void sketchMoment(Writer& writer, Wide t);
/// One face of a box's slab, reaching beyond the box. `side` is -1 or 1.
void sketchSlabFace(Writer& writer, const Shape& box, std::size_t axis, int side);
/// The side of a triangle's edge that is outside.
void sketchOutsideEdge(Writer& writer, const Shape& triangle, std::size_t edge);
/// Both shapes' projections on an axis with a unit direction, and their overlap or the gap between them.
void sketchProjections(Writer& writer, const Span& ofFirst, const Span& ofSecond, bool withOverlap);

inline Tint axisTint(std::size_t axis) {
    return std::array{Tint::X, Tint::Y, Tint::Z}[axis];
}

} // namespace graze::viewer
