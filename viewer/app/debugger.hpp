// The Debug tab, the subject's row in Results, and the commands that copy a pair as code.
#pragma once

#include "app/scene_files.hpp"

namespace graze::viewer {

/// It tests Workspace::subject.
std::unique_ptr<Feature> makeDebugger(Workspace& workspace, SceneFiles& files);

} // namespace graze::viewer
