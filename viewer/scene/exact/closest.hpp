// Points of valid shapes at rest, without rounding.
#pragma once

#include "scene/exact/rationals.hpp"
#include "scene/geometry.hpp"

namespace graze::viewer::precise {

/// The point of a that is closest to b, or one that they share.
Vector closestOn(const Geometry& a, const Geometry& b);

/// The nearest point of a shape that has no inside, and otherwise of its surface, which in 2D is its rim.
Vector closestOnSurface(Geometry shape, const Vec& point, int dimension);

} // namespace graze::viewer::precise
