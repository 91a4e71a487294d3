// Moving, turning and scaling a shape. A coordinate that the change does not touch keeps its bits.
// A shape with a pose keeps its local numbers too, and only the pose changes.
// A motion moves and is resized with its shape. A turn or a scale leaves it as it is.
#pragma once

#include "scene/geometry.hpp"

namespace graze::viewer {

/// A mesh moves only by its pose, so it is given one. Other shapes stay as they are.
Geometry movable(Geometry geometry);

Geometry translated(Geometry geometry, const Vec& offset);

/// By `angle` radians about a unit axis through the pivot. Quarter turns about x, y or z are exact.
/// An axis-aligned box becomes an oriented one.
Geometry rotated(const Geometry& geometry, const Vec& pivot, const Vec& axis, double angle);

/// By positive factors along the world's axes; an oriented box's size and a pose's scale, along their own.
/// A radius follows the factor that differs most from 1.
Geometry scaled(Geometry geometry, const Vec& pivot, const Vec& factors);

/// Larger by a factor about the pivot. Directions and normals keep their lengths, and a pose its scale.
Geometry resized(const Geometry& geometry, const Vec& pivot, double factor);

/// The shape as a 2D scene can hold it: seen along z. A curved one stays as it is, and is invalid there.
Geometry flattened(Geometry geometry);

/// How far any defining point or length differs between two shapes of one kind.
double displacement(const Geometry& from, const Geometry& to);

} // namespace graze::viewer
