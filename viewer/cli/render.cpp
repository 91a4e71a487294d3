#include "app/run.hpp"
#include "cli/option_values.hpp"
#include "cli/output.hpp"
#include "scene/expression.hpp"

namespace graze::viewer {
namespace {

struct RenderOptions {
    SceneArgument scene;
    std::string output;
    std::string size = "1280x800";
    std::string theme = "dark";
    bool panels = false;
};

ExitStatus runRender(const RenderOptions& options, Console console) {
    const glm::ivec2 size = parsePictureSize(options.size);
    const bool light = choiceIn("--theme", options.theme, {"dark", "light"}) == 1;
    const WorkbenchOptions workbench{.settings = {.lightTheme = light}};
    const Output output(options.output, OutputFormat::Png, options.scene, console);
    output.write(encodePng(renderScene(options.scene.open(console), workbench, size, options.panels)));
    return ExitStatus::Fine;
}

} // namespace

Subcommand renderCommand() {
    const auto options = std::make_shared<RenderOptions>();
    Subcommand command{"render", "Draw what the window would, without a display"};
    options->scene.declare(command.options);
    command.options.push_back(
        {"-o,--output", &options->output, "The PNG file to write, or - for standard output", true, "FILE"});
    command.options.push_back(
        {"--size", &options->size, "In pixels; 1280x800 unless given", false, "WIDTHxHEIGHT"});
    command.options.push_back({"--panels", &options->panels, "Draw the panels too"});
    command.options.push_back({"--theme", &options->theme, "dark or light", false, "THEME"});
    command.run = [options](Console console) { return runRender(*options, console); };
    return command;
}

} // namespace graze::viewer
