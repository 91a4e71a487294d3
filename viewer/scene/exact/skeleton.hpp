// A valid shape's corners and directions without rounding.
#pragma once

#include "scene/exact/rationals.hpp"
#include "scene/geometry.hpp"

#include <optional>
#include <vector>

namespace graze::viewer::precise {

/// The shape without its radius.
struct Skeleton {
    explicit Skeleton(const Geometry& placed);

    ShapeKind kind;
    /// Its corners, in the order of verticesOf; the origin of a line or ray; some point of a plane.
    std::vector<Vector> points;
    /// A box's three axes, and as many directions as a hull spans. Otherwise the directions of those edges
    /// that have a length.
    std::vector<Vector> edges;
    std::optional<Vector> normal; ///< Of a plane, or of a triangle that has an area.
    Number radius;
    bool hasStart = false; ///< Of a ray or segment.
};

} // namespace graze::viewer::precise
