#include "analysis/subjects/live_subject.hpp"

#include "analysis/pair_numbers.hpp"

namespace graze::viewer {

LiveSubject::LiveSubject(const SubjectChoice& choice)
    : subject_(makeSubject(choice)), worker_([this] { return answer(); }) {}

LiveSubject::~LiveSubject() {
    progress_.cancel();
}

bool LiveSubject::ask(const PairCase& pair) {
    if (asked_ && sameCase(*asked_, pair)) {
        return false;
    }
    asked_ = pair;
    const std::scoped_lock lock(mutex_);
    question_ = pair;
    state_.busy = true;
    worker_.wake();
    return true;
}

LiveSubject::State LiveSubject::state(std::chrono::milliseconds patience) const {
    worker_.idle(patience);
    const std::scoped_lock lock(mutex_);
    return state_;
}

Worker::Rest LiveSubject::answer() {
    std::unique_lock lock(mutex_);
    if (const std::optional<PairCase> pair = std::exchange(question_, std::nullopt)) {
        lock.unlock();
        State next;
        try {
            next.opinion = consult(*subject_, *pair, progress_);
        } catch (const std::exception& error) {
            next.error = error.what();
        }
        lock.lock();
        next.busy = question_.has_value();
        state_ = std::move(next);
    }
    return Worker::untilWoken;
}

} // namespace graze::viewer
