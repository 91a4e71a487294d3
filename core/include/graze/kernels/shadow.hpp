// The shadow of each core on an axis. `square` says that the axis was built from the core's own direction
// or normal, so that a dot or cross product that is 0 on paper need not be computed.
#pragma once

#include <graze/kernels/context.hpp>

#include <optional>

namespace graze::detail {

/// The values of axis·(p − anchor) over a core. A missing end is infinite.
template <class S>
struct Shadow {
    std::optional<S> low;
    std::optional<S> high;
};

template <class S, class Context>
Shadow<S> shadowOf(const Site<S>& site, const OnAxis<S>& on, bool /*square*/, Context& /*context*/) {
    const S at = dot(on.axis, site.point - on.anchor);
    return {at, at};
}

template <class S, class Context>
Shadow<S> shadowOf(const Linear<S>& line, const OnAxis<S>& on, bool square, Context& context) {
    const S start = dot(on.axis, line.origin - on.anchor);
    if (line.hasEnd) {
        const S end = dot(on.axis, line.end - on.anchor);
        return {lesser(start, end), greater(start, end)};
    }
    const S rate = square ? S(0) : accurateDot(on.axis, line.direction);
    if (context.isZero(rate)) {
        return {start, start};
    }
    if (!line.hasStart) {
        return {};
    }
    return context.less(rate, S(0)) ? Shadow<S>{std::nullopt, start} : Shadow<S>{start, std::nullopt};
}

template <class S, class Context>
Shadow<S> shadowOf(const Facet<S>& facet, const OnAxis<S>& on, bool /*square*/, Context& /*context*/) {
    const S a = dot(on.axis, facet.corners[0] - on.anchor);
    const S b = dot(on.axis, facet.corners[1] - on.anchor);
    const S c = dot(on.axis, facet.corners[2] - on.anchor);
    return {lesser(lesser(a, b), c), greater(greater(a, b), c)};
}

template <class S, class Context>
Shadow<S> shadowOf(const Box<S>& box, const OnAxis<S>& on, bool /*square*/, Context& /*context*/) {
    const Vector<S> rise = box.components(on.axis);
    if (box.turned) {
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
Shadow<S> shadowOf(const Sheet<S>& sheet, const OnAxis<S>& on, bool square, Context& context) {
    if (square) {
        const S at = -sheet.height(on.anchor);
        return {at, at};
    }
    if (!context.isZero(accurateCross(sheet.normal, on.axis))) {
        return {};
    }
    const S at = dot(on.axis, sheet.foot() - on.anchor);
    return {at, at};
}

// A point on the core, from which shadows are measured so that they keep their digits far from the origin.

template <class S>
Vector<S> anchorOf(const Site<S>& site) {
    return site.point;
}

template <class S>
Vector<S> anchorOf(const Linear<S>& line) {
    return line.origin;
}

template <class S>
Vector<S> anchorOf(const Facet<S>& facet) {
    return facet.corners[0];
}

template <class S>
Vector<S> anchorOf(const Box<S>& box) {
    return box.turned ? box.center : box.low;
}

template <class S>
Vector<S> anchorOf(const Sheet<S>& sheet) {
    return sheet.foot();
}

} // namespace graze::detail
