#include "tools/hunt/live_hunt.hpp"

#include "platform/parallel.hpp"

namespace graze::viewer {

void LiveHunt::start(const SubjectChoice& choice, HuntPlan plan, std::array<std::string, 2> names) {
    job_.reset();
    report_ = latest_ = {};
    std::unique_ptr<Subject> subject = makeSubject(choice);
    subject_ = subject->info();
    names_ = std::move(names);
    manyPairs_ = plan.models.size() > 1;
    const auto watch = [this](const HuntReport& report) {
        const std::scoped_lock lock(mutex_);
        latest_ = report;
    };
    job_.emplace([subject = std::move(subject), plan = std::move(plan), watch,
                  takeTurn = std::function<std::optional<HuntReport>()>()](Progress& progress) mutable {
        if (!takeTurn) {
            takeTurn = huntInTurns(*subject, plan, progress, watch, itemsPerTurn);
        }
        return takeTurn();
    });
}

void LiveHunt::stop() {
    if (job_) {
        job_->progress().cancel();
    }
}

void LiveHunt::update() {
    if (auto last = takeIfFinished(job_)) {
        report_ = std::move(*last);
    } else if (job_) {
        const std::scoped_lock lock(mutex_);
        report_ = latest_;
    }
}

} // namespace graze::viewer
