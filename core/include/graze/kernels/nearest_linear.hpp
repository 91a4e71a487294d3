// Closest points on a line, ray or segment: project, then clamp to the ends that it has.
// Ericson, Real-Time Collision Detection, 5.1.2, 5.1.8 and 5.1.9.
#pragma once

#include <graze/kernels/nearest.hpp>

#include <optional>

namespace graze::detail {

/// The end of `line` that is nearest p, or nothing if p projects strictly between the ends.
template <class S, class Context>
inline std::optional<FeaturePoint<S>> nearestEnd(const Vector<S>& p, const Linear<S>& line,
                                                 Context& context) {
    const Vector<S> u = balanced(line.direction);
    if (context.isZero(Step::NoDirection, line.direction, OnLinear{line}) ||
        (line.hasStart &&
         context.atMost(Step::BeforeStart, dot(p - line.origin, u), S(0), OnAxis{u, line.origin}))) {
        context.pick(Role::Target, Spot::Start, line);
        return line.startPoint();
    }
    if (line.hasEnd && context.atMost(Step::PastEnd, S(0), dot(p - line.end, u), OnAxis{u, line.end})) {
        context.pick(Role::Target, Spot::End, line);
        return line.endPoint();
    }
    return std::nullopt;
}

/// The end of `line` at or beyond which t lies, if any.
template <class S, class Context>
inline std::optional<FeaturePoint<S>> endBefore(const S& t, const Linear<S>& line, Context& context) {
    context.pick(Role::Mover, Spot::Inner, line, t);
    if (line.hasStart && context.atMost(Step::ClampToStart, t, S(0), OnLinear{line})) {
        context.pick(Role::Mover, Spot::Start, line);
        return line.startPoint();
    }
    if (line.hasEnd && context.atMost(Step::ClampToEnd, S(1), t, OnLinear{line})) {
        context.pick(Role::Mover, Spot::End, line);
        return line.endPoint();
    }
    return std::nullopt;
}

/// The t of the foot of p on the whole line, whose direction is not 0.
template <class S>
inline S parameterOf(const Vector<S>& p, const Linear<S>& line) {
    const Vector<S> u = balanced(line.direction);
    return dot(p - line.origin, u) / dot(line.direction, u);
}

template <class S, class Context>
inline FeaturePoint<S> footOn(const Linear<S>& line, const Vector<S>& p, Context& context) {
    const S t = parameterOf(p, line);
    context.note(Step::Projection, OnLinear{line}, t);
    return line.innerPoint(t);
}

template <class S, class Context>
inline Nearest<S> dropPerpendicular(const FeaturePoint<S>& point, const Linear<S>& line, Context& context) {
    const FeaturePoint<S> foot = footOn(line, point.point, context);
    const Offset<S> gap = rejection(line.origin - point.point, balanced(line.direction));
    context.note(Step::PointToLine, Between{point.point, foot.point}, gap.squared);
    return {point, foot, gap.vector, gap.squared};
}

template <class S, class Context>
Nearest<S> nearestInOrder(const FeaturePoint<S>& point, const Linear<S>& line, Context& context) {
    const auto end = nearestEnd(point.point, line, context);
    return end ? nearestInOrder(point, *end, context) : dropPerpendicular(point, line, context);
}

/// Takes the point of a that is nearest the whole line of b, and projects it on b. If that falls beyond
/// an end of b, the distance is convex, so that end is b's closest point. Between nearly parallel lines
/// t is uncertain, but only along a stretch over which the distance changes by a rounding.
template <class S, class Context>
Nearest<S> nearestInOrder(const Linear<S>& a, const Linear<S>& b, Context& context) {
    const Vector<S> v = balanced(b.direction);
    const Vector<S> w = b.origin - a.origin;
    const Vector<S> area = accurateCross(a.direction, v);
    const Vector<S> n = balanced(area);

    std::optional<FeaturePoint<S>> endOfA = a.startPoint();
    S t{};
    if (!context.isZero(Step::LinesParallel, area, Angle{a.direction, v, a.origin})) {
        t = dot(accurateCross(w, v), n) / dot(area, n);
        context.note(Step::LinesNearest, OnLinear{a}, t);
        endOfA = endBefore(t, a, context);
        if (!endOfA && isOutOfRange(t)) {
            context.pick(Role::Mover, Spot::Start, a);
            endOfA = a.startPoint();
        }
    }
    const FeaturePoint<S> onA = endOfA ? *endOfA : a.innerPoint(t);
    if (const auto endOfB = nearestEnd(onA.point, b, context)) {
        context.exchange();
        return flipped(nearestInOrder(*endOfB, a, context));
    }
    if (endOfA) {
        return dropPerpendicular(onA, b, context);
    }
    const FeaturePoint<S> onB = footOn(b, onA.point, context);
    const Offset<S> gap = alongNormal(n, dot(w, n));
    context.note(Step::LineToLine, Between{onA.point, onB.point}, gap.squared);
    return {onA, onB, gap.vector, gap.squared};
}

} // namespace graze::detail
