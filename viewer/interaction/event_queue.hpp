// Deals input out over frames. An immediate-mode interface sees only one state a frame, so a press and
// its release, or a move and the click after it, must not share one.
#pragma once

#include "interaction/input.hpp"

#include <deque>

namespace graze::viewer {

class EventQueue {
public:
    void push(InputEvent event);
    /// The events of the next frame: a run of moves, wheel turns and typing with at most one press of a key,
    /// or else one other event.
    std::vector<InputEvent> nextFrame();
    bool empty() const { return events_.empty() && pause_ == 0; }

private:
    std::deque<InputEvent> events_;
    int pause_ = 0;
};

} // namespace graze::viewer
