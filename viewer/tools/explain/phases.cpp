#include "tools/explain/phases.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

using Steps = std::span<const RecordedStep>;

std::size_t axesTriedIn(Steps steps) {
    return static_cast<std::size_t>(
        std::ranges::count_if(steps, [](const RecordedStep& step) { return step.is(Step::Separates); }));
}

std::string verdictOutcome(Steps steps, const Claim& answer) {
    const auto gap = std::ranges::find_if(
        steps, [](const RecordedStep& step) { return step.is(Step::Separates) && step.outcome; });
    if (gap != steps.end()) {
        return fmt::format("axis {} has a gap", gap->place.index + 1);
    }
    if (axesTriedIn(steps) > 0) {
        return fmt::format("no gap on {} {}", axesTriedIn(steps), axesTriedIn(steps) == 1 ? "axis" : "axes");
    }
    return !answer.intersects ? "" : (*answer.intersects ? "they meet" : "they are apart");
}

std::string outcomeOf(Steps steps, const Claim& answer) {
    const auto numbered = [&](std::string_view name, std::optional<double> value) {
        return value ? fmt::format("{} {}", name, briefText(*value)) : verdictOutcome(steps, answer);
    };
    switch (steps.front().place.stage) {
    case Stage::Closest:
        return numbered("distance", answer.distance);
    case Stage::Hit:
        return numbered("t", answer.t);
    case Stage::Depth:
        return numbered("depth", answer.depth);
    case Stage::Impact:
        return answer.impact && answer.impact->happens ? numbered("t", answer.impact->t) : "none";
    case Stage::Verdict:
        break;
    }
    return verdictOutcome(steps, answer);
}

} // namespace

std::vector<Phase> phasesOf(const Run& run) {
    std::vector<Phase> phases;
    std::size_t deciding = 0; // A verdict that only compares the distance with the radii decides nothing new.
    for (std::size_t first = 0, end = 0; first < run.steps.size(); first = end) {
        const Stage stage = run.steps[first].place.stage;
        while (end < run.steps.size() && run.steps[end].place.stage == stage) {
            ++end;
        }
        const Steps steps = Steps(run.steps).subspan(first, end - first);
        const bool triesAxes = axesTriedIn(steps) > 0;
        deciding = triesAxes || stage == Stage::Impact ? phases.size() : deciding;
        phases.push_back(
            {first, end, triesAxes ? "Separating axes" : headingOf(stage), outcomeOf(steps, run.answer)});
    }
    if (deciding > 0) {
        const auto chosen = phases.begin() + static_cast<std::ptrdiff_t>(deciding);
        std::rotate(phases.begin(), chosen, chosen + 1);
    }
    return phases;
}

} // namespace graze::viewer
