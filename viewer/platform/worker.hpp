// Work beside the window, cut into turns. On a desktop they run on a thread of their own. In a browser they
// run between frames, so each should be short.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

namespace graze::viewer {

class Worker {
public:
    /// How long to rest before the next turn. Empty if there is to be none.
    using Rest = std::optional<std::chrono::milliseconds>;
    static constexpr std::chrono::milliseconds atOnce{0};
    static constexpr std::chrono::hours untilWoken{24};

    /// `turn` must not throw. It is destroyed where it ran.
    explicit Worker(std::function<Rest()> turn);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    /// Waits for the turn in hand.
    ~Worker();

    /// Ends a rest, or skips the next one.
    void wake();
    /// Whether it is resting or has ended, after waiting at most that long for it.
    bool idle(std::chrono::milliseconds patience) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace graze::viewer
