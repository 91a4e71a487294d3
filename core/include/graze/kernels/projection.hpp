// The projection interval of each core on an axis. `perpendicular` says that the axis was built from the
// core's own direction or normal, so that a dot or cross product that is 0 on paper need not be computed.
#pragma once

#include <graze/kernels/context.hpp>

#include <optional>

namespace graze::detail {

/// The values of axis·(p − anchor) over a core. A missing end is infinite.
template <class S>
struct Interval {
    std::optional<S> low;
    std::optional<S> high;
};

template <class S, class Context>
Interval<S> project(const FeaturePoint<S>& point, const OnAxis<S>& on, bool /*perpendicular*/,
                    Context& /*context*/) {
    const S at = dot(on.axis, point.point - on.anchor);
    return {at, at};
}

template <class S, class Context>
Interval<S> project(const Linear<S>& line, const OnAxis<S>& on, bool perpendicular, Context& context) {
    const S start = dot(on.axis, line.origin - on.anchor);
    if (line.hasEnd) {
        const S end = dot(on.axis, line.end - on.anchor);
        return {lesser(start, end), greater(start, end)};
    }
    const S rate = perpendicular ? S(0) : accurateDot(on.axis, line.direction);
    if (context.isZero(rate)) {
        return {start, start};
    }
    if (!line.hasStart) {
        return {};
    }
    return context.less(rate, S(0)) ? Interval<S>{std::nullopt, start} : Interval<S>{start, std::nullopt};
}

template <class S, class Context>
Interval<S> project(const TriangleCore<S>& triangle, const OnAxis<S>& on, bool /*perpendicular*/,
                    Context& /*context*/) {
    const S a = dot(on.axis, triangle.corners[0] - on.anchor);
    const S b = dot(on.axis, triangle.corners[1] - on.anchor);
    const S c = dot(on.axis, triangle.corners[2] - on.anchor);
    return {lesser(lesser(a, b), c), greater(greater(a, b), c)};
}

template <class S, class Context>
Interval<S> project(const Box<S>& box, const OnAxis<S>& on, bool /*perpendicular*/, Context& /*context*/) {
    const Vector<S> rise = box.components(on.axis);
    if (box.rotated) {
        const S middle = dot(on.axis, box.center - on.anchor);
        const S reach = dot(magnitudes(rise), box.high) / box.axisSquared;
        return {middle - reach, middle + reach};
    }
    Vector<S> least;
    Vector<S> most;
    for (std::size_t i = 0; i < 3; ++i) {
        const S atLow = rise[i] * (box.low[i] - on.anchor[i]);
        const S atHigh = rise[i] * (box.high[i] - on.anchor[i]);
        least[i] = lesser(atLow, atHigh);
        most[i] = greater(atLow, atHigh);
    }
    return {least.x + least.y + least.z, most.x + most.y + most.z};
}

template <class S, class Context>
Interval<S> project(const PlaneCore<S>& plane, const OnAxis<S>& on, bool perpendicular, Context& context) {
    if (perpendicular) {
        const S at = -plane.height(on.anchor);
        return {at, at};
    }
    if (!context.isZero(accurateCross(plane.normal, on.axis))) {
        return {};
    }
    const S at = dot(on.axis, plane.foot() - on.anchor);
    return {at, at};
}

// A point on the core, from which projections are measured so that they keep their digits far from the
// origin.

template <class S>
Vector<S> anchorOf(const FeaturePoint<S>& point) {
    return point.point;
}

template <class S>
Vector<S> anchorOf(const Linear<S>& line) {
    return line.origin;
}

template <class S>
Vector<S> anchorOf(const TriangleCore<S>& triangle) {
    return triangle.corners[0];
}

template <class S>
Vector<S> anchorOf(const Box<S>& box) {
    return box.rotated ? box.center : box.low;
}

template <class S>
Vector<S> anchorOf(const PlaneCore<S>& plane) {
    return plane.foot();
}

} // namespace graze::detail
