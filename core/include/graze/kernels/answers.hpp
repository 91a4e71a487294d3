// What the kernels find about two bodies, in the public result types.
#pragma once

#include <graze/kernels/clip_round.hpp>
#include <graze/kernels/depth.hpp>
#include <graze/kernels/proximity.hpp>
#include <graze/kernels/units.hpp>
#include <graze/results.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

template <class S>
RealOf<S> distanceSquaredOf(const Proximity<S>& proximity, const Units<S>& units) {
    if (proximity.shared) {
        return 0;
    }
    if (proximity.reach() == S(0) && !hasUnderflowed(proximity.cores)) {
        return units.scalarOut(proximity.cores.squared, 2 * units.exponent());
    }
    if constexpr (Rounded<S>) {
        return proximity.reach() == 0 ? lengthSquared(shifted(proximity.cores.gap, units.exponent()))
                                      : square(units.lengthOut(proximity.distance()));
    } else {
        return toReal(square(proximity.distance()));
    }
}

template <class S>
ClosestPoints<RealOf<S>> closestPointsOf(const Proximity<S>& proximity, const Units<S>& units) {
    const auto [a, b] = closestSurfacePoints(proximity);
    const auto pointA = units.pointOut(a.point);
    return {pointA,
            proximity.shared ? pointA : units.pointOut(b.point),
            a.feature,
            b.feature,
            units.lengthOut(proximity.distance()),
            distanceSquaredOf(proximity, units)};
}

template <class S>
Hit<RealOf<S>> hitOfSpan(const Linear<S>& line, const Span<S>& span, const Units<S>& units) {
    const S t = span.low ? *span.low : lesser(span.high.value_or(S(0)), S(0));
    Hit<RealOf<S>> hit{units.parameterOut(t, line), units.pointOut(pointAtOrEnd(line, t))};
    hit.distance = line.hasEnd ? hit.t : units.lengthOut(t * length(line.direction));
    if (span.high) {
        hit.exit = units.parameterOut(*span.high, line);
    }
    return hit;
}

/// For a line, ray or segment that is known to meet the body.
template <class S, class Core, class Context>
Hit<RealOf<S>> hitOf(const Linear<S>& line, const Body<Core>& body, const Units<S>& units, Context& context) {
    context.begin(Stage::Hit, false);
    const Span<S> span = sharedSpan(line, body, context);
    context.note(Step::HitRange, OnLinear{line}, span);
    return hitOfSpan(line, span, units);
}

template <class S>
Penetration<RealOf<S>> penetrationOf(const MinimumTranslation<S>& translation, const Units<S>& units) {
    return {translation.depth ? std::optional(units.lengthOut(*translation.depth)) : std::nullopt,
            units.vectorOut(normalized(translation.direction))};
}

template <class S>
PlaneSide<RealOf<S>> planeSideOf(const FeaturePoint<S>& point, const PlaneCore<S>& plane,
                                 const Units<S>& units) {
    const S height = plane.height(point.point);
    return {units.lengthOut(height / length(plane.normal)),
            units.scalarOut(height, units.exponent() + plane.normalExponent)};
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
