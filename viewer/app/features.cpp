#include "app/features.hpp"

#include "app/basic_commands.hpp"
#include "app/debugger.hpp"
#include "app/recovery.hpp"

namespace graze::viewer {

void addFeatures(Features& features, Workspace& workspace, SceneFiles& files,
                 const WorkbenchOptions& options) {
    if (options.recoveryFolder) {
        features.push_back(std::make_unique<Recovery>(workspace, files, *options.recoveryFolder));
    }
    features.push_back(makeDebugger(workspace, files));
    addEditCommands(workspace);
    addViewCommands(workspace);
    addExampleCommands(workspace, files);
}

} // namespace graze::viewer
