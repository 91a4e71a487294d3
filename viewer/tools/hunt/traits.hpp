// What sort of input a case is, to tell one finding from another.
#pragma once

#include "analysis/pair_case.hpp"

#include <set>

namespace graze::viewer {

/// Such as "tiny", "collapsed triangle" and "parallel". An ordinary case has none.
using Traits = std::set<std::string>;

Traits traitsOf(const PairCase& pair);

} // namespace graze::viewer
