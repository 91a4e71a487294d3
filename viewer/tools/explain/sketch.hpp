// The drawing of one step, in world coordinates and free of any camera or theme.
#pragma once

#include "scene/measure.hpp"

namespace graze::viewer {

/// A and B are the colours of the pair's shapes, and X, Y and Z those of the axes.
enum class Tint : std::uint8_t { A, B, Plain, Quiet, Shared, X, Y, Z };

struct SketchMark {
    enum class Kind : std::uint8_t {
        Dot,        ///< At the span's origin.
        Stroke,     ///< The span, lit.
        Guide,      ///< The span, thin and dashed.
        Arrow,      ///< From the span's origin along its direction.
        Pointer,    ///< As Arrow, but of a fixed length on screen.
        Interval,   ///< The span as a bar with end ticks, `lane` bars to the side of its line.
        Projection, ///< As Interval, moved clear of the shapes, with guides from the extreme `points`.
        Face,       ///< The convex polygon `points`.
        Plane,  ///< A patch of the plane through the span's origin that is perpendicular to its direction.
        Region, ///< The side of that plane that the direction points to, in the slice through points[0].
        Angle,  ///< At the span's origin, between its direction and the direction points[0].
    };

    Kind kind;
    Tint tint;
    Span span;
    std::string label = {};
    std::vector<Vec> points = {};
    int lane = 0;
};

/// A round of GJK or EPA in the Minkowski difference b − a, which is drawn beside the shapes.
struct DifferenceSketch {
    std::vector<Vec> support; ///< Points on the surface of the whole difference.
    std::vector<Vec> corners; ///< A simplex, or a polytope's triangles with the nearest first.
    bool isPolytope = false;
    Vec nearest{0};
    std::optional<Vec> found;                  ///< The new support point.
    std::vector<std::array<double, 2>> bounds; ///< The lower and upper one, for each round of this stage.
    std::size_t round = 0;
};

struct Sketch {
    using Kind = SketchMark::Kind;

    std::vector<SketchMark> marks;
    std::optional<DifferenceSketch> difference;
    std::vector<std::pair<Geometry, Tint>> ghosts; ///< Moving shapes, at the step's time.

    void dot(const Vec& at, Tint tint, std::string label = "") {
        marks.push_back({Kind::Dot, tint, {at}, std::move(label)});
    }
    void stroke(const Span& span, Tint tint, std::string label = "") {
        marks.push_back({Kind::Stroke, tint, span, std::move(label)});
    }
    void guide(const Span& span, Tint tint = Tint::Quiet, std::string label = "") {
        marks.push_back({Kind::Guide, tint, span, std::move(label)});
    }
    void arrow(const Vec& from, const Vec& by, Tint tint, std::string label = "") {
        marks.push_back({Kind::Arrow, tint, {from, by}, std::move(label)});
    }
    void pointer(const Vec& from, const Vec& direction, Tint tint, std::string label = "") {
        marks.push_back({Kind::Pointer, tint, {from, unit(direction)}, std::move(label)});
    }
    void interval(const Span& span, Tint tint, std::string label = "", int lane = 0) {
        marks.push_back({Kind::Interval, tint, span, std::move(label), {}, lane});
    }
    void projection(const Span& span, Tint tint, std::vector<Vec> corners, int lane, std::string label = "") {
        marks.push_back({Kind::Projection, tint, span, std::move(label), std::move(corners), lane});
    }
    void face(std::vector<Vec> corners, Tint tint) {
        marks.push_back({Kind::Face, tint, {}, "", std::move(corners)});
    }
    void plane(const Vec& through, const Vec& normal, Tint tint) {
        marks.push_back({Kind::Plane, tint, {through, unit(normal)}});
    }
    void region(const Vec& border, const Vec& outward, const Vec& slice, Tint tint, std::string label) {
        marks.push_back({Kind::Region, tint, {border, unit(outward)}, std::move(label), {slice}});
    }
    void angle(const Vec& apex, const Vec& first, const Vec& second, std::string label) {
        marks.push_back({Kind::Angle, Tint::Plain, {apex, unit(first)}, std::move(label), {unit(second)}});
    }
};

inline Span between(const Vec& from, const Vec& to) {
    return {from, to - from};
}

inline Span wholeLine(const Vec& origin, const Vec& direction) {
    return {origin, direction, -infinity, infinity};
}

} // namespace graze::viewer
