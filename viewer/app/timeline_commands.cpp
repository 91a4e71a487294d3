#include "app/timeline.hpp"

#include <fmt/format.h>

namespace graze::viewer {
namespace {

constexpr std::array rates{2.0, 10.0, 30.0, 60.0, 600.0};

} // namespace

void Timeline::addSteps() {
    const auto add = [this](const char* id, const char* label, Shortcut keys, std::ptrdiff_t step) {
        const auto target = [this, step] {
            const auto wanted = static_cast<std::ptrdiff_t>(open_->frame) + step;
            return std::min(static_cast<std::size_t>(std::max<std::ptrdiff_t>(wanted, 0)), lastFrame());
        };
        workspace_.commands.add({.id = id,
                                 .menu = "Timeline",
                                 .section = 1,
                                 .label = label,
                                 .shortcut = keys,
                                 .run = [this, target] { goTo(target()); },
                                 .enabled = [this, target] { return open_ && target() != open_->frame; },
                                 .repeats = true});
    };
    constexpr auto all = static_cast<std::ptrdiff_t>(FrameIndex::maxFrames);
    add("timeline.forward", "Next frame", {Key::Right}, 1);
    add("timeline.back", "Previous frame", {Key::Left}, -1);
    add("timeline.first", "First frame", {Key::Home}, -all);
    add("timeline.last", "Last frame", {Key::End}, all);
}

void Timeline::addCommands() {
    Commands& commands = workspace_.commands;
    const auto isOpen = [this] { return open_.has_value(); };
    const auto play = [this] {
        if (playhead_.playing) {
            playhead_.playing = false;
        } else {
            goTo(open_->frame == lastFrame() ? 0 : open_->frame, [this] { playhead_.playing = true; });
        }
    };
    commands.add({.id = "timeline.play",
                  .menu = "Timeline",
                  .label = "Play or pause",
                  .shortcut = {Key::Space},
                  .run = play,
                  .enabled = [this] { return open_ && lastFrame() > 0; },
                  .liveLabel = [this] { return playhead_.playing ? "Pause" : "Play"; }});
    addSteps();
    for (const bool forward : {true, false}) {
        commands.add({.id = forward ? "timeline.next_mark" : "timeline.previous_mark",
                      .menu = "Timeline",
                      .section = 2,
                      .label = forward ? "Next mark" : "Previous mark",
                      .shortcut = {keyOf('N'), {.shift = !forward}},
                      .run = [this, forward] { jumpToMark(forward); },
                      .enabled = [this, forward] { return nextMark(forward).has_value(); },
                      .help = "A frame with a wrong answer, an invalid shape, or a shape that tunnelled",
                      .repeats = true});
    }
    commands.add({.id = "timeline.ghost",
                  .menu = "Timeline",
                  .section = 3,
                  .label = "Ghost of the frame before",
                  .run = [this] { ghosts_ = !ghosts_; },
                  .enabled = isOpen,
                  .checked = [this] { return ghosts_; },
                  .help = "Show where the shapes were in the frame before"});
    commands.add({.id = "timeline.follow",
                  .menu = "Timeline",
                  .section = 3,
                  .label = "Follow the selected shape",
                  .run =
                      [this] {
                          following_ = !following_;
                          followSelected();
                      },
                  .enabled = [this] { return open_ && (following_ || !workspace_.selection.empty()); },
                  .checked = [this] { return following_; },
                  .help = "Keep the camera on the shape that was selected first"});
    for (const double rate : rates) {
        commands.add({.id = fmt::format("timeline.speed.{}", rate),
                      .menu = "Timeline/Speed",
                      .section = 3,
                      .label = fmt::format("{} frames a second", rate),
                      .run = [this, rate] { playhead_.rate = rate; },
                      .checked = [this, rate] { return playhead_.rate == rate; }});
    }
    commands.add({.id = "timeline.speed",
                  .menu = "Timeline/Speed",
                  .section = 4,
                  .label = "The next speed",
                  .run =
                      [this] {
                          const auto faster = std::ranges::upper_bound(rates, playhead_.rate);
                          playhead_.rate = faster != rates.end() ? *faster : rates.front();
                      },
                  .help = "Frames a second. Click for the next speed"});
    commands.add(
        {.id = "timeline.open_sweep",
         .menu = "Timeline",
         .section = 4,
         .label = "Open as a moving scene",
         .run = [this] { openSweep(); },
         .enabled = [this] { return tunnelPath().has_value(); },
         .help =
             "The frame before, with the motions that lead to this one. A swept test must find its impact"});
    const auto suggestion = [this] {
        return open_ && !workspace_.answersAreSecret() ? open_->survey.suggestion : std::nullopt;
    };
    commands.add(
        {.id = "timeline.declare",
         .menu = "Timeline",
         .section = 4,
         .label = "Declare the setting that explains most marks",
         .run = [this, suggestion] { judgeBy(suggestion()->rules); },
         .enabled = [this, suggestion] { return suggestion() && !edited_; },
         .liveLabel =
             [suggestion] {
                 return suggestion() ? "Declare " + suggestion()->flag.substr(2) : "Declare a setting";
             },
         .liveHelp =
             [suggestion] {
                 return suggestion() ? suggestion()->sentence : "If one setting explains most wrong answers";
             }});
    commands.add(
        {.id = "timeline.plot",
         .menu = "Timeline",
         .section = 3,
         .label = "Plot the next value",
         .run = [this] { plotNext(); },
         .enabled =
             [this] { return open_ && !(open_->scene.values.empty() && open_->survey.valueName.empty()); },
         .help = "The pair's signed distance, or a value that the program recorded"});
    commands.add({.id = "timeline.revert",
                  .menu = "Timeline",
                  .section = 4,
                  .label = "Give up the edits of this frame",
                  .run = [this] { show(open_->frame); },
                  .enabled = [this] { return open_ && edited_; }});
}

} // namespace graze::viewer
