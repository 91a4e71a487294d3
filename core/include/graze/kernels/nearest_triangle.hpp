// Closest points on a triangle, for any other core. Find the core's closest point on the triangle's
// plane. If that is inside the triangle it is the answer; if not, by convexity, an edge holds one.
// Ericson, Real-Time Collision Detection, 5.1.5, starts from this form for a point.
#pragma once

#include <graze/kernels/nearest_plane.hpp>

namespace graze::detail {

/// Whether p projects strictly inside a triangle that has area.
template <class S, class Context>
bool isOverFace(const Vector<S>& p, const TriangleCore<S>& triangle, Context& context) {
    for (std::size_t i = 0; i < 3; ++i) {
        const Vector<S> inward = triangle.inward(i);
        if (!context.less({Step::InsideEdge, i}, S(0), dot(inward, p - triangle.corners[i]),
                          OnAxis{inward, triangle.corners[i]})) {
            return false;
        }
    }
    if constexpr (Rounded<S>) {
        // A rounding moves the crossing of a sliver's long edges far beyond its tip.
        SilentContext silent;
        return !nearestEnd(p, triangle.longestEdge(), silent);
    } else {
        return true;
    }
}

template <class S, class Context>
bool hasArea(const TriangleCore<S>& triangle, Context& context) {
    if constexpr (Context::records) {
        const auto& [ab, bc, ca] = triangle.directions;
        return !context.isZero(Step::NoArea, accurateCross(ab, bc), Angle{ab, bc, triangle.corners[1]});
    } else {
        return !context.isZero(triangle.normal);
    }
}

template <class Core, class S, class Context>
Nearest<S> nearestInOrder(const Core& core, const TriangleCore<S>& triangle, Context& context) {
    if (hasArea(triangle, context)) {
        const PlaneCore<S> plane = triangle.plane();
        context.note(Step::TrianglePlane, OverPlane{plane, plane.anchor});
        const Branch branch(context);
        context.narrow(Role::Target, Part::Plane);
        const Nearest<S> onPlane = nearestInOrder(core, plane, context);
        if (isOverFace(onPlane.a.point, triangle, context)) {
            return onPlane;
        }
    }
    NearestEdge<S> edges;
    for (std::size_t i = 0; i < 3; ++i) {
        const Linear<S> edge = triangle.edge(i);
        const Branch branch(context, i);
        context.narrow(Role::Target, Part::TriangleEdge, edge, i);
        if constexpr (Core::rank > Linear<S>::rank) {
            context.exchange();
        }
        noteChord({Step::TriangleEdge, i}, edge, context);
        edges.offer(nearest(core, edge, context), i, context);
    }
    return edges.best();
}

} // namespace graze::detail
