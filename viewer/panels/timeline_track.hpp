// The strip that is scrubbed: a pair's distance over the frames, and the marks under it.
#pragma once

#include "draw/theme.hpp"
#include "panels/timeline_bar.hpp"

namespace graze::viewer {

/// Each kind has a sign of its own, so that colour alone never tells them apart.
struct MarkStyle {
    std::string_view sign;
    std::string_view name;
    Color color;
};

MarkStyle styleOf(MarkKind kind);

/// Returns the frame under the pointer while it is dragged.
std::optional<std::size_t> drawTrack(const TimelineView& view, TimeWindow& window, double height,
                                     Commands& commands);

} // namespace graze::viewer
