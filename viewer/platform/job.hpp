// Work that runs beside the window, shows its progress and can be cancelled.
#pragma once

#include "platform/worker.hpp"

#include <atomic>
#include <exception>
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

/// Runs work(Progress&) beside the window. Work that returns a std::optional<Result> takes turns: it is
/// called again until that has a value. Destroying the job cancels it and waits.
template <class Result>
class Job {
public:
    template <class Work>
    explicit Job(Work work)
        : worker_([this, owned = std::make_shared<Work>(std::move(work))] { return takeTurn(*owned); }) {}
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { progress_.cancel(); }

    bool finished(std::chrono::milliseconds patience = {}) const { return worker_.idle(patience); }
    Progress& progress() { return progress_; }
    const Progress& progress() const { return progress_; }

    /// Once the job has finished, ends it and gives its result, or throws what the work threw.
    friend std::optional<Result> takeIfFinished(std::optional<Job>& job) {
        if (!job || !job->finished()) {
            return std::nullopt;
        }
        std::optional<Result> result = std::move(job->result_);
        const std::exception_ptr thrown = job->thrown_;
        job.reset();
        if (thrown) {
            std::rethrow_exception(thrown);
        }
        return result;
    }

private:
    template <class Work>
    Worker::Rest takeTurn(Work& work) {
        try {
            result_ = work(progress_);
        } catch (...) {
            thrown_ = std::current_exception();
        }
        return result_ || thrown_ ? Worker::Rest() : Worker::atOnce;
    }

    Progress progress_;
    std::optional<Result> result_;
    std::exception_ptr thrown_;
    Worker worker_;
};

} // namespace graze::viewer
