#include "app/features.hpp"

#include "app/paste.hpp"
#include "app/recovery.hpp"
#include "app/share.hpp"
#include "app/timeline.hpp"

namespace graze::viewer {

void addFeatures(Features& features, Workspace& workspace, SceneFiles& files,
                 const WorkbenchOptions& options) {
    if (options.recoveryFolder) {
        features.push_back(std::make_unique<Recovery>(workspace, files, *options.recoveryFolder));
    }
    addExactEditCommands(workspace);
    features.push_back(makeMagnifier(workspace));
    features.push_back(makeSliceTool(workspace));
    features.push_back(makeMeshTool(workspace, files));
    features.push_back(makePairNotes(workspace));
    features.push_back(makeExplainer(workspace));
    features.push_back(makeDebugger(workspace, files));
    features.push_back(std::make_unique<Paste>(workspace, files));
    features.push_back(std::make_unique<Timeline>(workspace, files, options.wake));
    features.push_back(makeSliders(workspace));
    features.push_back(makeConstructor(workspace, files));
    features.push_back(makeLearn(workspace, files));
    features.push_back(makeMotionTool(workspace));
    addShareCommands(workspace, files);
    addEditCommands(workspace);
    addViewCommands(workspace);
    addExampleCommands(workspace, files);
}

} // namespace graze::viewer
