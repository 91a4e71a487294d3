#pragma once

#include "draw/canvas.hpp"
#include "tools/precise/slice.hpp"

namespace graze::viewer {

/// The field in the shape's colour, with labelled contours, or the named regions. In space it fades out
/// towards its rim.
void paintSlice(Canvas& canvas, const Slice& slice, const Color& color);

/// The knob that moves a slice along its axis.
void paintSliceKnob(Canvas& canvas, const Vec& place, int axis, bool hot);

} // namespace graze::viewer
