#include "cli/scene_argument.hpp"

namespace graze::viewer {

void SceneArgument::declare(std::vector<Option>& options, bool required) {
    options.push_back(
        {"SCENE", &text_, "A file, - for standard input, or the name of a built-in example", required});
}

OpenedScene SceneArgument::open(Console console) const {
    OpenedScene opened = openScene(text_);
    for (const std::string& warning : opened.warnings) {
        console.err << "warning: " << warning << '\n';
    }
    for (const std::string& invalid : opened.invalidShapes) {
        console.err << invalid << '\n';
    }
    return opened;
}

} // namespace graze::viewer
