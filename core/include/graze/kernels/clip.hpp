// The stretch of a line, ray or segment that lies in a core: what is left of its range of t after each
// of the core's faces has cut it. Every bound is one quotient, so bounds that are equal round alike.
// Cyrus and Beck (1978); Ericson, Real-Time Collision Detection, 5.3.8.
#pragma once

#include <graze/kernels/nearest_box.hpp>
#include <graze/kernels/nearest_triangle.hpp>

#include <optional>

namespace graze::detail {

/// A range of t. A missing end is infinite.
template <class S>
struct Span {
    std::optional<S> low;
    std::optional<S> high;
    bool cutOff = false; ///< A face parallel to the line leaves none of it.

    static Span nothing() { return {std::nullopt, std::nullopt, true}; }
    static Span of(const Linear<S>& line) {
        return {line.hasStart ? std::optional(S(0)) : std::nullopt,
                line.hasEnd ? std::optional(S(1)) : std::nullopt};
    }

    bool isEmpty() const { return cutOff || (low && high && !(*low <= *high)); }

    void raiseTo(const S& t) { low = low ? greater(t, *low) : t; }
    void lowerTo(const S& t) { high = high ? lesser(t, *high) : t; }
    void keepBetween(const S& from, const S& to) {
        raiseTo(from);
        lowerTo(to);
    }

    /// Keeps the part where start + t·rate ≥ 0.
    void keepAbove(const Slope<S>& slope) {
        if (slope.rate == S(0)) {
            cutOff = cutOff || slope.start < S(0);
        } else if (S(0) < slope.rate) {
            raiseTo(-slope.start / slope.rate);
        } else {
            lowerTo(-slope.start / slope.rate);
        }
    }

    /// Keeps the part between the planes through a segment's ends that are perpendicular to it.
    void keepBeside(const Linear<S>& segment, const Linear<S>& line) {
        GRAZE_DETAIL_ASSERT(segment.hasStart && segment.hasEnd);
        const Vector<S> u = balanced(segment.direction);
        keepAbove(slopeOver({u, segment.origin}, line));
        keepAbove(slopeOver({-u, segment.end}, line));
    }
};

// Against a point, or a line that is not parallel, clip gives nothing: they share at most one point, and
// the closest-point kernels find it. Directions are not 0.

template <class S, class Context>
Span<S> clip(const Linear<S>& /*line*/, const FeaturePoint<S>& /*point*/, Context& /*context*/) {
    return Span<S>::nothing();
}

/// For two lines, rays or segments that are known to meet.
template <class S, class Context>
Span<S> clip(const Linear<S>& line, const Linear<S>& other, Context& context) {
    const Vector<S> u = balanced(line.direction);
    const Vector<S> v = balanced(other.direction);
    if (isZero(v) || !context.isZero(Step::LinesParallel, accurateCross(u, v), Angle{u, v, line.origin})) {
        return Span<S>::nothing();
    }
    Span<S> span = Span<S>::of(line);
    for (std::size_t i = 0; i < 2; ++i) {
        if (i == 0 ? other.hasStart : other.hasEnd) {
            const S t = parameterOf(i == 0 ? other.origin : other.end, line);
            context.note({Step::CollinearRange, i}, OnLinear{line}, t);
            (i == 0) == (S(0) < dot(u, v)) ? span.raiseTo(t) : span.lowerTo(t);
        }
    }
    return span;
}

template <class S, class Context>
Span<S> clip(const Linear<S>& line, const PlaneCore<S>& plane, Context& context) {
    Span<S> span = Span<S>::of(line);
    const Slope<S> slope = slopeOver(plane, line);
    if (context.isZero(Step::ParallelToPlane, slope.rate, Angle{line.direction, plane.normal, line.origin})) {
        span.cutOff = !(slope.start == S(0));
    } else {
        const S t = -slope.start / slope.rate;
        context.note(Step::PlaneCrossing, OnLinear{line}, t);
        span.keepBetween(t, t);
        span.cutOff = isOutOfRange(t);
    }
    return span;
}

/// A triangle without area must be known to meet the line.
template <class S, class Context>
Span<S> clip(const Linear<S>& line, const TriangleCore<S>& triangle, Context& context) {
    if (!hasArea(triangle, context)) {
        return clip(line, triangle.longestEdge(), context);
    }
    Span<S> span = clip(line, triangle.plane(), context);
    for (std::size_t i = 0; i < 3 && (Context::records || !span.isEmpty()); ++i) {
        const Slope<S> slope = slopeOver({triangle.inward(i), triangle.corners[i]}, line);
        span.keepAbove(slope);
        if constexpr (Context::records) {
            if (!(slope.rate == S(0))) {
                context.note({Step::HalfSpace, i}, OnLinear{line}, -slope.start / slope.rate);
            }
        }
    }
    if constexpr (Rounded<S>) {
        span.keepBeside(triangle.longestEdge(), line); // See isOverFace.
    }
    return span;
}

template <class S, class Context>
Span<S> clip(const Linear<S>& line, const Box<S>& box, Context& context) {
    const SlabCrossings<S> slabs = crossSlabs(line, box, context);
    Span<S> span = Span<S>::of(line);
    span.cutOff = !isZero(slabs.sideways);
    if (slabs.lastIn != slabs.none) {
        span.keepBetween(slabs.enter[slabs.lastIn], slabs.leave[slabs.firstOut]);
    }
    return span;
}

} // namespace graze::detail
