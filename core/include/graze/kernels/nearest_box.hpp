// Closest points on a box, which is three slabs in its own coordinates.
// Ericson, Real-Time Collision Detection, 5.1.3 and 5.1.4 for a point, and 5.3.3 for the slabs of a line.
#pragma once

#include <graze/kernels/nearest_linear.hpp>

namespace graze::detail {

/// How far a coordinate must move to lie within slab i.
template <class S, class Context>
inline S moveIntoSlab(const S& coordinate, const Box<S>& box, std::size_t i, Context& context) {
    const OnAxis figure{box.axes[i], box.center};
    if (context.atMost({Step::BelowSlab, i}, coordinate, box.low[i], figure)) {
        return box.low[i] - coordinate;
    }
    if (context.atMost({Step::AboveSlab, i}, box.high[i], coordinate, figure)) {
        return box.high[i] - coordinate;
    }
    return S(0);
}

/// The point of the box nearest the one with these coordinates.
template <class S>
FeaturePoint<S> clampedPoint(Vector<S> local, const Box<S>& box) {
    typename Box<S>::Sides sides{};
    for (std::size_t i = 0; i < 3; ++i) {
        sides[i] = static_cast<std::int8_t>(local[i] <= box.low[i] ? -1 : box.high[i] <= local[i] ? 1 : 0);
        if (sides[i] != 0) {
            local[i] = box.face(i, sides[i]);
        }
    }
    return {box.pointAt(local), box.featureOn(sides)};
}

template <class S, class Context>
Nearest<S> nearestInOrder(const FeaturePoint<S>& point, const Box<S>& box, Context& context) {
    const Vector<S> local = box.coordinates(point.point);
    const Vector<S> gap{moveIntoSlab(local.x, box, 0, context), moveIntoSlab(local.y, box, 1, context),
                        moveIntoSlab(local.z, box, 2, context)};
    const Nearest<S> pair{point, clampedPoint(local, box), box.vectorAt(gap),
                          box.worldSquared(lengthSquared(gap))};
    context.note(Step::PointToBox, Between{pair.a.point, pair.b.point}, pair.squared);
    return pair;
}

/// A line in a box's coordinates, and when it is inside each slab that it is not parallel to.
template <class S>
struct SlabCrossings {
    static constexpr std::size_t none = 3;

    Vector<S> origin{};
    Vector<S> direction{};
    std::array<int, 3> sense{}; ///< The sign of each component of direction.
    Vector<S> enter{};
    Vector<S> leave{};
    Vector<S> sideways{};        ///< The move into the slabs that the line is parallel to.
    std::size_t lastIn = none;   ///< The slab entered last.
    std::size_t firstOut = none; ///< The slab left first.
};

template <class S, class Context>
SlabCrossings<S> crossSlabs(const Linear<S>& line, const Box<S>& box, Context& context) {
    SlabCrossings<S> slabs{box.coordinates(line.origin)};
    slabs.direction = line.hasEnd ? box.coordinates(line.end) - slabs.origin : box.components(line.direction);
    for (std::size_t i = 0; i < 3; ++i) {
        const S& rate = slabs.direction[i];
        if (context.isZero({Step::ParallelToSlab, i}, rate,
                           Angle{line.direction, box.axes[i], line.origin})) {
            slabs.sideways[i] = moveIntoSlab(slabs.origin[i], box, i, context);
            continue;
        }
        slabs.sense[i] = context.less(rate, S(0)) ? -1 : 1;
        slabs.enter[i] = (box.face(i, -slabs.sense[i]) - slabs.origin[i]) / rate;
        slabs.leave[i] = (box.face(i, slabs.sense[i]) - slabs.origin[i]) / rate;
        context.note({Step::Slab, i}, OnLinear{line}, slabs.enter[i], slabs.leave[i]);
        if (slabs.lastIn == slabs.none || context.less(slabs.enter[slabs.lastIn], slabs.enter[i])) {
            slabs.lastIn = i;
        }
        if (slabs.firstOut == slabs.none || context.less(slabs.leave[i], slabs.leave[slabs.firstOut])) {
            slabs.firstOut = i;
        }
    }
    GRAZE_DETAIL_ASSERT((slabs.lastIn == slabs.none) == (slabs.firstOut == slabs.none));
    return slabs;
}

template <class S, class Context>
bool slabsOverlap(const SlabCrossings<S>& slabs, const Linear<S>& line, Context& context) {
    // One slab overlaps itself, which the filter could not tell if it had no thickness.
    return (!Context::records && slabs.lastIn == slabs.firstOut) ||
           context.atMost(Step::SlabsOverlap, slabs.enter[slabs.lastIn], slabs.leave[slabs.firstOut],
                          OnLinear{line});
}

/// The faces that a line is outside of. With the other axes left out they meet in a point, and the line
/// is nearest the box where it is nearest that point.
template <class S>
struct OutsideFaces {
    std::array<int, 3> sides{};
    Vector<S> toFaces{};
    Vector<S> direction{};

