// What a construction adds to the picture.
#pragma once

#include "draw/canvas.hpp"
#include "scene/measurements.hpp"

#include <span>

namespace graze::viewer {

/// Dashed arrows to a dependent shape from those that it follows.
void paintLinks(Canvas& canvas, const Scene& scene, const Shape& follower);

/// Beside each point that slides along a line.
void paintParameters(Canvas& canvas, const Scene& scene);

void paintMeasurement(Canvas& canvas, const Measurement& measurement, const Measured& measured);

/// Where a shape has been, oldest first. An empty place is one at which it was undefined.
void paintTrace(Canvas& canvas, std::span<const std::optional<Geometry>> places, const Color& color);

} // namespace graze::viewer
