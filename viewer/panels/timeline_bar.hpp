// The bar under the viewport while a recording is open: transport, a plot with marks, and what is wrong.
#pragma once

#include "analysis/recording/recording.hpp"
#include "interaction/commands.hpp"
#include "interaction/playhead.hpp"

namespace graze::viewer {

constexpr double timelineHeight = 142;

struct TimelineView {
    const Survey& survey;
    std::size_t frame;
    const Scene& scene;
    const std::vector<Mark>& marks; ///< Of this frame.
    std::string_view warning;
    const Playhead& playhead;
    bool edited;
    bool answersHidden; ///< Distances and marks are answers too.
};

/// Returns the frame that the user has dragged to or typed.
std::optional<std::size_t> drawTimelineBar(const TimelineView& view, TimeWindow& window, Commands& commands);

} // namespace graze::viewer
