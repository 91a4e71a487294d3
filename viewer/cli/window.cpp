#include "app/run.hpp"
#include "cli/scene_argument.hpp"
#include "cli/subject_argument.hpp"

namespace graze::viewer {
namespace {

struct WindowOptions {
    SceneArgument scene;
    SubjectArgument subject;
    WorkbenchOptions workbench;
};

} // namespace

Subcommand windowCommand() {
    const auto options = std::make_shared<WindowOptions>();
    Subcommand command;
    options->scene.declare(command.options, false);
    command.options.push_back(
        {"--present", &options->workbench.presenting, "Open the window with its panels hidden"});
    options->subject.declare(command.options);
    command.run = [options](Console console) {
        options->workbench.subject = options->subject.choice();
        runWindow(options->scene.text().empty() ? std::nullopt : std::optional(options->scene.watch(console)),
                  options->workbench);
        return ExitStatus::Fine;
    };
    return command;
}

} // namespace graze::viewer
