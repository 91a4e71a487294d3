#pragma once

#include "scene/geometry.hpp"

#include <graze/results.hpp>

namespace graze::viewer {

/// Planes and round shapes reach out of z = 0, so for a 2D scene what they share in space is cut down to the
/// plane. `common` is a point of both in it.
Overlap<double> overlapInPlane(const Geometry& a, const Geometry& b, const Overlap<double>& shared,
                               const Vec& common);

} // namespace graze::viewer
