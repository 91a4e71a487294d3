#pragma once

#include "draw/picture/picture.hpp"
#include "panels/ui.hpp"

namespace graze::viewer {

/// Under every panel, and cut off at the viewport's edge.
void drawViewportLabels(const DrawList& list, const Rect& viewport);

/// Large labels stay sharp in a Ui whose density is `zoom` times that of the picture. These are its widths.
LetterWidths zoomedLetterWidths(double zoom);
/// The labels, and the caption at the left under the view.
void drawPictureText(const Picture& picture, double zoom);

} // namespace graze::viewer
