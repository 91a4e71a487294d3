#pragma once

#include "draw/canvas.hpp"
#include "tools/explain/sketch.hpp"

namespace graze::viewer {

/// In a panel at the viewport's corner, turned as the scene is, and above a chart of the two bounds.
void paintDifference(Canvas& canvas, const DifferenceSketch& sketch);

} // namespace graze::viewer
