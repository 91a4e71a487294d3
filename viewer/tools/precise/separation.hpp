// Where the gap or the overlap of a valid pair is, without rounding.
#pragma once

#include "analysis/pair_report.hpp"
#include "scene/exact/rationals.hpp"

#include <graze/exact/rational.hpp>

namespace graze::viewer::precise {

/// The closest points, or the deepest ones. Moving a by onB − onA makes the two touch.
struct Separation {
    ContactState contact = ContactState::Apart; ///< A tolerance plays no part.
    Vector onA;
    Vector onB;
    Vector normal; ///< From a towards b, of any length but 0.
};

/// Empty unless the kernels take the pair.
std::optional<exact::ClosestCores> closestCoresOf(const PairCase& pair);

Separation separationOf(const PairCase& pair);

} // namespace graze::viewer::precise
