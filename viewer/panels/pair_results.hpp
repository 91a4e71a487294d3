// The current pair's answers, at the top of the Results tab.
#pragma once

#include "analysis/pair_report.hpp"

#include <functional>

namespace graze::viewer {

/// The two names in their colours, and the verdict.
void drawPairHeader(const PairReport& report);

/// Distance and its square, or the depth and the parts that are `touching`. Then the three precisions side by
/// side, with any `moreRows` under them.
void drawPairFigures(const PairReport& report, std::string_view touching,
                     const std::function<void()>& moreRows);

/// Closest points, hit, depth and the plane's forms, each with its library call.
void drawPairDetails(const PairReport& report);

/// One line of the table of precisions. Returns whether it is hovered.
bool drawVerdictRow(std::string_view source, std::string_view verdict, std::string_view value,
                    std::string_view error, bool wrong);

} // namespace graze::viewer
