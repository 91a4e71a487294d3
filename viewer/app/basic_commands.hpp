// The commands that need no state of their own.
#pragma once

#include "app/scene_files.hpp"

namespace graze::viewer {

void addEditCommands(Workspace& workspace);
void addViewCommands(Workspace& workspace);
void addExampleCommands(Workspace& workspace, SceneFiles& files);

} // namespace graze::viewer
