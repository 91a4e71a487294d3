// What a hunt found: in words, and as frames of a recording.
#pragma once

#include "analysis/subjects/subject.hpp"

namespace graze::viewer {

/// A wrong answer, confirmed exactly.
struct Finding {
    PairCase pair;
    Claim reported;
    Judgement judgement; ///< The worst one.
    std::string traits;

    /// "misses: they overlap by 2.6e-5 (tiny)"
    std::string phrase() const;
    /// The class, and then that.
    std::string label() const;
};

struct HuntReport {
    std::uint64_t cases = 0;
    std::uint64_t declined = 0;
    std::array<std::uint64_t, faultClassCount> failures{}; ///< Cases, by their worst class.
    std::vector<Finding> findings;                         ///< The worst class first.
    double seconds = 0;
    std::string stoppedEarly; ///< Why, if it did.

    bool foundMoreThanRounding() const;
};

/// The finding as a frame: two shapes, `reported`, and its label. Without names, they are those of the kinds.
Scene sceneOf(const Finding& finding, const SubjectInfo& subject, std::array<std::string, 2> names = {});

/// One frame a line.
std::string recordingOf(const HuntReport& report, const SubjectInfo& subject,
                        const std::array<std::string, 2>& names = {});

} // namespace graze::viewer
