#pragma once

#include "interaction/commands.hpp"
#include "interaction/selection.hpp"
#include "scene/document.hpp"

namespace graze::viewer {

/// Every field of the shape, or the scene's title and notes if there is no such shape.
/// `pixelSize` is the length of a pixel in the viewport, which sets the speed of a drag.
/// Notes often tell the answers, so they are left out while those are hidden.
void drawInspector(Document& document, Commands& commands, const Selection& selection, double pixelSize,
                   bool withNotes);

} // namespace graze::viewer
