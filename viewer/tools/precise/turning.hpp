// Turns a shape so that one of its bearings points exactly some way, where the stored numbers can.
#pragma once

#include "tools/precise/bearings.hpp"

namespace graze::viewer::precise {

/// The least turn about the pivot that takes one vector to the line of the other. It is rounded, not exact.
Geometry rotatedTo(const Geometry& geometry, const Vec& pivot, const Vector& from, const Vector& to,
                   Precision precision);

/// The direction at right angles to `other` that is closest to `own`.
Vector directionAcross(const Vector& own, const Vector& other);

/// A whole vector close to the direction of `wanted`, and as exactly at right angles to `other`, which
/// may be zero. It is short enough for its plane to be dense with stored points, where the shape is.
Vector shortNormal(const Vector& wanted, const Vector& other, const Geometry& geometry, Precision precision);

// These adjust a shape that is nearly there. They are empty if that would change it noticeably, or if it has
// a pose.

/// With the bearing along `direction`.
std::optional<Geometry> exactlyAlong(const Geometry& geometry, const Bearing& bearing,
                                     const Vector& direction, Precision precision);
/// With the bearing at right angles to `direction`.
std::optional<Geometry> exactlyAcross(const Geometry& geometry, const Bearing& bearing,
                                      const Vector& direction, Precision precision);
/// Lying in the plane through `point`.
std::optional<Geometry> exactlyIn(const Geometry& geometry, const Vector& point, const Vector& normal,
                                  Precision precision);

} // namespace graze::viewer::precise
