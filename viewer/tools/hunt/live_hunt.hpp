// A hunt in the background, whose findings can be read as they come.
#pragma once

#include "tools/hunt/hunt.hpp"

#include <mutex>

namespace graze::viewer {

class LiveHunt {
public:
    /// Drops the last hunt. Throws a Failure for an unknown subject.
    void start(const SubjectChoice& choice, HuntPlan plan, std::array<std::string, 2> names = {});
    /// Keeps what was found.
    void stop();
    /// Brings report() up to date. Throws a Failure if the subject cannot be run.
    void update();

    bool working() const { return job_.has_value(); }
    double progress() const { return job_ ? job_->progress().fraction() : 1; }
    const HuntReport& report() const { return report_; }
    const SubjectInfo& subject() const { return subject_; }
    bool hasManyPairs() const { return manyPairs_; }

    Scene sceneOf(const Finding& finding) const { return viewer::sceneOf(finding, subject_, names_); }
    std::string recording() const { return recordingOf(report_, subject_, names_); }

private:
    SubjectInfo subject_;
    std::array<std::string, 2> names_;
    bool manyPairs_ = false;
    HuntReport report_;
    std::mutex mutex_;
    HuntReport latest_; ///< Written by the job, under the mutex.
    std::optional<Job<HuntReport>> job_;
};

} // namespace graze::viewer
