// Closest points on a plane. Height is linear, so a convex core comes nearest at its lowest or highest
// corner, or crosses the plane between the two.
// Ericson, Real-Time Collision Detection, 5.1.1, 5.2.3, 5.3.1 and 5.4.4.
#pragma once

#include <graze/kernels/nearest_linear.hpp>

namespace graze::detail {

template <class S, class Context>
Nearest<S> dropOnto(const PlaneCore<S>& plane, const FeaturePoint<S>& point, const S& height,
                    Context& context) {
    context.note(Step::Height, OverPlane{plane, point.point}, height);
    const Offset<S> gap = alongNormal(plane.normal, -height);
    return {point, {point.point + gap.vector, plane.feature}, gap.vector, gap.squared};
}

template <class S, class Context>
Nearest<S> nearestInOrder(const FeaturePoint<S>& point, const PlaneCore<S>& plane, Context& context) {
    return dropOnto(plane, point, plane.height(point.point), context);
}

/// The height over a plane along a line: start + t·rate.
template <class S>
struct Slope {
    S start;
    S rate;
};

/// A segment's rate comes from its ends' heights, so edges that share a corner agree on its side.
/// Without an end, nothing limits how far a rounding in either number could move the crossing.
template <class S>
inline Slope<S> slopeOver(const PlaneCore<S>& plane, const Linear<S>& line) {
    if (line.hasEnd) {
        const S start = plane.height(line.origin);
        return {start, plane.height(line.end) - start};
    }
    return {accurateDot(plane.normal, line.origin - plane.anchor, plane.w),
            accurateDot(plane.normal, line.direction)};
}

template <class S, class Context>
Nearest<S> nearestInOrder(const Linear<S>& line, const PlaneCore<S>& plane, Context& context) {
    const Slope<S> slope = slopeOver(plane, line);
    if (!context.isZero(Step::ParallelToPlane, slope.rate,
                        Angle{line.direction, plane.normal, line.origin})) {
        const S t = -slope.start / slope.rate;
        context.note(Step::PlaneCrossing, OnLinear{line}, t);
        if (const auto end = endBefore(t, line, context)) {
            return nearestInOrder(*end, plane, context);
        }
        if (!isOutOfRange(t)) {
            const FeaturePoint<S> crossing = line.innerPoint(t);
            return {crossing, {crossing.point, plane.feature}};
        }
    }
    context.pick(Role::Mover, Spot::Start, line);
    return dropOnto(plane, line.startPoint(), slope.start, context);
}

template <class S, class Context>
Nearest<S> nearestInOrder(const Box<S>& box, const PlaneCore<S>& plane, Context& context) {
    const Vector<S> rise = box.components(plane.normal);
    typename Box<S>::Sides lowest{};
    typename Box<S>::Sides highest{};
    for (std::size_t i = 0; i < 3; ++i) {
        const bool falls = context.less(rise[i], S(0));
        lowest[i] = falls ? 1 : -1;
        highest[i] = falls ? -1 : 1;
    }
    const Linear<S> diagonal = segmentBetween(box.corner(lowest), box.corner(highest));
    context.narrow(Role::Mover, Part::Chord, diagonal);
    noteChord(Step::LowestToHighest, diagonal, context);
    return nearestInOrder(diagonal, plane, context);
}

template <class S, class Context>
Nearest<S> nearestInOrder(const TriangleCore<S>& triangle, const PlaneCore<S>& plane, Context& context) {
    std::array<S, 3> heights;
    std::size_t lowest = 0;
    std::size_t highest = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        heights[i] = plane.height(triangle.corners[i]);
        context.note({Step::CornerHeight, i}, OverPlane{plane, triangle.corners[i]}, heights[i]);
        if (i > 0 && context.less(heights[i], heights[lowest])) {
            lowest = i;
        } else if (i > 0 && context.less(heights[highest], heights[i])) {
            highest = i;
        }
    }
    const Linear<S> chord = triangle.chord(lowest, highest);
    context.narrow(Role::Mover, Part::Chord, chord);
    noteChord(Step::LowestToHighest, chord, context);
    return nearestInOrder(chord, plane, context);
}

/// The line that two planes share, from its point nearest the origin: (w₂·n₁ − w₁·n₂) × u/‖u‖² with
/// u = n₁ × n₂. Nothing if they are parallel. Both are anchored at the origin.
template <class S, class Context>
std::optional<Linear<S>> commonLine(const PlaneCore<S>& a, const PlaneCore<S>& b, Context& context) {
    const Vector<S> area = accurateCross(a.normal, b.normal);
    if (context.isZero(Step::PlanesParallel, area, Angle{a.normal, b.normal, a.anchor})) {
        return std::nullopt;
    }
    Vector<S> blend;
    for (std::size_t i = 0; i < 3; ++i) {
        blend[i] = differenceOfProducts(b.w, a.normal[i], a.w, b.normal[i]);
    }
    const Vector<S> u = balanced(area);
    const Linear<S> line{cross(blend, u) / dot(area, u), u};
    if (isOutOfRange(largestMagnitude(line.origin))) {
        return std::nullopt;
    }
    context.note(Step::PlanesCross, OnLinear{line});
    return line;
}

template <class S, class Context>
Nearest<S> nearestInOrder(const PlaneCore<S>& a, const PlaneCore<S>& b, Context& context) {
    if (const auto line = commonLine(a, b, context)) {
        const FeaturePoint<S> shared{line->origin, a.feature};
        return {shared, shared};
    }
    // b's height where a cuts a coordinate axis: exactly 0 if one equation is a multiple of the other.
    const std::size_t k = dominantAxis(a.normal);
    const S height = differenceOfProducts(b.w, a.normal[k], a.w, b.normal[k]) / a.normal[k];
    return dropOnto(b, {a.foot(), a.feature}, height, context);
}

} // namespace graze::detail
