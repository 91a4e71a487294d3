// A subject's verdicts against the exact ones, over a grid of values for two numbers of a pair.
// For a pair that moves, the verdict is whether they ever touch.
#pragma once

#include "analysis/pair_numbers.hpp"
#include "analysis/subjects/subject.hpp"

namespace graze::viewer {

constexpr int defaultMapSteps = 256;
constexpr int maxMapSteps = 4096;

struct MapPlan {
    PairCase pair; ///< The cell in the middle.
    PairAxis x;
    PairAxis y;
    int steps = defaultMapSteps;
    double range = 0; ///< The length of each side. For 0, the cells are neighbouring floats.
    /// Judge every key. The keys of a subject that gives no verdict are always judged.
    bool values = false;

    double valueAt(const PairAxis& axis, int step) const;
    /// Row 0 has the least y. The shapes may be invalid.
    PairCase caseAt(int column, int row) const;
};

enum class Cell : std::uint8_t { Apart, Hit, FalseHit, Missed, WrongValue, Broken, Skipped };

struct CellStyle {
    Cell cell;
    std::string_view key; ///< In JSON.
    std::string_view label;
    /// Right answers are near the background and wrong ones far from it, so that they part without colour
    /// too.
    Rgb onDark;
    Rgb onLight;

    const Rgb& color(bool light) const { return light ? onLight : onDark; }
};

inline constexpr std::array<CellStyle, 7> cellStyles{{
    {Cell::Apart, "apart", "right: apart", {0x26, 0x2c, 0x38}, {0xe4, 0xe8, 0xef}},
    {Cell::Hit, "hit", "right: they meet", {0x2f, 0x5d, 0x84}, {0xa9, 0xc9, 0xe8}},
    {Cell::FalseHit, "false_hit", "false hit", {0xf4, 0xd3, 0x5e}, {0xa8, 0x6a, 0x00}},
    {Cell::Missed, "missed", "missed", {0xf2, 0x5f, 0x6b}, {0xc4, 0x1e, 0x3a}},
    {Cell::WrongValue, "wrong_value", "wrong value", {0xb9, 0x9a, 0xf0}, {0x6b, 0x3f, 0xc4}},
    {Cell::Broken, "broken", "NaN, crash or hang", {0xff, 0xff, 0xff}, {0x14, 0x17, 0x1c}},
    {Cell::Skipped, "skipped", "no answer", {0x55, 0x57, 0x5c}, {0xb4, 0xb6, 0xba}},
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

/// Makes a map a turn at a time.
class Mapper {
public:
    /// Throws a Failure for a plan that makes no map. A turn fills at most `runsPerTurn` short runs of cells.
    Mapper(Subject& subject, const MapPlan& plan, std::size_t runsPerTurn);

    /// The map, once it is complete. Throws Cancelled.
    std::optional<VerdictMap> takeTurn(Progress& progress);

private:
    void fill(std::size_t cell, const Progress& progress);

    Subject& subject_;
    std::size_t runsPerTurn_;
    VerdictMap map_;
    std::size_t runsDone_ = 0;
    BreakdownLimit limit_;
};

/// All the turns at once.
VerdictMap mapVerdicts(Subject& subject, const MapPlan& plan, Progress& progress);

} // namespace graze::viewer
