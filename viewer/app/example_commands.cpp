#include "app/features.hpp"

namespace graze::viewer {

void addExampleCommands(Workspace& workspace, SceneFiles& files) {
    for (const BuiltIn& example : builtInExamples()) {
        const std::string name(example.name);
        // It is read only once its menu opens, which keeps the start quick.
        const auto scene = [name, read = std::make_shared<std::optional<Scene>>()]() -> const Scene& {
            return *read ? **read : read->emplace(openExample(name).scene);
        };
        const auto open = [&files, name] {
            files.afterSaving([&files, name] { files.show(openExample(name)); });
        };
        workspace.commands.add({.id = "example." + name,
                                .menu = example.group.empty() ? "Examples" : "Examples/" + example.group,
                                .section = example.group.empty() ? 0 : 1,
                                .run = open,
                                .liveLabel = [scene] { return scene().title; },
                                .liveHelp = [scene] { return scene().notes; }});
    }
}

} // namespace graze::viewer
