#include "platform/worker.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace graze::viewer {

struct Worker::State {
    void takeTurns(std::function<Rest()> turn) {
        for (Rest rest = turn(); rest && continuesAfter(*rest);) {
            rest = turn();
        }
        turn = nullptr;
        const std::scoped_lock lock(mutex);
        ended = true;
        changed.notify_all();
    }

    bool continuesAfter(std::chrono::milliseconds rest) {
        std::unique_lock lock(mutex);
        if (rest > atOnce) {
            resting = true;
            changed.notify_all();
            changed.wait_for(lock, rest, [&] { return woken || closing; });
        }
        resting = woken = false;
        return !closing;
    }

    std::mutex mutex;
    std::condition_variable changed;
    bool resting = false;
    bool woken = false;
    bool closing = false;
    bool ended = false;
    std::thread thread;
};

Worker::Worker(std::function<Rest()> turn) : state_(std::make_unique<State>()) {
    state_->thread = std::thread(&State::takeTurns, state_.get(), std::move(turn));
}

Worker::~Worker() {
    {
        const std::scoped_lock lock(state_->mutex);
        state_->closing = true;
    }
    state_->changed.notify_all();
    state_->thread.join();
}

void Worker::wake() {
    const std::scoped_lock lock(state_->mutex);
    state_->woken = true;
    state_->changed.notify_all();
}

bool Worker::idle(std::chrono::milliseconds patience) const {
    const auto isIdle = [&] { return state_->ended || (state_->resting && !state_->woken); };
    std::unique_lock lock(state_->mutex);
    return isIdle() || (patience > atOnce && state_->changed.wait_for(lock, patience, isIdle));
}

} // namespace graze::viewer