    void add(std::size_t i, int side, const SlabCrossings<S>& slabs, const Box<S>& box) {
        sides[i] = side;
        toFaces[i] = box.face(i, side) - slabs.origin[i];
        direction[i] = slabs.direction[i];
    }

    S nearestParameter() const { return parameterOf(toFaces, Linear<S>{{}, direction}); }
};

/// A line that leaves one slab before it enters another comes nearest between those two moments, so
/// outside both. The third slab counts too if the line is outside it there.
template <class S, class Context>
S passOutside(OutsideFaces<S>& faces, const SlabCrossings<S>& slabs, const Box<S>& box, Context& context) {
    faces.add(slabs.firstOut, slabs.sense[slabs.firstOut], slabs, box);
    const S t = faces.nearestParameter();
    const std::size_t third = 3 - slabs.lastIn - slabs.firstOut;
    const int sense = slabs.sense[third];
    if (sense != 0 && context.less(t, slabs.enter[third])) {
        faces.add(third, -sense, slabs, box);
    } else if (sense != 0 && context.less(slabs.leave[third], t)) {
        faces.add(third, sense, slabs, box);
    } else {
        return t;
    }
    return faces.nearestParameter();
}

template <class S, class Context>
Nearest<S> nearestInOrder(const Linear<S>& line, const Box<S>& box, Context& context) {
    const SlabCrossings<S> slabs = crossSlabs(line, box, context);
    if (slabs.lastIn == slabs.none) {
        return nearestInOrder(line.startPoint(), box, context);
    }
    OutsideFaces<S> faces;
    faces.add(slabs.lastIn, -slabs.sense[slabs.lastIn], slabs, box);
    const bool passesThrough = slabsOverlap(slabs, line, context);
    const S t = passesThrough ? slabs.enter[slabs.lastIn] : passOutside(faces, slabs, box, context);
    context.note(Step::NearestToFaces, OnLinear{line}, t);
    if (const auto end = endBefore(t, line, context)) {
        return nearestInOrder(*end, box, context);
    }

    Vector<S> local{};
    for (std::size_t i = 0; i < 3; ++i) {
        local[i] =
            faces.sides[i] != 0 ? box.face(i, faces.sides[i]) : slabs.origin[i] + slabs.direction[i] * t;
    }
    const Offset<S> gap = passesThrough ? Offset<S>{} : rejection(faces.toFaces, balanced(faces.direction));
    const Nearest<S> pair{line.innerPoint(t), clampedPoint(local, box),
                          box.vectorAt(gap.vector + slabs.sideways),
                          box.worldSquared(gap.squared + lengthSquared(slabs.sideways))};
    context.note(Step::LineToBox, Between{pair.a.point, pair.b.point}, pair.squared);
    return pair;
}

template <class S, class Context>
Nearest<S> nearestOfAligned(const Box<S>& a, const Box<S>& b, Context& context) {
    GRAZE_DETAIL_ASSERT(!a.rotated && !b.rotated);
    Vector<S> target{};
    Vector<S> gap{};
    for (std::size_t i = 0; i < 3; ++i) {
        const OnAxis figure{b.axes[i], b.center};
        target[i] = greater(a.low[i], b.low[i]);
        if (context.atMost({Step::BelowSlab, i}, a.high[i], b.low[i], figure)) {
            gap[i] = b.low[i] - a.high[i];
        } else if (context.atMost({Step::AboveSlab, i}, b.high[i], a.low[i], figure)) {
            gap[i] = b.high[i] - a.low[i];
        }
    }
    const Nearest<S> pair{clampedPoint(target, a), clampedPoint(target, b), gap, lengthSquared(gap)};
    context.note(Step::BoxToBox, Between{pair.a.point, pair.b.point}, pair.squared);
    return pair;
}

/// Two boxes always have a closest pair, or a shared point, on an edge of one of them.
template <class S, class Context>
Nearest<S> nearestInOrder(const Box<S>& a, const Box<S>& b, Context& context) {
    if (!a.rotated && !b.rotated) {
        return nearestOfAligned(a, b, context);
    }
    NearestEdge<S> edges;
    for (std::size_t i = 0; i < 2 * a.edgeCount; ++i) {
        const bool ofA = i < a.edgeCount;
        const Linear<S> edge = (ofA ? a : b).edge(i % a.edgeCount);
        const Branch branch(context, i);
        if (!ofA) {
            context.exchange();
        }
        context.narrow(Role::Mover, Part::BoxEdge, edge, i % a.edgeCount);
        noteChord({Step::BoxEdge, i}, edge, context);
        const Nearest<S> pair = nearestInOrder(edge, ofA ? b : a, context);
        edges.offer(ofA ? pair : flipped(pair), i, context);
    }
    return edges.best();
}

} // namespace graze::detail
