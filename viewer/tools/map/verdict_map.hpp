// A subject's verdicts against the exact ones, over a grid of values for two numbers of a pair.
#pragma once

#include "analysis/pair_numbers.hpp"
#include "analysis/subjects/subject.hpp"

namespace graze::viewer {

constexpr int defaultMapSteps = 256;
constexpr int maxMapSteps = 4096;

struct MapPlan {
    PairCase pair; ///< The cell in the middle.
    PairNumber x;
    PairNumber y;
    int steps = defaultMapSteps;
    double range = 0; ///< The length of each side. For 0, the cells are neighbouring floats.
    /// Judge every key. The keys of a subject that gives no verdict are always judged.
    bool values = false;

    double valueAt(const PairNumber& number, int step) const;
    /// Row 0 has the least y. The shapes may be invalid.
    PairCase caseAt(int column, int row) const;
};

enum class Cell : std::uint8_t { Apart, Hit, FalseHit, Missed, WrongValue, Broken, Skipped };

struct CellStyle {
    Cell cell;
    std::string_view key; ///< In JSON.
    std::string_view label;
    Rgb color; ///< Right answers are dark and wrong ones light, so that they part without colour too.
};

inline constexpr std::array<CellStyle, 7> cellStyles{{
    {Cell::Apart, "apart", "right: apart", {0x26, 0x2c, 0x38}},
    {Cell::Hit, "hit", "right: they meet", {0x2f, 0x5d, 0x84}},
    {Cell::FalseHit, "false_hit", "false hit", {0xf4, 0xd3, 0x5e}},
    {Cell::Missed, "missed", "missed", {0xf2, 0x5f, 0x6b}},
    {Cell::WrongValue, "wrong_value", "wrong value", {0xb9, 0x9a, 0xf0}},
    {Cell::Broken, "broken", "NaN, crash or hang", {0xff, 0xff, 0xff}},
    {Cell::Skipped, "skipped", "no answer", {0x55, 0x57, 0x5c}},
}};

inline const CellStyle& styleOf(Cell cell) {
    return cellStyles[static_cast<std::size_t>(cell)];
}

struct VerdictMap {
    MapPlan plan;
    std::vector<Cell> cells; ///< Row by row. Skipped stands for invalid shapes and declined input.
    std::array<std::size_t, cellStyles.size()> counts{};
    std::string firstTrouble; ///< The first crash or hang, with its input.
    std::string stoppedEarly; ///< Why, if it did. The cells that were left are Skipped.

    Cell at(int column, int row) const;
    std::size_t count(Cell cell) const { return counts[static_cast<std::size_t>(cell)]; }
    std::size_t wrong() const;
    /// The four kinds of verdict always are, and the others if they occur.
    bool inLegend(Cell cell) const { return cell <= Cell::Missed || count(cell) > 0; }
};

/// Throws a Failure for a plan that makes no map, and Cancelled.
VerdictMap mapVerdicts(Subject& subject, const MapPlan& plan, Progress& progress);

} // namespace graze::viewer
