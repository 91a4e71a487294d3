// Where a shape is and how large, in plain doubles. For views and edits, not for answers.
#pragma once

#include "scene/geometry.hpp"
#include "scene/outline.hpp"

namespace graze::viewer {

/// Like all else here, it is in the world's frame.
Outline outlineOf(const Geometry& geometry);

std::optional<MeshSurface> surfaceOf(const Geometry& geometry);
/// Bit k of a corner's index says on which side of axis k it is.
std::vector<Vec> cornersOf(const BoxSolid& box);

/// What a sphere, capsule or hull is grown by. 0 for other shapes.
double roundingRadiusOf(const Geometry& geometry);

/// Contains every point of the shape, rounding included. All of space for an unbounded one.
Bounds enclosingBounds(const Geometry& geometry);
/// The part that a view should show: all of a bounded shape, and the anchor of an unbounded one.
Bounds visibleBounds(const Geometry& geometry);
/// The diagonal of those bounds.
double diagonalOf(const Geometry& geometry);

/// For a box, sphere or capsule.
std::optional<Solid> solidOf(const Geometry& geometry);
/// A box itself, or the one that a curved shape fits.
std::optional<Solid> boxOf(const Geometry& geometry);
std::optional<Span> spanOf(const Geometry& geometry);

/// On a line, ray or segment: the point at t, and the length that a step in t covers. Neither overflows
/// unless its result does, though the direction or its length may.
Vec pointAt(const Geometry& linear, double t);
double lengthAlong(const Geometry& linear, double step);

/// The unit normal of a plane or triangle. Zero for other shapes, and for a triangle with no area.
Vec normalOf(const Geometry& geometry);

/// The point that stands for the shape. A plane has none of its own, so it offers the one under `near`.
Vec anchorOf(const Geometry& geometry, const Vec& near = Vec(0));

/// A point of a bounded shape that is farthest along a direction.
Vec supportOf(const Geometry& geometry, const Vec& direction);

/// The ends, vertices, corners or centre. A mesh has too many to list, here and below.
std::vector<Vec> verticesOf(const Geometry& geometry);
/// The straight edges, and the axis of a capsule, cylinder or cone.
std::vector<Span> edgesOf(const Geometry& geometry);

/// The largest coordinate or length in the shape. A plane counts its distance from the origin.
double largestCoordinate(const Geometry& geometry);

} // namespace graze::viewer
