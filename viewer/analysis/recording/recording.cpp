#include "analysis/recording/recording.hpp"

#include "platform/system.hpp"

#include <graze/precompiled.hpp>

#include <cmath>

namespace graze::viewer {
namespace {

using Clock = std::chrono::steady_clock;

/// The tasks take turns of this length, so that each makes progress from the start.
constexpr std::chrono::milliseconds turn{inBrowser ? 3 : 20};
constexpr std::chrono::milliseconds timeBetweenNews{200};
constexpr std::chrono::milliseconds pauseAtTheEnd{50};

double distanceIn(const FrameIndex& index, std::size_t frame, const std::array<std::string, 2>& pair,
                  const std::string& valueName) {
    try {
        const Scene scene = index.read(frame).scene;
        if (!valueName.empty()) {
            const auto found =
                std::ranges::find(scene.values, valueName, &std::pair<std::string, double>::first);
            return found != scene.values.end() ? found->second : std::nan("");
        }
        const ShapePtr a = scene.findByName(pair[0]);
        const ShapePtr b = scene.findByName(pair[1]);
        const bool valid = a && b && !flawOf(*a, scene.dimension) && !flawOf(*b, scene.dimension);
        return valid ? signedDistanceOf(pairCase(scene, *a, *b)) : std::nan("");
    } catch (const std::exception&) { // The marks say that it is damaged.
        return std::nan("");
    }
}

template <class T>
void catchUp(std::vector<T>& copy, const std::vector<T>& original, bool sameStart) {
    copy.resize(sameStart ? std::min(copy.size(), original.size()) : 0);
    copy.insert(copy.end(), original.begin() + static_cast<std::ptrdiff_t>(copy.size()), original.end());
}

} // namespace

std::optional<std::size_t> Survey::nextMark(std::size_t frame, bool forward) const {
    const std::size_t step = forward ? 1 : static_cast<std::size_t>(-1);
    for (std::size_t at = (forward ? frame : std::min(frame, marks.size())) + step; at < marks.size();
         at += step) {
        if (marks[at] != 0) {
            return at;
        }
    }
    return std::nullopt;
}

Recording::Recording(const Path& path, const std::string& name, std::function<void()> changed)
    : index_(path, name), changed_(std::move(changed)) {
    while (follow() && index_.size() == 0) {
    }
    worker_.emplace([this] { return takeTurn(); });
}

void Recording::measure(const std::string& a, const std::string& b) {
    const std::scoped_lock lock(mutex_);
    if (survey_.pair != std::array{a, b} && survey_.pair != std::array{b, a}) {
        survey_.pair = {a, b};
        survey_.distances.clear();
        ++survey_.version;
        worker_->wake();
    }
}

void Recording::plot(const std::string& valueName) {
    const std::scoped_lock lock(mutex_);
    survey_.valueName = valueName;
    survey_.distances.clear();
    ++survey_.version;
    worker_->wake();
}

void Recording::judgeBy(const JudgingRules& rules) {
    const std::scoped_lock lock(mutex_);
    nextRules_ = rules;
    survey_.indexed = false; // So that the survey does not count as complete meanwhile.
    ++survey_.version;
    worker_->wake();
}

bool Recording::refresh(Survey& copy) const {
    const std::scoped_lock lock(mutex_);
    if (copy.version == survey_.version) {
        return false;
    }
    catchUp(copy.marks, survey_.marks, copy.run == survey_.run && copy.judging == survey_.judging);
    catchUp(copy.distances, survey_.distances,
            copy.run == survey_.run && copy.pair == survey_.pair && copy.valueName == survey_.valueName);
    copy = {survey_.frames,        survey_.indexed,    survey_.run,    survey_.version,
            std::move(copy.marks), survey_.marked,     survey_.pair,   std::move(copy.distances),
            survey_.valueName,     survey_.suggestion, survey_.judging};
    return true;
}

Worker::Rest Recording::takeTurn() {
    // The frames are counted first, as the timeline's scale depends on it.
    bool busy = follow();
    for (const auto end = Clock::now() + 10 * turn; busy && Clock::now() < end;) {
        busy = follow();
    }
    busy = findSomeMarks() || busy;
    busy = measureSomeFrames() || busy;
    const std::scoped_lock lock(mutex_);
    if (changed_ && announced_ != survey_.version && (!busy || Clock::now() >= nextNews_)) {
        announced_ = survey_.version;
        nextNews_ = Clock::now() + timeBetweenNews;
        changed_();
    }
    return busy ? Worker::atOnce : pauseAtTheEnd;
}

bool Recording::follow() {
    const FrameIndex::Update update = index_.update();
    const bool changed = update != FrameIndex::Update::Unchanged;
    const std::scoped_lock lock(mutex_);
    if (update == FrameIndex::Update::StartedAfresh) {
        survey_ = {.run = survey_.run + 1,
                   .version = survey_.version,
                   .pair = survey_.pair,
                   .valueName = survey_.valueName};
    }
    if (update == FrameIndex::Update::StartedAfresh || nextRules_) {
        rules_ = std::exchange(nextRules_, std::nullopt).value_or(rules_);
        survey_.marks.clear();
        survey_.marked = {};
        survey_.suggestion.reset();
        ++survey_.judging;
        diagnosis_ = {};
        lastMarked_.reset();
    }
    survey_.version += changed || !survey_.indexed ? 1 : 0;
    survey_.frames = index_.size();
    survey_.indexed = survey_.indexed || !changed;
    return changed;
}

bool Recording::findSomeMarks() {
    // Only the worker changes the marks and the count of frames, so it reads them without the lock.
    for (const auto end = Clock::now() + turn; survey_.marks.size() < survey_.frames && Clock::now() < end;) {
        MarkSet found = 0;
        try {
            Scene scene = index_.read(survey_.marks.size()).scene;
            scene.apply(rules_);
            for (const Mark& mark : findMarks(scene, lastMarked_ ? &*lastMarked_ : nullptr, &diagnosis_)) {
                found |= bitOf(mark.kind);
            }
            lastMarked_ = std::move(scene);
        } catch (const std::exception&) {
            found = bitOf(MarkKind::Damaged);
            lastMarked_.reset();
        }
        const std::scoped_lock lock(mutex_);
        survey_.marks.push_back(found);
        if (survey_.marks.size() == survey_.frames) {
            survey_.suggestion = diagnosis_.suggestion();
        }
        for (const MarkKind kind : allMarkKinds) {
            survey_.marked[static_cast<std::size_t>(kind)] += (found & bitOf(kind)) != 0 ? 1 : 0;
        }
        ++survey_.version;
    }
    return survey_.marks.size() < survey_.frames;
}

bool Recording::measureSomeFrames() {
    std::unique_lock lock(mutex_);
    for (const auto end = Clock::now() + turn; survey_.measuring() && Clock::now() < end;) {
        const std::array<std::string, 2> pair = survey_.pair;
        const std::string valueName = survey_.valueName;
        const std::size_t frame = survey_.distances.size();
        lock.unlock();
        const double distance = distanceIn(index_, frame, pair, valueName);
        lock.lock();
        if (pair == survey_.pair && valueName == survey_.valueName && frame == survey_.distances.size()) {
            survey_.distances.push_back(distance);
            ++survey_.version;
        }
    }
    return survey_.measuring();
}

} // namespace graze::viewer
