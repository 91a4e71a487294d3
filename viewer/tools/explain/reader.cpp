#include "tools/explain/reader.hpp"

#include <algorithm>

namespace graze::viewer {

void ExplanationReader::show(const ReportPtr& pair, std::optional<Textbook> algorithm) {
    if (algorithm && !takes(*algorithm, pair->pair.a, pair->pair.b)) {
        algorithm.reset();
    }
    if (pair == pair_ && algorithm == explanation_->algorithm()) {
        return;
    }
    if (!pair_ || pair->a->id != pair_->a->id || pair->b->id != pair_->b->id ||
        algorithm != explanation_->algorithm()) {
        wanted_.reset();
    }
    pair_ = pair;
    explanation_.emplace(*pair, algorithm);

    findPlace();
}

Arithmetic ExplanationReader::followed() const {
    const Arithmetic arithmetic = chosen_.value_or(arithmeticOf(pair_->pair.precision));
    return explanation_->run(arithmetic) != nullptr ? arithmetic : Arithmetic::Float64;
}

const Phase& ExplanationReader::openPhase() const {
    return *std::ranges::find_if(
        phases_, [&](const Phase& phase) { return !current_ || phase.holds(current_->position); });
}

std::size_t ExplanationReader::progress() const {
    std::size_t count = current_ ? page() - openPhase().first : 0;
    for (const Phase* phase = phases_.data(); phase != &openPhase(); ++phase) {
        count += phase->end - phase->first;
    }
    return count;
}

std::size_t ExplanationReader::pageAfter(std::size_t count) const {
    for (const Phase& phase : phases_) {
        if (count <= phase.end - phase.first) {
            return count == 0 ? 0 : phase.first + count;
        }
        count -= phase.end - phase.first;
    }
    return phases_.back().end;
}

void ExplanationReader::turnTo(std::size_t page) {
    wanted_ =
        page == 0 ? std::nullopt : std::optional(run().steps[std::min(page, run().steps.size()) - 1].place);
    findPlace();
}

void ExplanationReader::turnToDivergence() {
    for (std::size_t position = page(); !divergencesHere_.empty() && position < run().steps.size();
         ++position) {
        if (!explanation_->dissenters({followed(), position}).empty()) {
            turnTo(position + 1);
            return;
        }
    }
    const StepRef first = explanation_->firstDivergences().front();
    follow(first.run);
    turnTo(first.position + 1);
}

void ExplanationReader::follow(Arithmetic arithmetic) {
    chosen_ = arithmetic;
    findPlace();
}

void ExplanationReader::findPlace() {
    const std::size_t nearby = std::min(current_ ? current_->position : 0, run().steps.size() - 1);
    current_.reset();
    phases_ = phasesOf(run());
    divergencesHere_.clear();
    if (wanted_) {
        current_ = StepRef{followed(), run().find(*wanted_).value_or(nearby)};
        for (const StepRef dissenter : explanation_->dissenters(*current_)) {
            divergencesHere_.push_back(explainDivergence(*explanation_, dissenter));
        }
    }
}

} // namespace graze::viewer
