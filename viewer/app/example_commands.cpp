#include "app/basic_commands.hpp"

namespace graze::viewer {

void addExampleCommands(Workspace& workspace, SceneFiles& files) {
    for (const BuiltIn& example : builtInExamples()) {
        const std::string name(example.name);
        const Scene scene = openExample(name).scene;
        const auto open = [&files, name] {
            files.afterSaving([&files, name] { files.show(openExample(name)); });
        };
        workspace.commands.add({.id = "example." + name,
                                .menu = example.group.empty() ? "Examples" : "Examples/" + example.group,
                                .section = example.group.empty() ? 0 : 1,
                                .label = scene.title,
                                .run = open,
                                .help = scene.notes});
    }
}

} // namespace graze::viewer
