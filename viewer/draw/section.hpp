// Cuts of shapes with the plane through the camera's target that faces it. A solid far larger than the view
// would hide its own surface from any side but one, while its cut can be read from all of them.
#pragma once

#include "interaction/projection.hpp"

namespace graze::viewer {

/// A little more than the view.
std::vector<Vec> viewCorners(const Projection& projection);

/// Whether it is a solid, and so much larger than the view that it is best shown by its cut.
bool isVast(const Geometry& geometry, const Projection& projection);

/// The part of a convex polygon or a segment, near the view, that is inside a vast solid.
std::vector<Vec> partInside(std::vector<Vec> corners, const Geometry& solid, const Projection& projection);

/// A convex polygon for a vast solid; for a triangle or plane, the ends of a segment or what lies in the cut.
/// Other shapes have none.
std::vector<Vec> sectionOf(const Geometry& geometry, const Projection& projection);

} // namespace graze::viewer
