#pragma once

#include "app/feature.hpp"
#include "app/workspace.hpp"
#include "draw/canvas.hpp"
#include "draw/picture/picture.hpp"

namespace graze::viewer {

/// Everything in the viewport.
DrawList paintView(const Workspace& workspace, const Features& features);

/// The same at any size, without what is there for the pointer's sake.
DrawList paintPicture(const Workspace& workspace, const Features& features, Canvas canvas,
                      const PictureStyle& style);

bool answersHidden(const Features& features);

} // namespace graze::viewer
