#pragma once

#include "draw/draw_list.hpp"
#include "panels/ui.hpp"

namespace graze::viewer {

/// Under every panel, and cut off at the viewport's edge.
void drawViewportLabels(const DrawList& list, const Rect& viewport);

} // namespace graze::viewer
