// What two bodies share, given that they share something.
#pragma once

#include <graze/kernels/clip_round.hpp>
#include <graze/kernels/dimension.hpp>
#include <graze/kernels/planar_hull.hpp>
#include <graze/kernels/proximity.hpp>
#include <graze/kernels/section.hpp>
#include <graze/kernels/units.hpp>
#include <graze/results.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// A point, a segment or a polygon.
template <class S>
Overlap<RealOf<S>> overlapOfPoints(const std::vector<Vector<S>>& points, const Units<S>& units) {
    GRAZE_DETAIL_ASSERT(!points.empty());
    constexpr std::array kinds{OverlapKind::Point, OverlapKind::Point, OverlapKind::Segment};
    Overlap<RealOf<S>> result{points.size() < kinds.size() ? kinds[points.size()] : OverlapKind::Polygon};
    for (const Vector<S>& p : points) {
        result.points.push_back(units.pointOut(p));
    }
    return result;
}

template <class S>
Overlap<RealOf<S>> overlapOfSpan(const Linear<S>& line, const Span<S>& span, const Units<S>& units) {
    if (isZero(line.direction)) {
        return overlapOfPoints<S>({line.origin}, units);
    }
    if (span.low && span.high) {
        const Vector<S> first = pointAtOrEnd(line, *span.low);
        return *span.low == *span.high ? overlapOfPoints<S>({first}, units)
                                       : overlapOfPoints<S>({first, pointAtOrEnd(line, *span.high)}, units);
    }
    Overlap<RealOf<S>> result{span.low || span.high ? OverlapKind::Ray : OverlapKind::Line};
    result.origin = units.pointOut(line.pointAt(span.low.value_or(span.high.value_or(S(0)))));
    result.direction = units.vectorOut(span.high ? -line.direction : line.direction, line.directionExponent);
    return result;
}

template <class S>
Overlap<RealOf<S>> overlapOfPlane(const PlaneCore<S>& plane, const Units<S>& units) {
    Overlap<RealOf<S>> result{OverlapKind::Plane};
    result.normal = units.vectorOut(plane.normal, plane.normalExponent);
    result.w = units.scalarOut(plane.w, plane.normalExponent + units.exponent());
    return result;
}

template <class S>
Overlap<RealOf<S>> overlapOfDisc(const Disc<S>& disc, const Vector<S>& normal, const Units<S>& units) {
    Overlap<RealOf<S>> result{OverlapKind::Disc};
    result.center = units.pointOut(disc.center);
    result.normal = units.vectorOut(normalized(normal));
    result.radius = units.lengthOut(root(disc.radiusSquared));
    return result;
}

template <class S>
class OverlapFinder {
public:
    using Result = Overlap<RealOf<S>>;

    /// The proximity is of the same two bodies, in the same order.
    OverlapFinder(const Proximity<S>& proximity, const Units<S>& units)
        : proximity_(proximity), units_(units) {
        GRAZE_DETAIL_ASSERT(proximity.shared);
    }

    /// For bodies in order of rank.
    template <class A, class B>
    Result find(const Body<A>& a, const Body<B>& b) const {
        static_assert(A::rank <= B::rank);
        const bool roundA = S(0) < a.radius;
        const bool roundB = S(0) < b.radius;
        if (const auto line = roundA ? std::nullopt : asLinear(a.core)) {
            return along(*line, b);
        }
        if (const auto line = roundB ? std::nullopt : asLinear(b.core)) {
            return along(*line, a);
        }
        if constexpr (!canBeRound<A>) {
            return ofAreas(a.core, b.core);
        } else {
            if (square(proximity_.reach()) <= proximity_.cores.squared) {
                return ofTouching(*asLinear(a.core), b.core);
            }
            if constexpr (!canBeRound<B>) {
                return ofSection(*asLinear(a.core), a.radius, b.core);
            } else {
                return {};
            }
        }
    }

private:
    Result ofPoints(const std::vector<Vector<S>>& points) const {
        // A contact may be so slight that rounding cuts everything away.
        return overlapOfPoints(points.empty() ? std::vector{commonPoint(proximity_)} : points, units_);
    }

    template <class Core>
    Result along(const Linear<S>& line, const Body<Core>& body) const {
        SilentContext silent;
        return overlapOfSpan(line, sharedSpan(line, body, silent), units_);
    }

    /// A round body that only touches: slide its axis across the gap, find what that shares with the
    /// other core, and carry it to the surface.
    template <class Core>
    Result ofTouching(const Linear<S>& axis, const Core& other) const {
        if (isZero(axis.direction)) {
            return ofPoints({commonPoint(proximity_)});
        }
        SilentContext silent;
        const Vector<S>& gap = proximity_.cores.gap;
        const Span<S> span = sharedSpan(translated(axis, gap), Body<Core>{other}, silent);
        return overlapOfSpan(translated(axis, gap * (proximity_.radiusA / proximity_.reach())), span, units_);
    }

    /// A sphere or capsule that cuts into a core with area.
    template <class Core>
    Result ofSection(const Linear<S>& axis, const S& radius, const Core& core) const {
        const auto plane = planeOf(core);
        if (!plane) {
            return {};
        }
        if (const auto disc = discSection(axis, radius, *plane); disc && holdsDisc(core, *disc)) {
            return overlapOfDisc(*disc, plane->normal, units_);
        }
        const auto corners = polygonSection(axis, radius, core, *plane);
        return corners.empty() ? Result{} : ofPoints(planarHull(corners, false));
    }

    Result ofAreas(const PlaneCore<S>& a, const PlaneCore<S>& b) const {
        SilentContext silent;
        if (auto line = commonLine(a, b, silent)) {
            line->direction = normalized(line->direction);
            return overlapOfSpan(*line, {}, units_);
        }
        return overlapOfPlane(a, units_);
    }

    /// Each corner of what two polyhedra share ends the stretch of an edge of one inside the other.
    template <class A, class B>
    Result ofAreas(const A& a, const B& b) const {
        SilentContext silent;
        const auto planeA = planeOf(a);
        const auto planeB = planeOf(b);
        if constexpr (isCore<B, Box>) {
            if (!planeA && !planeB && tryAxes(a, b, 0, Axes(a, b).count(), silent) == Separation::Inside) {
                return {};
            }
        }
        std::vector<Vector<S>> points;
        const auto gather = [&](const auto& core, const auto& other) {
            forEachEdge(core, [&](const Linear<S>& edge) {
                if (const Span<S> span = clip(edge, other, silent); !span.isEmpty()) {
                    GRAZE_DETAIL_ASSERT(span.low && span.high);
                    points.push_back(pointAtOrEnd(edge, *span.low));
                    points.push_back(pointAtOrEnd(edge, *span.high));
                }
            });
        };
        gather(a, b);
        gather(b, a);
        const bool crossing = planeA && planeB && !isZero(accurateCross(planeA->normal, planeB->normal));
        return ofPoints(planarHull(points, crossing));
    }

    const Proximity<S>& proximity_;
    const Units<S>& units_;
};

template <class A, class B, class S>
Overlap<RealOf<S>> overlapOf(const Body<A>& a, const Body<B>& b, const Proximity<S>& proximity,
                             const Units<S>& units) {
    if constexpr (A::rank > B::rank) {
        return overlapOf(b, a, Proximity<S>{flipped(proximity.cores), b.radius, a.radius, true, false},
                         units);
    } else {
        return OverlapFinder<S>(proximity, units).find(a, b);
    }
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
