#pragma once

#include "draw/canvas.hpp"

namespace graze::viewer {

/// If the selected shape is out of view, or with none selected all shapes are: an arrow at the view's edge
/// that points the way, and the key that brings them back. `selected` may be null.
void paintWayBack(Canvas& canvas, const Scene& scene, const Shape* selected);

} // namespace graze::viewer
