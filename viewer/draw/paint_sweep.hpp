// Shapes that have a motion: their way, and the moment at which they meet.
#pragma once

#include "analysis/pair_report.hpp"
#include "draw/canvas.hpp"

#include <optional>

namespace graze::viewer {

/// For each visible shape that moves: what it sweeps, its arrow, and its ghost at the end.
void paintSweeps(Canvas& canvas, const Scene& scene);

/// The pair at that time, or without one at its impact, with the point and the normal.
void paintMoment(Canvas& canvas, const PairReport& report, std::optional<double> t);

} // namespace graze::viewer
