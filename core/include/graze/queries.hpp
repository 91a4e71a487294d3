// The queries on any two typed shapes of one precision, computed in that precision.
#pragma once

#include <graze/kernels/answers.hpp>
#include <graze/quick/distance.hpp>
#include <graze/quick/plain.hpp>
#include <graze/results.hpp>
#include <graze/shapes.hpp>

#include <concepts>
#include <optional>

namespace graze {

/// A shape with the same number type as A.
template <class B, class A>
concept ShapeLike = Shape<B> && std::same_as<ScalarOf<A>, ScalarOf<B>>;

namespace detail {

/// Two typed shapes, ready for the kernels.
template <class A, class B>
struct TypedPair {
    using T = ScalarOf<A>;

    Units<T> units;
    decltype(units.bodyOf(std::declval<A>())) a;
    decltype(units.bodyOf(std::declval<B>())) b;
    QuickVerdict quick;
    SilentContext context;

    TypedPair(const A& first, const B& second)
        : units(first, second), a(units.bodyOf(first)), b(units.bodyOf(second)),
          quick(plainVerdict(first, second)) {}

    Proximity<T> proximity() { return proximityOf(a, b, quick.known(), context); }

    std::optional<Penetration<T>> penetration(bool planar) {
        const Proximity<T> found = proximity();
        if (!found.shared) {
            return std::nullopt;
        }
        return penetrationOf(minimumTranslation(a.core, b.core, found, planar, context), units);
    }
};

// What the quick paths leave to the kernels stays out of line, so that the quick paths can be inlined.

template <class A, class B>
[[gnu::noinline]] bool intersectsByKernel(const A& a, const B& b) {
    const Units<ScalarOf<A>> units(a, b);
    SilentContext context;
    return sharePoint(units.bodyOf(a), units.bodyOf(b), context);
}

template <class A, class B>
[[gnu::noinline]] ScalarOf<A> distanceSquaredByKernel(const A& a, const B& b) {
    TypedPair pair(a, b);
    return distanceSquaredOf(pair.proximity(), pair.units);
}

} // namespace detail

/// The least distance between them; 0 if they share a point.
template <Shape A, ShapeLike<A> B>
ScalarOf<A> distance(const A& a, const B& b) {
    detail::TypedPair pair(a, b);
    return pair.units.lengthOut(pair.proximity().distance());
}

/// The square of distance. It takes a root only for a sphere or capsule. Common pairs have a short
/// formula of their own, which may differ from closestPoints in the last digits.
template <Shape A, ShapeLike<A> B>
inline ScalarOf<A> distanceSquared(const A& a, const B& b) {
    const ScalarOf<A> quick = detail::quickDistanceSquared(a, b);
    return quick >= 0 ? quick : detail::distanceSquaredByKernel(a, b);
}

/// Whether they share a point. Touching counts.
template <Shape A, ShapeLike<A> B>
inline bool intersects(const A& a, const B& b) {
    const detail::QuickVerdict quick = detail::plainVerdict(a, b);
    return quick.certain ? quick.meets : detail::intersectsByKernel(a, b);
}

/// Whether they share a point or are at most `tolerance` apart.
template <Shape A, ShapeLike<A> B>
bool intersects(const A& a, const B& b, ScalarOf<A> tolerance) {
    if (!(tolerance > 0)) {
        return intersects(a, b);
    }
    detail::TypedPair pair(a, b);
    return detail::isWithinTolerance(pair.proximity(), pair.units.lengthIn(tolerance), pair.context);
}

template <Shape A, ShapeLike<A> B>
ClosestPoints<ScalarOf<A>> closestPoints(const A& a, const B& b) {
    detail::TypedPair pair(a, b);
    return detail::closestPointsOf(pair.proximity(), pair.units);
}

/// Where a line, ray or segment first meets b; empty on a miss.
template <LinearShape A, ShapeLike<A> B>
std::optional<Hit<ScalarOf<A>>> firstHit(const A& a, const B& b) {
    if (!intersects(a, b)) {
        return std::nullopt;
    }
    detail::TypedPair pair(a, b);
    return detail::hitOf(pair.a.core, pair.b, pair.units, pair.context);
}

/// The shortest move of b that parts them; empty if they share no point.
template <Shape A, ShapeLike<A> B>
std::optional<Penetration<ScalarOf<A>>> penetration(const A& a, const B& b) {
    return detail::TypedPair(a, b).penetration(false);
}

/// The same, for a move in z = 0. For a sphere or capsule it is the shortest if both shapes lie in one
/// plane of constant z; otherwise it parts them, but a shorter one may too.
template <Shape A, ShapeLike<A> B>
std::optional<Penetration<ScalarOf<A>>> penetration2D(const A& a, const B& b) {
    return detail::TypedPair(a, b).penetration(true);
}

/// What they share; empty if nothing.
template <Shape A, ShapeLike<A> B>
std::optional<Overlap<ScalarOf<A>>> overlap(const A& a, const B& b) {
    detail::TypedPair pair(a, b);
    const auto proximity = pair.proximity();
    if (!proximity.shared) {
        return std::nullopt;
    }
    return detail::overlapOf(pair.a, pair.b, proximity, pair.units);
}

template <class T>
PlaneSide<T> planeSide(const Point<T>& point, const Plane<T>& plane) {
    const detail::TypedPair pair(point, plane);
    return detail::planeSideOf(pair.a.core, pair.b.core, pair.units);
}

} // namespace graze
