// Searches for inputs that a subject gets wrong, and keeps a few short ones of each class.
#pragma once

#include "analysis/subjects/subject.hpp"

#include <functional>

namespace graze::viewer {

constexpr std::uint64_t defaultHuntCases = 100'000;
constexpr std::size_t maxFindingsPerClass = 5; ///< For each pair of kinds.

struct HuntPlan {
    /// The kinds, precision, dimension and accuracy to hunt with. Cases take turns among them.
    std::vector<PairCase> models;
    bool around = false; ///< Stay near the models' own numbers.
    std::uint64_t seed = 1;
    std::uint64_t cases = defaultHuntCases;
    std::optional<double> seconds;
};

PairCase huntModel(KindPair kinds, Precision precision, int dimension = 3,
                   std::optional<double> accuracy = {});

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

/// `watch` is called after each new finding, and about ten times a second.
/// Cancelling ends the hunt early, with what was found.
HuntReport hunt(Subject& subject, const HuntPlan& plan, Progress& progress,
                const std::function<void(const HuntReport&)>& watch = {});

/// The finding as a frame: two shapes, `reported`, and its label. Without names, they are those of the kinds.
Scene sceneOf(const Finding& finding, const SubjectInfo& subject, std::array<std::string, 2> names = {});

/// One frame a line.
std::string recordingOf(const HuntReport& report, const SubjectInfo& subject,
                        const std::array<std::string, 2>& names = {});

} // namespace graze::viewer
