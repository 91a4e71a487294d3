// Finds each label a place beside its anchor that is clear of the other labels and of the marks.
#pragma once

#include "draw/draw_list.hpp"

#include <functional>

namespace graze::viewer {

struct PlacedLabel {
    const Label* label;
    Pixel min;
    Pixel max;
};

/// `measure` gives a label's size in pixels.
std::vector<PlacedLabel> layOutLabels(const DrawList& list,
                                      const std::function<Pixel(const Label&)>& measure);

} // namespace graze::viewer
