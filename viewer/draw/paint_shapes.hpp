#pragma once

#include "draw/canvas.hpp"
#include "interaction/selection.hpp"

namespace graze::viewer {

struct ShapeStyle {
    Color color;        ///< Less than opaque for a ghost.
    double weight = 2;  ///< Of its lines, in pixels.
    bool brief = false; ///< One of a crowd: no corner dots, and thin outlines that cost little.
};

/// The geometry must be valid.
void paintGeometry(Canvas& canvas, const Geometry& geometry, const ShapeStyle& style);

/// Every visible shape, with its name.
void paintShapes(Canvas& canvas, const Scene& scene, const Selection& selection, ShapeId hovered = 0);

/// The letters of a segment's, triangle's or capsule's corners.
void paintCornerNames(Canvas& canvas, const Shape& shape);

} // namespace graze::viewer
