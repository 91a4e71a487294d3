// The verdict and the distance of two bodies, from the closest points of their cores.
#pragma once

#include <graze/kernels/axes.hpp>
#include <graze/kernels/nearest_box.hpp>
#include <graze/kernels/nearest_triangle.hpp>

#include <limits>

namespace graze::detail {

/// In these pairs an edge of one can run along the rim of the other while the two overlap deeply. Every
/// candidate for the distance may then round to more than 0, so the verdict comes from separating axes.
template <class A, class B>
inline constexpr bool decidedByAxes =
    (isCore<A, Box> && isCore<B, Box>) || (isCore<B, TriangleCore> && !isCore<A, FeaturePoint>);

/// Whether the square of a gap has lost digits to underflow, so that only the gap itself can be trusted.
template <class S>
bool hasUnderflowed(const Nearest<S>& cores) {
    if constexpr (Rounded<S>) {
        return cores.squared < (std::numeric_limits<S>::min)() / square(std::numeric_limits<S>::epsilon());
    } else {
        return false;
    }
}

/// The distance of the cores less the radii, which is negative for a depth.
template <class S>
S clearance(const Nearest<S>& cores, const S& reach) {
    return hasUnderflowed(cores) ? length(cores.gap) - reach : plusRoot(-reach, S(1), cores.squared);
}

template <class S, class Context>
bool isWithinReach(const Nearest<S>& cores, const S& reach, Context& context) {
    const bool within = context.atMost(Step::WithinReach, cores.squared, square(reach),
                                       Between{cores.a.point, cores.b.point});
    if constexpr (Rounded<S>) {
        if (hasUnderflowed(cores)) {
            return clearance(cores, reach) <= 0;
        }
    }
    return within;
}

/// Whether two bodies, in order of rank, share a point. `cores` gives their cores' closest points.
template <class A, class B, class Cores, class Context>
bool sharePoint(const Body<A>& a, const Body<B>& b, const Cores& cores, Context& context) {
    static_assert(A::rank <= B::rank);
    if constexpr (decidedByAxes<A, B>) {
        if (context.isZero(a.radius)) {
            return !areSeparated(a.core, b.core, context);
        }
    }
    return isWithinReach(cores(), a.radius + b.radius, context);
}

template <class A, class B, class Context>
bool sharePoint(const Body<A>& a, const Body<B>& b, Context& context) {
    if constexpr (A::rank > B::rank) {
        return sharePoint(b, a, context);
    } else {
        return sharePoint(a, b, [&] { return nearestInOrder(a.core, b.core, context); }, context);
    }
}

template <class S>
struct Proximity {
    Nearest<S> cores;
    S radiusA;
    S radiusB;
    bool shared;  ///< They share a point.
    bool trustsB; ///< b's core is the simpler, so its point has met fewer roundings.

    S reach() const { return radiusA + radiusB; }
    S distance() const { return shared ? S(0) : greater(clearance(cores, reach()), S(0)); }
};

/// `known` is the verdict, if a quick test has settled it.
template <class A, class B, class Context>
Proximity<typename A::Scalar> proximityOf(const Body<A>& a, const Body<B>& b, std::optional<bool> known,
                                          Context& context) {
    constexpr bool swapped = A::rank > B::rank;
    context.begin(Stage::Closest, swapped);
    const auto cores = nearest(a.core, b.core, context);
    const auto found = [&]() -> const auto& { return cores; };
    context.begin(Stage::Verdict, swapped);
    if constexpr (swapped) {
        return {cores, a.radius, b.radius, known ? *known : sharePoint(b, a, found, context), true};
    } else {
        return {cores, a.radius, b.radius, known ? *known : sharePoint(a, b, found, context), false};
    }
}

/// Whether bodies that share no point are at most `tolerance` apart.
template <class S, class Context>
bool isWithinTolerance(const Proximity<S>& proximity, const S& tolerance, Context& context) {
    const Across figure{proximity.cores.a.point, proximity.cores.b.point};
    if constexpr (Rounded<S>) {
        // The same rounding as distance, so that a pair is always within its own distance.
        return context.atMost(Step::WithinTolerance, proximity.distance(), tolerance, figure);
    } else if constexpr (Context::records) {
        SilentContext silent;
        const bool within = isWithinTolerance(proximity, tolerance, silent);
        context.decided(Step::WithinTolerance, Relation::AtMost, within, figure, proximity.distance(),
                        tolerance);
        return within;
    } else {
        return isWithinReach(proximity.cores, proximity.reach() + tolerance, context);
    }
}

/// A point in both bodies: it divides the cores' gap as the radii do.
template <class S>
Vector<S> commonPoint(const Proximity<S>& proximity) {
    const bool roundA = S(0) < proximity.radiusA;
    const bool roundB = S(0) < proximity.radiusB;
    if (roundA && roundB) {
        return proximity.cores.a.point + proximity.cores.gap * (proximity.radiusA / proximity.reach());
    }
    return roundA || (!roundB && proximity.trustsB) ? proximity.cores.b.point : proximity.cores.a.point;
}

/// The point `radius` from `from` in a direction.
template <class S>
Vector<S> stepTowards(const Vector<S>& from, const Vector<S>& direction, const S& radius) {
    if (radius == S(0) || isZero(direction)) {
        return from;
    }
    const Vector<S> u = balanced(direction);
    const S squared = lengthSquared(u);
    const Vector<S> factor = u * radius / squared;
    return {plusRoot(from.x, factor.x, squared), plusRoot(from.y, factor.y, squared),
            plusRoot(from.z, factor.z, squared)};
}

/// The closest points of the bodies themselves.
template <class S>
std::array<FeaturePoint<S>, 2> closestSurfacePoints(const Proximity<S>& proximity) {
    const Nearest<S>& cores = proximity.cores;
    if (!proximity.shared) {
        return {{{stepTowards(cores.a.point, cores.gap, proximity.radiusA), cores.a.feature},
                 {stepTowards(cores.b.point, -cores.gap, proximity.radiusB), cores.b.feature}}};
    }
    const bool deep = cores.squared < square(proximity.reach());
    const Vector<S> point = commonPoint(proximity);
    return {{{point, deep && S(0) < proximity.radiusA ? Feature{} : cores.a.feature},
             {point, deep && S(0) < proximity.radiusB ? Feature{} : cores.b.feature}}};
}

} // namespace graze::detail
