// Which frame of a recording is wanted, and which part of the recording the timeline shows.
#pragma once

#include <cstddef>

namespace graze::viewer {

class Playhead {
public:
    bool playing = false;
    double rate = 30; ///< Frames a second.

    /// The frame to show after that much more time. Playing stops at the last one.
    std::size_t advance(std::size_t frame, std::size_t frames, double seconds);
    double secondsToNextFrame() const { return (1 - owed_) / rate; }

private:
    double owed_ = 0; ///< The part of a frame that has passed.
};

/// Frame n covers the places from n to n + 1.
class TimeWindow {
public:
    double first() const { return first_; }
    double length(std::size_t frames) const;
    bool zoomed() const { return length_ > 0; }

    /// The frame at that fraction of the width.
    std::size_t frameAt(double fraction, std::size_t frames) const;
    double fractionOf(double place, std::size_t frames) const { return (place - first_) / length(frames); }

    /// What is at `fraction` stays there.
    void zoom(double factor, double fraction, std::size_t frames);
    void reveal(std::size_t frame, std::size_t frames);

private:
    double first_ = 0;
    double length_ = 0; ///< 0 for the whole recording, however it grows.
};

} // namespace graze::viewer
