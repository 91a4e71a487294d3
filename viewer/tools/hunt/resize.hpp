// A change of size that leaves a case the same in every other way.
#pragma once

#include "scene/geometry.hpp"

namespace graze::viewer {

/// Larger by a factor about the pivot. Directions and normals keep their lengths.
Geometry resized(const Geometry& geometry, const Vec& pivot, double factor);

} // namespace graze::viewer
