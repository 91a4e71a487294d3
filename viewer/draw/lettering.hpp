// Labels, set and placed, for whatever draws them.
#pragma once

#include "draw/draw_list.hpp"
#include "draw/formula_box.hpp"

#include <optional>
#include <vector>

namespace graze::viewer {

/// The size of a shape's name, to which that of every label is relative.
constexpr double usualLabelSize = 16;

using LetterWidths = std::function<double(std::string_view, Lettering)>;

struct SetLabel {
    const Label* label;
    Pixel min;
    Pixel max;
    FormulaBox letters;                         ///< With its origin at that of the view.
    std::optional<std::array<Pixel, 2>> leader; ///< A line to its anchor, if it had to go far.
};

std::vector<SetLabel> setLabels(const DrawList& list, const LetterWidths& widthOf,
                                double size = usualLabelSize);

} // namespace graze::viewer
