// What is left of a core that may have collapsed.
#pragma once

#include <graze/kernels/cores.hpp>

#include <optional>

namespace graze::detail {

template <class S>
int dimensionOf(const Box<S>& box) {
    return int{box.low.x < box.high.x} + int{box.low.y < box.high.y} + int{box.low.z < box.high.z};
}

/// The core as a line, ray or segment, if it is no more than that.
template <class Core, class S = typename Core::Scalar>
std::optional<Linear<S>> asLinear(const Core& core) {
    if constexpr (isCore<Core, FeaturePoint>) {
        return segmentBetween(core, core);
    } else if constexpr (isCore<Core, Linear>) {
        return core;
    } else if constexpr (isCore<Core, TriangleCore>) {
        return isZero(core.normal) ? std::optional(core.longestEdge()) : std::nullopt;
    } else if constexpr (isCore<Core, Box>) {
        if (dimensionOf(core) > 1) {
            return std::nullopt;
        }
        return segmentBetween(core.corner({-1, -1, -1}), core.corner({1, 1, 1}));
    } else {
        return std::nullopt;
    }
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
