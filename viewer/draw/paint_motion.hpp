// How shapes have moved since the frame before.
#pragma once

#include "analysis/recording/marks.hpp"
#include "draw/canvas.hpp"

namespace graze::viewer {

/// Where each shape that has changed was.
void paintGhosts(Canvas& canvas, const Scene& scene, const Scene& previous);

/// The path of each shape that went through another.
void paintTunnelling(Canvas& canvas, const Scene& scene, const Scene& previous,
                     const std::vector<Mark>& marks);

} // namespace graze::viewer
