#pragma once

#include "draw/canvas.hpp"
#include "interaction/editor.hpp"

namespace graze::viewer {

/// Gizmo, handles, the shape about to be placed and the snap mark. `own` is the selected shape's colour.
void paintEditor(Canvas& canvas, const EditorOverlay& overlay, const Color& own);

void paintAxisMarker(Canvas& canvas, const std::optional<AxisKnob>& hot);

} // namespace graze::viewer
