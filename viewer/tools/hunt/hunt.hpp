// Searches for inputs that a subject gets wrong, and keeps a few short ones of each class.
#pragma once

#include "tools/hunt/findings.hpp"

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

/// `watch` is called after each new finding, and about ten times a second.
/// Cancelling ends the hunt early, with what was found.
HuntReport hunt(Subject& subject, const HuntPlan& plan, Progress& progress,
                const std::function<void(const HuntReport&)>& watch = {});

} // namespace graze::viewer
