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

void addEditCommands(Workspace& workspace);
void addViewCommands(Workspace& workspace);
void addExampleCommands(Workspace& workspace, SceneFiles& files);
void addExactEditCommands(Workspace& workspace);
std::unique_ptr<WindowFeature> makeConstructor(Workspace& workspace, const SceneFiles& files);
std::unique_ptr<WindowFeature> makeSliders(Workspace& workspace);
std::unique_ptr<WindowFeature> makeMagnifier(Workspace& workspace);
std::unique_ptr<WindowFeature> makeSliceTool(Workspace& workspace);
std::unique_ptr<WindowFeature> makeMeshTool(Workspace& workspace, SceneFiles& files);
std::unique_ptr<WindowFeature> makeMotionTool(Workspace& workspace);
std::unique_ptr<WindowFeature> makePairNotes(Workspace& workspace);
std::unique_ptr<WindowFeature> makeExplainer(Workspace& workspace);
std::unique_ptr<WindowFeature> makeDebugger(Workspace& workspace, SceneFiles& files);
std::unique_ptr<WindowFeature> makeLearn(Workspace& workspace, SceneFiles& files);

} // namespace graze::viewer
