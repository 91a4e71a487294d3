#pragma once

#include "app/feature.hpp"

namespace graze::viewer {

bool answersHidden(const Features& features);

/// Everything in the viewport, at that size. A picture to keep has no gizmo and no hover.
DrawList paintView(const Workspace& workspace, const Features& features, Pixel size, bool interactive);

} // namespace graze::viewer
