// Makes a failing case's numbers few and short.
#pragma once

#include "analysis/subjects/subject.hpp"

#include <functional>

namespace graze::viewer {

/// Offers ever simpler cases, all valid and within the precondition, to `stillFails`. The last one that
/// it accepts is the result.
void shrink(const PairCase& pair, Precondition precondition,
            const std::function<bool(const PairCase&)>& stillFails);

} // namespace graze::viewer
