// Solids and the parts that they share, made ready for the GPU's ray casting.
#pragma once

#include "draw/canvas.hpp"

namespace graze::viewer {

/// Returns its size on screen in pixels: 0 if it is not there. `outline` is a width, and 0 for none.
double paintSolid(Canvas& canvas, const Solid& solid, const Color& color, double outline);

/// Lights the part of each shape's surface that is inside the other. At least one must be a solid.
void paintSharedRegion(Canvas& canvas, const Geometry& a, const Geometry& b);

} // namespace graze::viewer
