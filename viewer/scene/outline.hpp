// The few forms in which shapes are drawn, picked and measured. Code that depends on the form visits an
// Outline with one case for each, so that a new form fails to compile until every such place has it.
#pragma once

#include "scene/vectors.hpp"

#include <graze/convex_shapes.hpp>

#include <span>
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

/// A box grown by a radius: a sphere's box is a point, and a capsule's a segment along x.
struct Solid {
    Vec center{0};
    glm::dmat3 axes{1}; ///< Unit columns. Only a pose makes those of a box skew.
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

/// The side of a plane that its normal points away from.
struct HalfspaceSolid {
    Plane<double> border;
};

using HullSolid = Hull<double>;

/// One circle of a surface of revolution, and the direction of the surface's normal there.
struct Ring {
    double along;
    double radius;
    double normalAlong;
    double normalOut;
};

/// A surface of revolution about x that fits the cube from −1 to 1, as the axes stretch it.
struct CurvedSolid {
    Vec center{0};
    glm::dmat3 axes{1};
    std::span<const Ring> profile; ///< In the order of x. Two rings in one place make a sharp rim.
};

/// A mesh's points are too many to move one by one, so the map to the world is kept beside them.
struct MeshSurface {
    Mesh<double> mesh;
    glm::dmat3 linear{1};
    Vec offset{0};

    Vec pointAt(std::size_t index) const { return offset + linear * mesh.point(index); }
    std::vector<Vec> cornersOf(std::size_t triangle) const {
        const auto& [a, b, c] = mesh.triangles()[triangle];
        return {pointAt(a), pointAt(b), pointAt(c)};
    }
    /// The box of a node of its tree, whose root is 0. An invalid mesh has just its origin.
    BoxSolid boxOf(std::size_t node = 0) const;
};

using Outline = std::variant<Point<double>, Span, Plane<double>, Triangle<double>, BoxSolid, RoundSolid,
                             HalfspaceSolid, HullSolid, CurvedSolid, MeshSurface>;

/// The solid whose profile runs from one point to another.
inline CurvedSolid revolvedBetween(const Vec& from, const Vec& to, double radius,
                                   std::span<const Ring> profile) {
    const Vec half = to / 2.0 - from / 2.0;
    const glm::dmat3 axes = axesAlong(half);
    return {from + half, {half, axes[1] * radius, axes[2] * radius}, profile};
}

inline RoundSolid roundBetween(const Vec& from, const Vec& to, double radius) {
    const Vec half = to / 2.0 - from / 2.0;
    return {{from + half, axesAlong(half), {lengthOf(half), 0, 0}, radius}};
}

/// Calls the one of `cases` that takes the variant's value.
template <class Variant, class... Cases>
decltype(auto) match(Variant&& variant, Cases... cases) {
    struct Overloads : Cases... {
        using Cases::operator()...;
    };
    return std::visit(Overloads{cases...}, std::forward<Variant>(variant));
}

} // namespace graze::viewer
