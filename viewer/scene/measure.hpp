// Where a shape is and how large, in plain doubles. For views and edits, not for answers.
#pragma once

#include "scene/geometry.hpp"

#include <glm/mat3x3.hpp>

#include <limits>
#include <utility>
#include <vector>

namespace graze::viewer {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// The largest size of any component.
double maxAbs(const Vec& vector);
/// The length and the unit vector, without overflow or underflow. Zero stays zero.
double lengthOf(const Vec& vector);
Vec unit(const Vec& vector);
/// Some unit vector across the given one. It lies in z = 0 if the given one does.
Vec perpendicular(const Vec& vector);
bool isFinite(const Vec& vector);

struct Bounds {
    Vec min{infinity};
    Vec max{-infinity};

    bool empty() const { return !(min.x <= max.x); }
    Vec center() const { return min / 2.0 + max / 2.0; }
    void include(const Vec& point);
    void include(const Bounds& other);
    bool overlaps(const Bounds& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y &&
               min.z <= other.max.z && other.min.z <= max.z;
    }
};

/// Contains every point of the shape, rounding included. All of space for an unbounded one.
Bounds enclosingBounds(const Geometry& geometry);
/// The part that a view should show: all of a bounded shape, and the anchor of an unbounded one.
Bounds visibleBounds(const Geometry& geometry);

/// Any solid, as a box grown by a radius: a sphere's box is a point, and a capsule's a segment along x.
struct Solid {
    Vec center{0};
    glm::dmat3 axes{1}; ///< Unit columns.
    Vec halfExtents{0};
    double radius = 0;

    Vec at(const Vec& sides) const { return center + axes * (halfExtents * sides); }
};

std::optional<Solid> solidOf(const Geometry& geometry);

/// A line, ray or segment as origin + t·direction for t from first to last.
struct Span {
    Vec origin{0};
    Vec direction{0};
    double first = 0;
    double last = 1;

    Vec at(double t) const { return origin + direction * t; }
};

std::optional<Span> spanOf(const Geometry& geometry);

/// The foot of the perpendicular from a point.
Vec footOn(const Plane<double>& plane, const Vec& point);

/// The point that stands for the shape. A plane has none of its own, so it offers the one under `near`.
Vec anchorOf(const Geometry& geometry, const Vec& near = Vec(0));

/// The ends, vertices, corners or centre.
std::vector<Vec> verticesOf(const Geometry& geometry);
/// The straight edges, a capsule's axis included.
std::vector<Span> edgesOf(const Geometry& geometry);

/// Points around a circle; the last is the first again.
std::vector<Vec> circlePoints(const Vec& center, const Vec& normal, double radius, int steps = 64);

/// The largest coordinate or length in the shape. A plane counts its distance from the origin.
double largestCoordinate(const Geometry& geometry);

/// The largest of 1, 2 and 5 times a power of ten that is at most `length`.
double roundLength(double length);
/// The multiple of a round `step` nearest the value, as the decimal that a person would type.
double snapped(double value, double step);

} // namespace graze::viewer
