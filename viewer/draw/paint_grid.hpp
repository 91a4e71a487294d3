#pragma once

#include "draw/canvas.hpp"

#include <functional>

namespace graze::viewer {

/// The ground grid, or in a flat view squared paper with numbered axes.
void paintGrid(Canvas& canvas);

/// Parallel lines, `step` apart as counted from the origin, that fade out at `radius`
/// from `center`. `penFor` gives the pen of the line that is that many steps along `across`.
void paintFadingLines(Canvas& canvas, const Vec& center, const Vec& along, const Vec& across, double step,
                      double radius, const std::function<Pen(double count)>& penFor);

} // namespace graze::viewer
