#include "tools/hunt/live_hunt.hpp"

namespace graze::viewer {

void LiveHunt::start(const SubjectChoice& choice, HuntPlan plan, std::array<std::string, 2> names) {
    job_.reset();
    report_ = latest_ = {};
    std::unique_ptr<Subject> subject = makeSubject(choice);
    subject_ = subject->info();
    names_ = std::move(names);
    manyPairs_ = plan.models.size() > 1;
    job_.emplace([this, subject = std::move(subject), plan = std::move(plan)](Progress& progress) mutable {
        const std::unique_ptr<Subject> owned = std::move(subject); // Its process ends on this thread.
        return hunt(*owned, plan, progress, [this](const HuntReport& report) {
            const std::scoped_lock lock(mutex_);
            latest_ = report;
        });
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
