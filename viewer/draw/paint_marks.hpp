// A lesson's drawing of why its formula holds.
#pragma once

#include "draw/canvas.hpp"
#include "tools/lesson/step_view.hpp"

namespace graze::viewer {

void paintMark(Canvas& canvas, const PlacedMark& placed, const Color& color);

} // namespace graze::viewer
