#include "interaction/playhead.hpp"

#include <algorithm>
#include <cmath>

namespace graze::viewer {

std::size_t Playhead::advance(std::size_t frame, std::size_t frames, double seconds) {
    constexpr double longestStep = 0.25; // After a sleep or a stall, it does not leap ahead.
    owed_ = playing ? owed_ + std::min(seconds, longestStep) * rate : 0;
    const double whole = std::floor(owed_);
    owed_ -= whole;
    frame += static_cast<std::size_t>(whole);
    playing = playing && frame + 1 < frames;
    return std::min(frame, std::max<std::size_t>(frames, 1) - 1);
}

double TimeWindow::length(std::size_t frames) const {
    return zoomed() ? length_ : std::max(static_cast<double>(frames), 1.0);
}

std::size_t TimeWindow::frameAt(double fraction, std::size_t frames) const {
    const double last = std::max(static_cast<double>(frames), 1.0) - 1;
    return static_cast<std::size_t>(std::clamp(first_ + fraction * length(frames), 0.0, last));
}

void TimeWindow::zoom(double factor, double fraction, std::size_t frames) {
    constexpr double fewestFrames = 12;
    const double fixed = first_ + fraction * length(frames);
    const double wanted = std::max(length(frames) * factor, fewestFrames);
    const double room = static_cast<double>(frames) - wanted;
    length_ = room > 0 ? wanted : 0;
    first_ = room > 0 ? std::clamp(fixed - fraction * wanted, 0.0, room) : 0;
}

void TimeWindow::reveal(std::size_t frame, std::size_t frames) {
    const auto place = static_cast<double>(frame);
    if (zoomed() && (place + 1 <= first_ || place >= first_ + length_)) {
        first_ = std::max(0.0, std::min(place - length_ / 2, static_cast<double>(frames) - length_));
    }
}

} // namespace graze::viewer
