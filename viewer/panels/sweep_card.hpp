// The card under a moving pair: its signed distance over time, which is also the slider for t.
#pragma once

#include "analysis/sweep.hpp"
#include "interaction/commands.hpp"
#include "panels/ui.hpp"

#include <functional>
#include <optional>
#include <span>

namespace graze::viewer {

struct SweepCard {
    std::span<const TimedDistance> distances;
    const std::optional<Impact<double>>& impact;
    std::optional<double> t; ///< Where the user has put the slider. Without it, the impact is shown.
    std::function<void(std::optional<double>)> scrub;
};

void drawSweepCard(const Rect& viewport, Commands& commands, const SweepCard& sweep);

} // namespace graze::viewer
