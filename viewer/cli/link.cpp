#include "app/share.hpp"
#include "cli/scene_argument.hpp"

namespace graze::viewer {
namespace {

struct LinkOptions {
    SceneArgument scene;
    std::optional<std::string> page;
};

std::string fragmentFor(const OpenedScene& opened) {
    if (opened.lesson) {
        return lessonFragment(*opened.lesson, opened.step);
    }
    if (opened.view) {
        return sceneFragment(opened.scene, *opened.view);
    }
    return opened.input.empty() ? builtInFragment(opened.name) : sceneFragment(opened.scene);
}

} // namespace

Subcommand linkCommand() {
    const auto options = std::make_shared<LinkOptions>();
    Subcommand command{"link", "Print a link that holds a scene, a frame or a lesson"};
    options->scene.declare(command.options);
    command.options.push_back({"--page", &options->page,
                               "Where Graze's page is hosted, in place of the window's setting", false,
                               "ADDRESS"});
    command.run = [options](Console console) {
        const std::string address = pageAddress(options->page ? Settings{.pageAddress = *options->page}
                                                              : loadSettings(settingsFile()));
        console.out << address + fragmentFor(options->scene.open(console)) << '\n';
        return ExitStatus::Fine;
    };
    return command;
}

} // namespace graze::viewer
