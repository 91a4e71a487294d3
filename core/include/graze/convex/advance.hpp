// The stretch of a line in a bounded body, by conservative advancement: go to the plane that touches the body
// nearest the current point, and repeat. van den Bergen, "Ray casting against general convex objects with
// application to continuous collision detection" (2004).
#pragma once

#include <graze/convex/body.hpp>
#include <graze/convex/gjk.hpp>
#include <graze/kernels/clip_round.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// From a point to a bounded core.
template <class S>
GjkResult<S> gapFrom(const Vector<S>& point, const ConvexBody<S>& body, const S& tolerance) {
    const auto support = [&](const Vector<S>& d) {
        return SupportPoint<S>{body.support(d) - point, point, d};
    };
    GjkResult<S> result;
    result.simplex.add(support(handy(point - body.point(0))));
    runGjk(result, support, {tolerance});
    return result;
}

template <class S>
bool holdsPoint(const ConvexBody<S>& body, const Vector<S>& point, const S& tolerance) {
    return lengthSquared(gapFrom(point, body, tolerance).simplex.nearest.point) <=
           square(body.radius + tolerance);
}

/// The first t from `start` to `end` at which the line is in the body. Nothing if it seems to miss.
template <class S>
std::optional<S> advance(const Linear<S>& line, const ConvexBody<S>& body, const S& start, const S& end,
                         const S& tolerance) {
    // A line that only grazes a round surface halves its way at each step.
    constexpr int mostSteps = 300;
    const S sense(start <= end ? 1 : -1);
    S t = start;
    for (int step = 0; step < mostSteps; ++step) {
        S place = t;
        if constexpr (!Rounded<S>) { // Few digits, and still short of t.
            place = step == 0 ? t : shortened(t - sense * magnitude(t) * S(0x1p-120));
        }
        const GjkResult<S> gap = gapFrom(line.pointAt(place), body, tolerance);
        const Vector<S> n = balanced(gap.simplex.nearest.point);
        if (lengthSquared(gap.simplex.nearest.point) <= square(body.radius + S(2) * tolerance)) {
            return t;
        }
        const S rate = dot(n, line.direction);
        if (!(S(0) < sense * rate)) {
            return std::nullopt;
        }
        const S next =
            plusRoot(dot(n, body.support(-n) - line.origin), -body.radius, lengthSquared(n)) / rate;
        if (S(0) < sense * (next - end)) {
            return std::nullopt;
        }
        const S gain = sense * (next - std::exchange(t, next));
        if (gain <= magnitude(t) * S(Rounded<S> ? std::numeric_limits<RealOf<S>>::epsilon() : 0x1p-100)) {
            break;
        }
        // The steps towards a t of 0 never become small beside t.
        if (!Rounded<S> && magnitude(t) < S(0x1p-200) * magnitude(end - start) &&
            holdsPoint(body, line.origin, tolerance)) {
            return S(0);
        }
    }
    return t;
}

/// For a line that is known to meet the body at `common`, which stands in for an end that rounding loses.
template <class S>
Span<S> spanWithin(const Linear<S>& line, const ConvexBody<S>& body, const Vector<S>& common,
                   const S& tolerance) {
    if (isZero(line.direction)) {
        return Span<S>::of(line);
    }
    const Span<S> range = line.hasEnd ? Span<S>::of(line) : ConvexBody<S>::rangeBeside(line, body);
    const S known = greater(*range.low, lesser(parameterOf(common, line), *range.high));
    const S first = advance(line, body, *range.low, *range.high, tolerance).value_or(known);
    const S last = advance(line, body, *range.high, *range.low, tolerance).value_or(known);
    return {first, greater(first, last)};
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
