// A shape's motion in plain doubles. For views and edits, not for answers.
#pragma once

#include "scene/geometry.hpp"
#include "scene/vectors.hpp"

#include <span>

namespace graze::viewer {

/// None at rest. A turn of 0 is left out unless it is asked for, so that no search makes it into a turn.
std::span<const Field> motionFieldsOf(const Geometry& geometry, bool withIdleTurn = false);

inline Geometry atRest(Geometry geometry) {
    geometry.motion.reset();
    return geometry;
}

/// Whether it is a point, segment or triangle, whose corners can move separately.
bool hasCorners(const Geometry& geometry);

/// At rest, where its motion has taken it at t.
Geometry placeAt(const Geometry& geometry, double t);
/// At t = 0.
Vec pivotOf(const Geometry& geometry);
/// The velocity at t of the shape's point that is then at that place. Corners that move separately give
/// that of the one that goes farthest along `direction`.
Vec velocityAt(const Geometry& geometry, const Vec& point, double t, const Vec& direction);
/// About the farthest that any of its points goes. 0 at rest.
double travelOf(const Geometry& geometry);
/// Contains every point of the shape at every time.
Bounds sweptBounds(const Geometry& geometry);

/// The first shape, with the simplest motion that takes it to the second, which is of the same type.
Geometry movingBetween(const Geometry& before, const Geometry& after);

} // namespace graze::viewer
