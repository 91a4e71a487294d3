// What a hunt found: in words, and as frames of a recording.
#pragma once

#include "analysis/judging/diagnosis.hpp"
#include "analysis/subjects/subject.hpp"
#include "tools/hunt/traits.hpp"

namespace graze::viewer {

/// A wrong answer, confirmed exactly.
struct Finding {
    PairCase pair;
    Claim reported;
    Judgement judgement; ///< The worst one.
    Traits traits;
    std::uint64_t count = 1; ///< Of the cases that failed in the same way, and had at least these traits.

    /// How far off it is, as a share of the smaller shape, up to 1.
    double severity() const;
    /// Real faults come before noise, ordinary input before strange, and then large errors before small.
    bool comesBefore(const Finding& other) const;
    std::string traitsText() const;

    /// "misses: they overlap by 2.6e-5 (tiny)"
    std::string phrase() const;
    /// The class, and then that.
    std::string label() const;
};

struct HuntReport {
    std::uint64_t cases = 0;
    std::uint64_t declined = 0;
    std::vector<bool> answered; ///< For each model, whether the subject took any of its cases.
    std::array<std::uint64_t, faultClassCount> failures{}; ///< Cases, by their worst class.
    std::vector<Finding> findings;                         ///< One for each cause, in order.
    double seconds = 0;
    std::string stoppedEarly; ///< Why, if it did.
    std::optional<Suggestion> suggestion;

    bool foundMoreThanRounding() const;
};

/// The finding as a frame: two shapes, `reported`, and its label. Without names, they are those of the kinds.
Scene sceneOf(const Finding& finding, const SubjectInfo& subject, std::array<std::string, 2> names = {});

/// One frame a line.
std::string recordingOf(const HuntReport& report, const SubjectInfo& subject,
                        const std::array<std::string, 2>& names = {});

/// A report in JUnit's XML, with a test for each pair of types. Only more than rounding fails one,
/// and one that the subject never answered is skipped.
std::string junitOf(const HuntReport& report, const SubjectInfo& subject,
                    const std::vector<PairCase>& models);

} // namespace graze::viewer
