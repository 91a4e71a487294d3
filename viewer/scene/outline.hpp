// The few forms in which shapes are drawn, picked and measured. Code that depends on the form visits an
// Outline with one case for each, so that a new form fails to compile until every such place has it.
#pragma once

#include "scene/vectors.hpp"

#include <variant>

namespace graze::viewer {

/// A line, ray or segment as origin + t·direction for t from first to last.
struct Span {
    Vec origin{0};
    Vec direction{0};
    double first = 0;
    double last = 1;

    Vec at(double t) const { return origin + direction * t; }
};

/// Any solid, as a box grown by a radius: a sphere's box is a point, and a capsule's a segment along x.
struct Solid {
    Vec center{0};
    glm::dmat3 axes{1}; ///< Unit columns.
    Vec halfExtents{0};
    double radius = 0;

    Vec at(const Vec& sides) const { return center + axes * (halfExtents * sides); }
};

/// It is stored either as a centre, half extents and a rotation, or as two opposite corners.
struct BoxSolid : Solid {
    std::optional<Bounds> corners; ///< The stored ones, which the centre and half extents would round.
};

/// A point or a segment, grown by a radius.
struct RoundSolid : Solid {};

using Outline = std::variant<Point<double>, Span, Plane<double>, Triangle<double>, BoxSolid, RoundSolid>;

/// Calls the one of `cases` that takes the variant's value.
template <class Variant, class... Cases>
decltype(auto) match(Variant&& variant, Cases... cases) {
    struct Overloads : Cases... {
        using Cases::operator()...;
    };
    return std::visit(Overloads{cases...}, std::forward<Variant>(variant));
}

} // namespace graze::viewer
