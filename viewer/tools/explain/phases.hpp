// The outline of a run: the few stretches of steps that each settle one thing.
#pragma once

#include "tools/explain/explanation.hpp"

#include <string>
#include <vector>

namespace graze::viewer {

struct Phase {
    std::size_t first = 0; ///< The positions of its steps in the run.
    std::size_t end = 0;
    std::string_view title;
    std::string outcome; ///< Plain words: "axis 3 separates them".

    bool holds(std::size_t position) const { return position >= first && position < end; }
};

/// The one that decides whether the shapes meet comes first, and the others follow in the order of the run.
std::vector<Phase> phasesOf(const Run& run);

} // namespace graze::viewer
