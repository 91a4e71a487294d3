// Where a click puts a new shape.
#pragma once

#include "interaction/projection.hpp"
#include "scene/scene.hpp"

namespace graze::viewer {

/// On the shape under the pointer, or else on the grid, with numbers as short as the view can tell apart.
Geometry placedAt(const Scene& scene, const Projection& projection, Pixel pointer, ShapeKind kind, bool snap);

} // namespace graze::viewer
