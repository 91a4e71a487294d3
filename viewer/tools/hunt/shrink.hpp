// Makes a failing case's numbers few and short.
#pragma once

#include "analysis/subjects/subject.hpp"

#include <functional>

namespace graze::viewer {

/// Offers ever simpler cases, all valid and within the precondition, to `stillFails`. The last one that
/// it accepts is the result. Each call of the returned function offers a few, and is false once there are no
/// more.
std::function<bool()> shrinker(const PairCase& pair, Precondition precondition,
                               std::function<bool(const PairCase&)> stillFails);

} // namespace graze::viewer
