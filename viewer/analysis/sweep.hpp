// A moving pair over its whole time: how near it comes, and how surely it meets.
#pragma once

#include "analysis/pair_report.hpp"

#include <vector>

namespace graze::viewer {

struct TimedDistance {
    double t;
    double distance; ///< Negative for a depth.
};

/// The signed distance at evenly spaced times and around the impact, in order, in plain double.
std::vector<TimedDistance> distancesOverTime(const PairCase& pair,
                                             const std::optional<Impact<double>>& impact, int steps);

/// The time at which the signed distance is least.
double closestApproach(const PairCase& pair);

/// Whether the pair still ever touches, or still never does, with b moved so far along each axis in turn.
bool keepsVerdict(const PairCase& pair, bool touches, double move);

} // namespace graze::viewer
