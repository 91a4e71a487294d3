#pragma once

#include "panels/dialogs.hpp"

namespace graze::viewer {

/// The mouse's gestures, and every command that has a key.
void showControls(Dialogs& dialogs, const Commands& commands);

/// Asks for a picture's size as "1920x1080". `chosen` gets the text between frames.
void askPictureSize(Dialogs& dialogs, Commands& commands, glm::ivec2 viewSize,
                    std::function<void(const std::string&)> chosen);

} // namespace graze::viewer
