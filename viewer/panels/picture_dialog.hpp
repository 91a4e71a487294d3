// Asks how a picture of the view should look. This header does not include ImGui.
#pragma once

#include "draw/picture/picture.hpp"
#include "panels/dialogs.hpp"

#include <functional>
#include <string>

namespace graze::viewer {

struct PictureDraft {
    bool isSvg = false;
    std::string size; ///< As typed: "1920x1080".
    std::string labelSize = "16";
    PictureStyle style;
};

/// Both run between frames.
struct PictureActions {
    std::function<void()> save;
    std::function<void()> copy;
};

/// The draft is edited in place, so that the next picture starts from it.
void askForPicture(Dialogs& dialogs, Commands& commands, PictureDraft& draft, glm::ivec2 viewSize,
                   PictureActions actions);

} // namespace graze::viewer
