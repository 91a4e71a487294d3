#pragma once

#include "app/scene_files.hpp"

namespace graze::viewer {

/// How a window is started.
struct WorkbenchOptions {
    Settings settings;
    Clipboard clipboard;
    std::function<void()> wake; ///< Asks for a frame, from any thread. Empty without a real window.
    bool presenting = false;
    std::optional<Path> recoveryFolder; ///< Without one, no copy of unsaved work is kept.
    SubjectChoice subject;
};

/// Adds every feature but the files. Tabs appear in this order, and the first command for a key wins.
void addFeatures(Features& features, Workspace& workspace, SceneFiles& files,
                 const WorkbenchOptions& options);

} // namespace graze::viewer
