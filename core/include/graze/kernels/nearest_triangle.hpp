// Closest points on a triangle, for any other core. Find the core's closest point on the triangle's
// plane. If that is inside the triangle it is the answer; if not, by convexity, an edge holds one.
#pragma once

#include <graze/kernels/nearest_plane.hpp>

namespace graze::detail {

/// Whether p projects strictly inside a triangle that has area.
template <class S, class Context>
bool isOverFace(const Vector<S>& p, const Facet<S>& facet, Context& context) {
    for (std::size_t i = 0; i < 3; ++i) {
        const Vector<S> inward = facet.inward(i);
        if (!context.less({Step::InsideEdge, i}, S(0), dot(inward, p - facet.corners[i]),
                          OnAxis{inward, facet.corners[i]})) {
            return false;
        }
    }
    if constexpr (Rounded<S>) {
        // A rounding moves the crossing of a sliver's long edges far beyond its tip.
        SilentContext silent;
        return !nearestEnd(p, facet.longestEdge(), silent);
    } else {
        return true;
    }
}

template <class S, class Context>
bool hasArea(const Facet<S>& facet, Context& context) {
    if constexpr (Context::records) {
        const auto& [ab, bc, ca] = facet.directions;
        return !context.isZero(Step::NoArea, accurateCross(ab, bc), Angle{ab, bc, facet.corners[1]});
    } else {
        return !context.isZero(facet.normal);
    }
}

template <class Core, class S, class Context>
Nearest<S> nearestInOrder(const Core& core, const Facet<S>& facet, Context& context) {
    if (hasArea(facet, context)) {
        const Sheet<S> plane = facet.plane();
        context.note(Step::TrianglePlane, OverSheet{plane, plane.anchor});
        const Nearest<S> onPlane = nearestInOrder(core, plane, context);
        if (isOverFace(onPlane.a.point, facet, context)) {
            return onPlane;
        }
    }
    NearestEdge<S> edges;
    for (std::size_t i = 0; i < 3; ++i) {
        const Linear<S> edge = facet.edge(i);
        noteChord({Step::TriangleEdge, i}, edge, context);
        edges.offer(nearest(core, edge, context), i, context);
    }
    return edges.best();
}

} // namespace graze::detail
