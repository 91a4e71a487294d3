#include "app/basic_commands.hpp"

namespace graze::viewer {

void addExampleCommands(Workspace& workspace, SceneFiles& files) {
    for (const EmbeddedFile& example : builtInExamples()) {
        const std::string name(example.name);
        const auto open = [&files, name] {
            files.afterSaving([&files, name] { files.show(openExample(name)); });
        };
        workspace.commands.add({"example." + name, "Examples", 0, openExample(name).scene.title, {}, open});
    }
}

} // namespace graze::viewer
