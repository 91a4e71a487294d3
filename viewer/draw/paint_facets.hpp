// Solids and the parts that they share, drawn from their facets to the finish of those that are ray cast.
#pragma once

#include "draw/paint_shapes.hpp"

namespace graze::viewer {

/// A box or a round solid that the GPU can cast rays against, or a triangle or plane.
bool isRayCast(const Geometry& geometry);

void paintFacets(Canvas& canvas, const Geometry& geometry, const ShapeStyle& style);

/// A box, sphere or capsule for Medium::Paths.
void paintSolidAsPaths(Canvas& canvas, const Solid& solid, const Color& color, double outline);
void paintSharedFacets(Canvas& canvas, const Geometry& a, const Geometry& b);

} // namespace graze::viewer
