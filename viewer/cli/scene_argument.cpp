#include "cli/scene_argument.hpp"

namespace graze::viewer {
namespace {

void printRemarks(const OpenedScene& opened, Console console) {
    console.warn(opened.warnings);
    for (const std::string& invalid : opened.invalidShapes) {
        console.err << invalid << '\n';
    }
}

} // namespace

void SceneArgument::declare(std::vector<Option>& options, bool required) {
    options.push_back(
        {"SCENE", &text_,
         "A scene, recording or lesson: a file, - for standard input, a link, or a built-in name", required});
    options.push_back({"--frame", &frame_,
                       "Pick one frame of a recording or step of a lesson, counted from 0", false, "N"});
}

void SceneArgument::declareAs(std::vector<Option>& options, std::string name, std::string help) {
    const std::size_t place = options.size();
    declare(options);
    options[place] = {std::move(name), &text_, std::move(help), false, "SCENE"};
}

OpenedScene SceneArgument::open(Console console) const {
    OpenedScene opened = openFrame(text_, frame_.value_or(0));
    if (opened.place && !frame_) {
        console.err << "note: this is frame 0 of a recording; --frame N picks another\n";
    }
    printRemarks(opened, console);
    return opened;
}

OpenedScene SceneArgument::watch(Console console) const {
    OpenedScene opened = frame_ ? openFrame(text_, *frame_) : openScene(text_);
    printRemarks(opened, console);
    return opened;
}

bool SceneArgument::forEach(Console console, const std::function<void(const OpenedScene&)>& visit) const {
    bool usable = true;
    const auto whole = [&](const OpenedScene& opened) {
        printRemarks(opened, console);
        usable = usable && opened.invalidShapes.empty();
        visit(opened);
        console.flush(); // A reader at the other end of a pipe gets each frame as it comes.
    };
    const auto damaged = [&](const std::string& message) {
        console.err << message << '\n';
        usable = false;
    };
    const auto cutShort = [&](const std::string& message) { console.warn({message}); };
    if (frame_) {
        whole(openFrame(text_, *frame_));
    } else {
        forEachFrame(text_, {whole, damaged, cutShort});
    }
    return usable;
}

} // namespace graze::viewer
