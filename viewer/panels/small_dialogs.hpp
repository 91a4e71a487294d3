#pragma once

#include "panels/dialogs.hpp"

namespace graze::viewer {

/// The mouse's gestures, and every command that has a key.
void showControls(Dialogs& dialogs, const Commands& commands);

} // namespace graze::viewer
