#include "analysis/subjects/live_subject.hpp"

#include "analysis/pair_numbers.hpp"
#include "platform/failure.hpp"

namespace graze::viewer {

LiveSubject::LiveSubject(const SubjectChoice& choice)
    : subject_(makeSubject(choice)), worker_([this](Progress& progress) { work(progress); }) {}

LiveSubject::~LiveSubject() {
    const std::scoped_lock lock(mutex_);
    worker_.progress().cancel();
    changed_.notify_all();
}

bool LiveSubject::ask(const PairCase& pair) {
    if (asked_ && sameCase(*asked_, pair)) {
        return false;
    }
    asked_ = pair;
    const std::scoped_lock lock(mutex_);
    question_ = pair;
    state_.busy = true;
    changed_.notify_all();
    return true;
}

LiveSubject::State LiveSubject::state(std::chrono::milliseconds patience) const {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, patience, [&] { return !state_.busy; });
    return state_;
}

void LiveSubject::work(Progress& progress) {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return question_ || progress.cancelled(); });
        if (progress.cancelled()) {
            return;
        }
        const PairCase pair = *std::exchange(question_, std::nullopt);
        lock.unlock();
        State next;
        try {
            next.opinion = consult(*subject_, pair, progress);
        } catch (const Failure& failure) {
            next.error = failure.what();
        }
        lock.lock();
        next.busy = question_.has_value();
        state_ = std::move(next);
        changed_.notify_all();
    }
}

} // namespace graze::viewer
