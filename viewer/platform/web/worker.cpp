#include "platform/worker.hpp"

#include <emscripten/eventloop.h>

namespace graze::viewer {

struct Worker::State {
    /// After this long the page gets to draw and to take input.
    static constexpr std::chrono::milliseconds slice{15};

    void takeTurns(std::chrono::milliseconds time) {
        const auto end = std::chrono::steady_clock::now() + time;
        Rest next = turn();
        while (next == atOnce && std::chrono::steady_clock::now() < end) {
            next = turn();
        }
        schedule(next);
    }

    void schedule(Rest next) {
        emscripten_clear_timeout(timer);
        rest = next;
        if (rest) {
            timer = emscripten_set_timeout([](void* state) { static_cast<State*>(state)->takeTurns(slice); },
                                           static_cast<double>(rest->count()), this);
        }
    }

    std::function<Rest()> turn;
    Rest rest;
    int timer = 0;
};

Worker::Worker(std::function<Rest()> turn) : state_(std::make_unique<State>(std::move(turn))) {
    state_->schedule(atOnce);
}

Worker::~Worker() {
    state_->schedule(std::nullopt);
}

void Worker::wake() {
    if (state_->rest) {
        state_->schedule(atOnce);
    }
}

bool Worker::idle(std::chrono::milliseconds patience) const {
    if (state_->rest == atOnce && patience > atOnce) { // Whoever would wait does the work instead.
        state_->takeTurns(patience);
    }
    return state_->rest != atOnce;
}

} // namespace graze::viewer
