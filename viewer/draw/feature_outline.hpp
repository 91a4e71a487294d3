#pragma once

#include "scene/geometry.hpp"

#include <graze/feature.hpp>

namespace graze::viewer {

/// The corners that span a feature, in order around it. `point` lies on it.
std::vector<Vec> cornersOf(const Feature& feature, const Geometry& geometry, const Vec& point);

} // namespace graze::viewer
