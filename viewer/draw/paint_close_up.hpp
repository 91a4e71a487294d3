#pragma once

#include "draw/canvas.hpp"
#include "tools/precise/close_up.hpp"

namespace graze::viewer {

/// The magnifier's picture: the stored numbers, both shapes, the gap and a scale bar. The canvas must look
/// at the local scene, with a parallel projection.
void paintCloseUp(Canvas& canvas, const PairReport& report, const CloseUp& closeUp, const LocalScene& local);

} // namespace graze::viewer
