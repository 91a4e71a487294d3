#pragma once

#include "analysis/pair_report.hpp"
#include "draw/canvas.hpp"
#include "tools/explain/sketch.hpp"

namespace graze::viewer {

/// One step of the pair's explanation, over its shapes. Marks that have no finite place are left out.
void paintSketch(Canvas& canvas, const Sketch& sketch, const PairReport& report);

} // namespace graze::viewer
