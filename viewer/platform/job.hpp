// Work that runs beside the window, shows its progress and can be cancelled.
#pragma once

#include <atomic>
#include <chrono>
#include <exception>
#include <future>
#include <optional>
#include <utility>

namespace graze::viewer {

class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

class Progress {
public:
    /// Called by the work as it goes. Throws Cancelled once it is no longer wanted.
    void report(double fraction) {
        fraction_ = fraction;
        if (cancelled_) {
            throw Cancelled();
        }
    }
    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_; }
    double fraction() const { return fraction_; }

private:
    std::atomic<double> fraction_ = 0;
    std::atomic<bool> cancelled_ = false;
};

/// Runs work(Progress&) on a thread of its own. Destroying the job cancels it and waits.
template <class Result>
class Job {
public:
    template <class Work>
    explicit Job(Work work) : result_(std::async(std::launch::async, std::move(work), std::ref(progress_))) {}
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { progress_.cancel(); }

    bool finished(std::chrono::milliseconds patience = {}) const {
        return result_.wait_for(patience) == std::future_status::ready;
    }
    std::future<Result> release() { return std::move(result_); }
    Progress& progress() { return progress_; }
    const Progress& progress() const { return progress_; }

private:
    Progress progress_;
    std::future<Result> result_;
};

/// Once the job has finished, ends it and gives its result, or throws what the work threw.
template <class Result>
std::optional<Result> takeIfFinished(std::optional<Job<Result>>& job) {
    if (!job || !job->finished()) {
        return std::nullopt;
    }
    std::future<Result> result = job->release();
    job.reset();
    return result.get();
}

} // namespace graze::viewer
