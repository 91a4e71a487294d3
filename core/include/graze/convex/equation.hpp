// A plane or a half-space against any body. Only the body's lowest and highest points along the normal
// matter. Ericson, Real-Time Collision Detection, 5.2.3.
#pragma once

#include <graze/convex/body.hpp>
#include <graze/kernels/depth.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// The heights of a core over a plane, each ‖normal‖ times too large. A missing end is infinite.
template <class S>
Span<S> heightsOver(const PlaneCore<S>& plane, const ConvexBody<S>& body) {
    const Vector<S>& n = plane.normal;
    if (body.extent == Extent::Bounded) {
        return {-body.height(-n, -plane.w), body.height(n, plane.w)};
    }
    S level;
    S rate(0); // Along the way in which it goes on for ever, where that is only one way.
    if (body.line) {
        level = plane.height(body.line->origin);
        rate = accurateDot(n, body.line->direction);
        if (!body.line->hasStart && !(rate == S(0))) {
            return {};
        }
    } else {
        const Vector<S>& other = body.plane->normal;
        if (!isZero(accurateCross(n, other))) {
            return {};
        }
        const std::size_t k = dominantAxis(other);
        level = differenceOfProducts(plane.w, other[k], body.plane->w, n[k]) / other[k];
        rate = body.extent == Extent::Halfspace ? -dot(n, other) : rate;
    }
    return {rate < S(0) ? std::nullopt : std::optional(level),
            S(0) < rate ? std::nullopt : std::optional(level)};
}

/// From any core to a plane or half-space.
template <class S>
Nearest<S> nearestToEquation(const ConvexBody<S>& body, const ConvexBody<S>& flat) {
    const PlaneCore<S>& plane = *flat.plane;
    const bool solid = flat.extent == Extent::Halfspace;
    const auto within = [](const FeaturePoint<S>& point, const S& height) {
        return Nearest<S>{point, {point.point, {height < S(0) ? FeatureKind::Interior : FeatureKind::Face}}};
    };
    SilentContext silent;
    if (body.extent != Extent::Bounded) {
        if (const S height = body.line ? plane.height(body.line->origin) : S(1); solid && height <= S(0)) {
            return within(body.line->hasStart ? body.line->startPoint() : body.line->innerPoint(S(0)),
                          height);
        }
        const Nearest<S> found = body.line ? nearestInOrder(*body.line, plane, silent)
                                           : nearestInOrder(*body.plane, plane, silent);
        if (solid && S(0) < dot(found.gap, plane.normal)) {
            return within(found.a, S(-1));
        }
        return body.extent == Extent::Halfspace && dot(found.gap, body.plane->normal) < S(0)
                   ? flipped(within(found.b, S(-1)))
                   : found;
    }
    const Span<S> heights = heightsOver(plane, body);
    const S& low = *heights.low;
    const S& high = *heights.high;
    const FeaturePoint<S> lowest{body.support(-plane.normal)};
    if (S(0) <= low) {
        return dropOnto(plane, lowest, low, silent);
    }
    if (solid) {
        return within(lowest, low);
    }
    const FeaturePoint<S> highest{body.support(plane.normal)};
    if (high <= S(0)) {
        return dropOnto(plane, highest, high, silent);
    }
    return within({lowest.point + (highest.point - lowest.point) * (low / (low - high))}, S(0));
}

/// The least move of the plane or half-space that parts it from a body that it meets.
template <class S>
MinimumTranslation<S> translationOfEquation(const ConvexBody<S>& body, const ConvexBody<S>& flat,
                                            bool planar) {
    const Vector<S>& n = flat.plane->normal;
    const Span<S> heights = heightsOver(*flat.plane, body);
    const bool rises =
        flat.extent == Extent::Plane && heights.high && (!heights.low || *heights.high < -*heights.low);
    Vector<S> direction = rises ? n : -n;
    direction.z = planar ? S(0) : direction.z;
    if (isZero(direction)) {
        return {std::nullopt, unitAxis<S>(0)};
    }
    if (!rises && !heights.low) {
        return {std::nullopt, direction};
    }
    const S overlap = plusRoot(rises ? *heights.high : -*heights.low, body.radius, lengthSquared(n));
    return {greater(overlap / length(direction), S(0)), direction};
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
