#include "analysis/textbook/run.hpp"

#include <algorithm>

namespace graze::viewer {

void Run::add(RecordedStep step) {
    const auto before = std::ranges::find_if(steps.rbegin(), steps.rend(), [&](const RecordedStep& other) {
        return other.place.stage == step.place.stage && other.place.chain == step.place.chain;
    });
    if (before != steps.rend()) {
        step.path = before->isDecision() ? 2 * before->path + (before->outcome ? 1 : 0) : before->path;
        step.path = before->choice == 0
                        ? step.path
                        : (step.path + static_cast<std::uint64_t>(before->choice)) * 0x9e3779b97f4a7c15U;
    }
    while (!positions.emplace(step.place, steps.size()).second) {
        ++step.place.repeat;
    }
    steps.push_back(std::move(step));
}

std::optional<std::size_t> Run::find(const StepPlace& place) const {
    const auto found = positions.find(place);
    return found == positions.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> Run::match(const RecordedStep& step) const {
    const auto position = find(step.place);
    return position && steps[*position].path == step.path ? position : std::nullopt;
}

} // namespace graze::viewer
