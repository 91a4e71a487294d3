// What is left of a core that may have collapsed.
#pragma once

#include <graze/kernels/cores.hpp>

#include <optional>

namespace graze::detail {

template <class S>
int dimensionOf(const Box<S>& box) {
    return int{box.low.x < box.high.x} + int{box.low.y < box.high.y} + int{box.low.z < box.high.z};
}

// The core as a line, ray or segment, if it is no more than that.

template <class S>
std::optional<Linear<S>> asLinear(const FeaturePoint<S>& point) {
    return segmentBetween(point, point);
}

template <class S>
std::optional<Linear<S>> asLinear(const Linear<S>& line) {
    return line;
}

template <class S>
std::optional<Linear<S>> asLinear(const Box<S>& box) {
    if (dimensionOf(box) > 1) {
        return std::nullopt;
    }
    return segmentBetween(box.corner({-1, -1, -1}), box.corner({1, 1, 1}));
}

template <class S>
std::optional<Linear<S>> asLinear(const TriangleCore<S>& triangle) {
    return isZero(triangle.normal) ? std::optional(triangle.longestEdge()) : std::nullopt;
}

template <class S>
std::optional<Linear<S>> asLinear(const PlaneCore<S>& /*plane*/) {
    return std::nullopt;
}

// The plane of a core that has area; nothing for a solid.

template <class S>
std::optional<PlaneCore<S>> planeOf(const PlaneCore<S>& plane) {
    return plane;
}

template <class S>
std::optional<PlaneCore<S>> planeOf(const TriangleCore<S>& triangle) {
    return triangle.plane();
}

template <class S>
std::optional<PlaneCore<S>> planeOf(const Box<S>& box) {
    for (std::size_t i = 0; i < 3; ++i) {
        if (box.low[i] == box.high[i]) {
            return PlaneCore<S>{box.axes[i], box.center, -box.low[i]};
        }
    }
    return std::nullopt;
}

/// Calls visit with each edge of a triangle or box that has a length. A plane has none.
template <class Core, class Visit>
void forEachEdge(const Core& core, const Visit& visit) {
    if constexpr (Core::edgeCount > 0) {
        for (std::size_t i = 0; i < Core::edgeCount; ++i) {
            if (const auto edge = core.edge(i); !isZero(edge.direction)) {
                visit(edge);
            }
        }
    }
}

} // namespace graze::detail
