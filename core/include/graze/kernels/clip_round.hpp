// The stretch of a line, ray or segment that lies in a sphere or a capsule.
// Ericson, Real-Time Collision Detection, 5.3.2 and 5.3.7. The discriminant is that of Haines, Günther and
// Akenine-Möller, "Precision Improvements for Ray/Sphere Intersection", Ray Tracing Gems (2019).
#pragma once

#include <graze/kernels/clip.hpp>

namespace graze::detail {

/// The t with ‖w + t·d‖² ≤ r²·scale, for d ≠ 0. The discriminant is taken as r²‖d‖² − ‖w × d‖², which
/// unlike b² − ac keeps its digits when the origin is far away.
template <class S, class Context>
Span<S> solveWithin(const Vector<S>& w, const Vector<S>& d, const S& radius, const S& scale,
                    const Linear<S>& line, std::size_t part, Context& context) {
    const Vector<S> u = balanced(d);
    const S base = lengthSquared(u) * scale;
    const S miss = lengthSquared(cross(w, u));
    const S discriminant = square(radius) * base - miss;
    const bool misses = discriminant < S(0);
    const S middle = -dot(w, u);
    const S rate = dot(d, u);
    if constexpr (Context::records) {
        const Vector<S> passing = line.pointAt(middle / rate);
        context.decided({Step::MissesRound, part}, Relation::Less, misses, Between{passing, passing},
                        square(radius), miss / base);
    }
    if (misses) {
        return Span<S>::nothing();
    }
    const Span<S> span{plusRoot(middle, S(-1), discriminant) / rate,
                       plusRoot(middle, S(1), discriminant) / rate};
    context.note({Step::RoundRange, part}, OnLinear{line}, span);
    return span;
}

/// The stretch of the whole line within `radius` of a point.
template <class S, class Context>
Span<S> withinBall(const Linear<S>& line, const Vector<S>& center, const S& radius, std::size_t part,
                   Context& context) {
    return solveWithin(line.origin - center, line.direction, radius, S(1), line, part, context);
}

/// The stretch of the whole line within `radius` of the whole of an axis whose direction is not 0.
/// Crossing with the axis drops what runs along it, and leaves the same equation as for a ball.
template <class S, class Context>
Span<S> withinCylinder(const Linear<S>& line, const Linear<S>& axis, const S& radius, Context& context) {
    const Vector<S> u = balanced(axis.direction);
    const Vector<S> w = accurateCross(line.origin - axis.origin, u);
    const Vector<S> d = accurateCross(line.direction, u);
    if (context.isZero(Step::LinesParallel, d, Angle{line.direction, u, line.origin})) {
        return lengthSquared(w) <= square(radius) * lengthSquared(u) ? Span<S>{} : Span<S>::nothing();
    }
    return solveWithin(w, d, radius, lengthSquared(u), line, 2, context);
}

template <class S>
Span<S> withinRange(Span<S> span, const Linear<S>& line) {
    if (line.hasStart) {
        span.raiseTo(S(0));
    }
    if (line.hasEnd) {
        span.lowerTo(S(1));
    }
    return span;
}

template <class S, class Context>
Span<S> clipRound(const Linear<S>& line, const FeaturePoint<S>& center, const S& radius, Context& context) {
    return withinRange(withinBall(line, center.point, radius, 0, context), line);
}

/// A capsule is two balls and the cylinder between them. It is convex, so their stretches join up.
template <class S, class Context>
Span<S> clipRound(const Linear<S>& line, const Linear<S>& axis, const S& radius, Context& context) {
    GRAZE_DETAIL_ASSERT(axis.hasStart && axis.hasEnd);
    Span<S> joined = withinBall(line, axis.origin, radius, 0, context);
    const auto join = [&joined](const Span<S>& part) {
        if (joined.isEmpty()) {
            joined = part;
        } else if (!part.isEmpty() && part.low && part.high) {
            joined = {lesser(*joined.low, *part.low), greater(*joined.high, *part.high)};
        }
    };
    if (!isZero(axis.direction)) {
        join(withinBall(line, axis.end, radius, 1, context));
        Span<S> side = withinCylinder(line, axis, radius, context);
        side.keepBeside(axis, line);
        join(side);
    }
    return withinRange(joined, line);
}

/// The stretch of a line, ray or segment in a body that it is known to meet. Never empty.
template <class S, class Core, class Context>
Span<S> sharedSpan(const Linear<S>& line, const Body<Core>& body, Context& context) {
    if (context.isZero(Step::NoDirection, line.direction, OnLinear{line})) {
        return Span<S>::of(line);
    }
    Span<S> span;
    if constexpr (canBeRound<Core>) {
        span = S(0) < body.radius ? clipRound(line, body.core, body.radius, context)
                                  : clip(line, body.core, context);
    } else {
        span = clip(line, body.core, context);
    }
    const bool bounded = span.low && span.high && !span.cutOff;
    if (bounded ? !context.less(Step::NothingLeft, *span.high, *span.low, OnLinear{line}) : !span.cutOff) {
        return span;
    }
    // One point, or a contact so slight that a rounding emptied the span.
    SilentContext silent;
    S t = parameterOf(nearest(line, body.core, silent).a.point, line);
    t = line.hasStart ? greater(t, S(0)) : t;
    t = line.hasEnd ? lesser(t, S(1)) : t;
    context.note(Step::SinglePoint, OnLinear{line}, t);
    return {t, t};
}

template <class S>
Vector<S> pointAtOrEnd(const Linear<S>& line, const S& t) {
    return line.hasEnd && t == S(1) ? line.end : line.pointAt(t);
}

} // namespace graze::detail
