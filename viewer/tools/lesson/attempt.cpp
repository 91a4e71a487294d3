#include "tools/lesson/attempt.hpp"

#include <algorithm>

namespace graze::viewer {

void Attempt::goTo(std::size_t index) {
    index_ = std::min(index, done_.size() - 1);
    answer_.reset();
    predicted_ = false;
    view_ = {};
    revision_ = 0;
}

void Attempt::predict(double answer) {
    answer_ = answer;
    predicted_ = false;
    revision_ = 0;
}

void Attempt::follow(const Document& document) {
    if (std::exchange(revision_, document.revision()) != document.revision()) {
        view_ = {};
        fault_.clear();
        try {
            view_ = viewStep(*lesson_, index_, document.scene(), answer_);
        } catch (const Failure& failure) {
            fault_ = failure.what();
        }
    }
    if (!document.inGesture() && (view_.goalMet || !step().goal)) {
        done_[index_] = true;
        predicted_ = isPrediction();
    }
}

bool Attempt::isComplete() const {
    return std::count(done_.begin(), done_.end(), false) == 0;
}

} // namespace graze::viewer
