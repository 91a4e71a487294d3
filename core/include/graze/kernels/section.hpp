// When the part of a plane, triangle or flat box inside a sphere or capsule is a disc or a polygon.
// A sphere is a capsule whose axis has no length.
#pragma once

#include <graze/kernels/clip_round.hpp>
#include <graze/kernels/dimension.hpp>

#include <vector>

namespace graze::detail {

template <class S>
struct Disc {
    Vector<S> center;
    S radiusSquared;
};

/// The cut is a disc if the axis is perpendicular to the plane, or if only one cap reaches the plane. With
/// the nearer end at height h and the axis at an angle φ to the normal, the latter is r·sin φ ≤ h.
template <class S>
std::optional<Disc<S>> discSection(const Linear<S>& axis, const S& radius, const PlaneCore<S>& plane) {
    SilentContext silent;
    const Nearest<S> nearestPair = nearestInOrder(axis, plane, silent);
    const Vector<S> u = balanced(axis.direction);
    if (!isZero(u)) {
        const S sineSquared =
            lengthSquared(accurateCross(u, plane.normal)) / (lengthSquared(u) * lengthSquared(plane.normal));
        if (nearestPair.squared < square(radius) * sineSquared) {
            return std::nullopt;
        }
    }
    return Disc<S>{nearestPair.b.point, greater(square(radius) - nearestPair.squared, S(0))};
}

/// For a disc in the core's plane.
template <class Core, class S>
bool holdsDisc(const Core& core, const Disc<S>& disc) {
    SilentContext silent;
    bool holds =
        nearestInOrder(FeaturePoint<S>{disc.center}, core, silent).b.feature.kind == FeatureKind::Face;
    forEachEdge(core, [&](const Linear<S>& edge) {
        holds =
            holds && disc.radiusSquared <= nearestInOrder(FeaturePoint<S>{disc.center}, edge, silent).squared;
    });
    return holds;
}

/// The corners of the cut if it has only straight sides, else none. That is so if the capsule holds the
/// whole core, or if it lies parallel to the core and the core's edges cut off both of its round ends.
template <class Core, class S>
std::vector<Vector<S>> polygonSection(const Linear<S>& axis, const S& radius, const Core& core,
                                      const PlaneCore<S>& plane) {
    SilentContext silent;
    const bool parallel = !isZero(axis.direction) && slopeOver(plane, axis).rate == S(0);
    std::vector<Vector<S>> corners;
    bool straight = true;
    forEachEdge(core, [&](const Linear<S>& edge) {
        const Span<S> span =
            parallel ? withinRange(withinCylinder(edge, axis, radius, silent), edge) : Span<S>::of(edge);
        if (!straight || span.isEmpty()) {
            return;
        }
        for (const S& t : {*span.low, *span.high}) {
            const Vector<S> p = pointAtOrEnd(edge, t);
            const bool onSide = parallel && S(0) <= dot(p - axis.origin, axis.direction) &&
                                dot(p - axis.end, axis.direction) <= S(0);
            straight = straight &&
                       (onSide || nearestInOrder(FeaturePoint<S>{p}, axis, silent).squared <= square(radius));
            corners.push_back(p);
        }
    });
    return straight ? corners : std::vector<Vector<S>>{};
}

} // namespace graze::detail
