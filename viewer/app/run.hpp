// The two ways to see a scene: in a window, and as a picture.
#pragma once

#include "app/features.hpp"
#include "draw/picture/picture.hpp"
#include "platform/png.hpp"

namespace graze::viewer {

/// Returns when the user closes the window, or in a browser at once. Without a scene it shows the welcome. It
/// fills in the options' settings, clipboard and recovery folder itself.
void runWindow(std::optional<OpenedScene> scene, WorkbenchOptions options);

struct RenderRequest {
    glm::ivec2 size;
    bool asSvg = false;
    bool panels = false; ///< The whole window as a PNG, to which the style does not apply.
    PictureStyle style;
    bool reveal = false; ///< Shows what a lesson's step asks to predict.
};

/// The bytes of a picture of what the window would show. Needs no display.
std::string renderScene(OpenedScene scene, const WorkbenchOptions& options, const RenderRequest& request);

} // namespace graze::viewer
