// The two ways to see a scene: in a window, and as a picture.
#pragma once

#include "app/features.hpp"
#include "platform/png.hpp"

namespace graze::viewer {

/// Returns when the user closes the window, or in a browser at once. Without a scene it shows the welcome. It
/// fills in the options' settings, clipboard and recovery folder itself.
void runWindow(std::optional<OpenedScene> scene, WorkbenchOptions options);

/// What the window would show, with or without its panels. Needs no display.
Image renderScene(OpenedScene scene, const WorkbenchOptions& options, glm::ivec2 size, bool panels);

} // namespace graze::viewer
