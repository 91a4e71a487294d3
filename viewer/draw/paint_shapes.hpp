#pragma once

#include "draw/canvas.hpp"
#include "interaction/selection.hpp"

namespace graze::viewer {

struct ShapeStyle {
    Color color;          ///< Less than opaque for a ghost.
    double weight = 2;    ///< Of its lines, in pixels.
    bool brief = false;   ///< One of a crowd: no corner dots, and thin outlines that cost little.
    bool follows = false; ///< It has no dots to drag, and a point is a diamond.
};

/// The geometry must be valid.
void paintGeometry(Canvas& canvas, const Geometry& geometry, const ShapeStyle& style);

/// Beside the selection, the shapes that are drawn in full even in a crowd.
struct Attention {
    ShapeId hovered = 0;
    std::array<ShapeId, 2> pair{};
    bool isPicture = false; ///< It then has nothing that only helps to edit.
};

/// Every visible shape, with its name.
void paintShapes(Canvas& canvas, const Scene& scene, const Selection& selection,
                 const Attention& attention = {});

/// The scene's own arrows, with their names.
void paintOwnArrows(Canvas& canvas, const Scene& scene);

/// The letters of a shape's corners, or the numbers of a small hull's, unless they are points with names.
void paintCornerNames(Canvas& canvas, const Shape& shape);

} // namespace graze::viewer
