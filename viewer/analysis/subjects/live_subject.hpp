// A subject that answers beside the window, so that a slow or hanging one never stalls a drag.
#pragma once

#include "analysis/subjects/subject.hpp"

#include <mutex>

namespace graze::viewer {

class LiveSubject {
public:
    /// Throws a Failure for an unknown name.
    explicit LiveSubject(const SubjectChoice& choice);
    LiveSubject(const LiveSubject&) = delete;
    LiveSubject& operator=(const LiveSubject&) = delete;
    ~LiveSubject();

    const SubjectInfo& info() const { return subject_->info(); }

    /// Asks about a valid pair, unless it is the one last asked about. A question that has not yet
    /// been put gives way to this one. Returns whether it asked.
    bool ask(const PairCase& pair);

    struct State {
        std::optional<Opinion> opinion; ///< The latest one.
        std::string error;              ///< Why the subject cannot be run at all.
        bool busy = false;              ///< If so, the opinion is about an earlier question.
    };

    /// Waits at most that long for the answer, so that a quick one shows in the same frame.
    State state(std::chrono::milliseconds patience = {}) const;

private:
    Worker::Rest answer();

    std::unique_ptr<Subject> subject_;
    std::optional<PairCase> asked_;
    mutable std::mutex mutex_;
    std::optional<PairCase> question_;
    State state_;
    Progress progress_;
    Worker worker_;
};

} // namespace graze::viewer
