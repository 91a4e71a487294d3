// A lesson's drawing of why its formula holds.
#pragma once

#include "analysis/lesson/step_view.hpp"
#include "draw/canvas.hpp"

namespace graze::viewer {

void paintMark(Canvas& canvas, const PlacedMark& placed, const Color& color);

} // namespace graze::viewer
