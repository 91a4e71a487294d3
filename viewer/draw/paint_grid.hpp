#pragma once

#include "draw/canvas.hpp"

namespace graze::viewer {

struct GridParts {
    bool lines = true;
    bool axes = true; ///< With their numbers, in a flat view.
};

/// The ground grid, or in a flat view squared paper with numbered axes. It must be painted first.
void paintGrid(Canvas& canvas, GridParts parts = {});

} // namespace graze::viewer
