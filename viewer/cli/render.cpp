#include "app/run.hpp"
#include "cli/option_values.hpp"
#include "cli/output.hpp"
#include "platform/failure.hpp"
#include "scene/expression.hpp"

namespace graze::viewer {
namespace {

struct RenderOptions {
    SceneArgument scene;
    std::string output;
    std::string size = "1280x800";
    std::optional<std::string> theme;
    std::optional<std::string> format;
    std::optional<std::string> background;
    std::optional<double> labelSize;
    bool panels = false;
    bool noGrid = false;
    bool noAxes = false;
    bool noAnswers = false;
    bool noFormulas = false;
    bool crop = false;
    bool reveal = false;
};

RenderRequest requestFrom(const RenderOptions& options) {
    RenderRequest request{
        .size = parsePictureSize(options.size), .panels = options.panels, .reveal = options.reveal};
    request.asSvg = options.format
                        ? choiceIn("--format", *options.format, {"png", "svg"}) == 1
                        : formatFor(Path(options.output).extension().string()) == OutputFormat::Svg;
    request.style = {
        .grid = !options.noGrid,
        .axes = !options.noAxes,
        .answers = !options.noAnswers,
        .formulas = !options.noFormulas,
        .crop = options.crop,
        .background = static_cast<Background>(choiceIn("--background", options.background.value_or("theme"),
                                                       {"theme", "white", "transparent"})),
        .labelSize = checkedLabelSize(options.labelSize.value_or(usualLabelSize))};
    if (request.panels && (request.asSvg || request.style != PictureStyle())) {
        throw Failure("--panels gives a PNG of the whole window, so it goes only with --size and --theme");
    }
    return request;
}

ExitStatus runRender(const RenderOptions& options, Console console) {
    const RenderRequest request = requestFrom(options);
    const Background background = request.style.background;
    const bool light = options.theme ? choiceIn("--theme", *options.theme, {"dark", "light"}) == 1
                                     : background != Background::OfTheme;
    if (background == Background::White && !light) {
        throw Failure("--theme dark has white text, which would not show on --background white");
    }
    const Output output(options.output, request.asSvg ? OutputFormat::Svg : OutputFormat::Png, options.scene,
                        console);
    output.write(renderScene(options.scene.open(console), {.settings = {.lightTheme = light}}, request));
    return ExitStatus::Fine;
}

} // namespace

Subcommand renderCommand() {
    const auto options = std::make_shared<RenderOptions>();
    Subcommand command{"render", "Draw what the window would, without a display"};
    options->scene.declare(command.options);
    command.options.push_back({"-o,--output", &options->output,
                               "The PNG or SVG file to write, or - for standard output", true, "FILE"});
    command.options.push_back(
        {"--size", &options->size, "In pixels; 1280x800 unless given", false, "WIDTHxHEIGHT"});
    command.options.push_back({"--panels", &options->panels, "Draw the panels too"});
    command.options.push_back({"--theme", &options->theme, "dark or light", false, "THEME"});
    command.options.insert(
        command.options.end(),
        {{"--format", &options->format, "png or svg; by the file's ending unless given", false, "FORMAT"},
         {"--background", &options->background,
          "theme, white or transparent; the last two start from the light theme", false, "KIND"},
         {"--no-grid", &options->noGrid, "Leave out the grid"},
         {"--no-axes", &options->noAxes, "Leave out the axes and their marker"},
         {"--no-answers", &options->noAnswers, "Leave out distances, hits and what shapes share"},
         {"--no-formulas", &options->noFormulas, "Leave out the formulas of a lesson's step"},
         {"--reveal", &options->reveal, "Show the answer that a lesson's step asks for"},
         {"--crop", &options->crop, "Cut the picture down to its content"},
         {"--label-size", &options->labelSize, "The height of names, from 6 to 96; 16 unless given", false,
          "PIXELS"}});
    command.run = [options](Console console) { return runRender(*options, console); };
    return command;
}

} // namespace graze::viewer
