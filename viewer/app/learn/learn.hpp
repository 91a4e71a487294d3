// The Learn tab: lessons, their authoring, and hiding answers from a class.
#pragma once

#include "app/scene_files.hpp"

namespace graze::viewer {

std::unique_ptr<Feature> makeLearn(Workspace& workspace, SceneFiles& files);

} // namespace graze::viewer
