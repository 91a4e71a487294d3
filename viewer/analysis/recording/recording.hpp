// A recording that is open in the window. A worker follows the file as it grows, finds the marks,
// and measures one pair in every frame. Only the frames being looked at are ever in memory.
#pragma once

#include "analysis/recording/marks.hpp"
#include "formats/recording/frame_index.hpp"
#include "platform/worker.hpp"

namespace graze::viewer {

/// What has been found out so far. The lists grow from frame 0.
struct Survey {
    std::size_t frames = 0;
    bool indexed = false;      ///< The end of the file has been reached at least once.
    std::uint64_t run = 0;     ///< Goes up when the file starts afresh.
    std::uint64_t version = 0; ///< Goes up with any change.
    std::vector<MarkSet> marks;
    std::array<std::size_t, allMarkKinds.size()> marked{}; ///< How many frames have each kind.
    std::array<std::string, 2> pair;                       ///< The names of the measured shapes.
    /// Their signed distance, or else the value that is named. NaN where a frame lacks it.
    std::vector<double> distances;
    std::string valueName;
    std::optional<Suggestion> suggestion; ///< What would explain most wrong answers.
    std::uint64_t judging = 0;            ///< Goes up when the marks start afresh.

    bool measuring() const { return (!pair[0].empty() || !valueName.empty()) && distances.size() < frames; }
    bool complete() const { return indexed && marks.size() == frames && !measuring(); }
    /// The nearest marked frame after this one, or before it.
    std::optional<std::size_t> nextMark(std::size_t frame, bool forward) const;
};

class Recording {
public:
    /// Returns once the first frame, if there is one, can be read. The worker calls `changed`
    /// a few times a second while there is news.
    Recording(const Path& path, const std::string& name, std::function<void()> changed = {});
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;

    const FrameIndex& index() const { return index_; }

    /// Starts measuring another pair, unless it is the same.
    void measure(const std::string& a, const std::string& b);

    /// Plots a value of the frames' own in place of the distance, or with no name the distance again.
    void plot(const std::string& valueName);
    /// Finds the marks again under these rules.
    void judgeBy(const JudgingRules& rules);

    /// Brings the caller's copy up to date, copying only what is new. False if nothing is.
    bool refresh(Survey& copy) const;

private:
    Worker::Rest takeTurn();
    bool follow();
    bool findSomeMarks();
    bool measureSomeFrames();

    FrameIndex index_;
    std::function<void()> changed_;
    // Only the worker uses these five.
    std::optional<Scene> lastMarked_;
    JudgingRules rules_;
    Diagnosis diagnosis_;
    std::uint64_t announced_ = 0;
    std::chrono::steady_clock::time_point nextNews_;

    mutable std::mutex mutex_;
    Survey survey_;
    std::optional<JudgingRules> nextRules_;
    std::optional<Worker> worker_;
};

} // namespace graze::viewer
