// Any convex shape as flat faces, for those that the GPU's ray casting does not take.
#pragma once

#include "scene/measure.hpp"

namespace graze::viewer {

struct Facet {
    std::vector<Vec> corners;
    std::vector<Vec> normals; ///< Of a round surface, at each corner. None for a flat one.
    Vec normal{0};
};

struct Facets {
    std::vector<Facet> faces;
    std::vector<Span> creases;
};

/// `steps` go once around a circle. An endless surface is cut to a square that covers `reach`.
Facets facetsOf(const Geometry& geometry, int steps, const Bounds& reach = {});

/// Points around one ring of a curved solid; the last is the first again.
std::vector<Vec> ringPoints(const CurvedSolid& solid, const Ring& ring, int steps);

} // namespace graze::viewer
