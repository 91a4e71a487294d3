// A pair's answers in the viewport.
#pragma once

#include "analysis/pair_report.hpp"
#include "draw/canvas.hpp"

namespace graze::viewer {

/// The exact answer: what the two share, or the way between them. The current pair gets more: its
/// closest features lit, its corners named, and an arrow for depth and normal.
void paintAnswers(Canvas& canvas, const PairReport& report, bool current);

/// Someone's points, hit and normal, labelled with `source`, beside the true ones.
void paintClaim(Canvas& canvas, const PairReport& report, const Claim& claim, std::string_view source);

} // namespace graze::viewer
