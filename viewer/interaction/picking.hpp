// What lies under the pointer.
#pragma once

#include "interaction/projection.hpp"
#include "interaction/selection.hpp"

namespace graze::viewer {

struct Pick {
    ShapeId id = 0;
    Vec point{0}; ///< On the shape.
    int rank = 0; ///< Points, then lines, then surfaces, then planes: the thinner, the harder to hit.
    double depth = 0;
};

/// Every visible shape under the pixel, the likeliest first.
std::vector<Pick> picksAt(const Scene& scene, const Projection& projection, Pixel pixel);

struct SnapTarget {
    ShapeId id = 0;
    Vec point{0};
    std::string_view feature; ///< "vertex", "edge" or "face".
};

/// A vertex near the pixel, or else an edge, or else the face under it, on a shape that is not selected.
std::optional<SnapTarget> snapTargetAt(const Scene& scene, const Selection& ignored,
                                       const Projection& projection, Pixel pixel);

} // namespace graze::viewer
