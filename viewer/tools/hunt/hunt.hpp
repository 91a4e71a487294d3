// Searches for inputs that a subject gets wrong, and keeps a short one for each cause.
#pragma once

#include "tools/hunt/cases.hpp"
#include "tools/hunt/findings.hpp"

#include <functional>

namespace graze::viewer {

constexpr std::uint64_t defaultHuntCases = 100'000;

struct HuntPlan {
    /// The kinds, precision, dimension and accuracy to hunt with. Cases take turns among them.
    std::vector<PairCase> models;
    bool around = false; ///< Stay near the models' own numbers.
    std::uint64_t seed = 1;
    std::uint64_t cases = defaultHuntCases;
    std::optional<double> seconds;
    CaseLimits limits;
};

PairCase huntModel(KindPair kinds, Precision precision, int dimension = 3,
                   std::optional<double> accuracy = {});

/// Gives the second shape a motion. For a subject that is about moving corners, both get one of those.
PairCase withMotion(PairCase model, const SubjectInfo& subject);

/// Is called after each new finding, and about ten times a second.
using HuntWatcher = std::function<void(const HuntReport&)>;

/// Each call of the returned function takes a turn, in which it tries at most that many cases, and the last
/// gives the report. The number changes no finding. Cancelling ends the hunt early, with what was found.
std::function<std::optional<HuntReport>()> huntInTurns(Subject& subject, HuntPlan plan, Progress& progress,
                                                       HuntWatcher watch, std::size_t casesPerTurn);

/// All the turns at once.
HuntReport hunt(Subject& subject, const HuntPlan& plan, Progress& progress, const HuntWatcher& watch = {});

} // namespace graze::viewer
