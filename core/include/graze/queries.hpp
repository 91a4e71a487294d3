// The queries on any two typed shapes of one precision, computed in that precision.
#pragma once

#include <graze/kernels/plain_pair.hpp>
#include <graze/results.hpp>
#include <graze/shapes.hpp>

#include <concepts>
#include <optional>

namespace graze {

/// A shape with the same number type as A.
template <class B, class A>
concept ShapeLike = Shape<B> && std::same_as<ScalarOf<A>, ScalarOf<B>>;

/// The least distance between them; 0 if they share a point.
template <Shape A, ShapeLike<A> B>
ScalarOf<A> distance(const A& a, const B& b) {
    return detail::plainPair<ScalarOf<A>>(a, b).distance();
}

/// The square of distance. It takes a root only for a sphere or capsule. Common pairs have a short
/// formula of their own, which may differ from closestPoints in the last digits.
template <Shape A, ShapeLike<A> B>
inline ScalarOf<A> distanceSquared(const A& a, const B& b) {
    return detail::plainDistanceSquared<ScalarOf<A>>(a, b);
}

/// Whether they share a point. Touching counts.
template <Shape A, ShapeLike<A> B>
inline bool intersects(const A& a, const B& b) {
    return detail::plainIntersects<ScalarOf<A>>(a, b);
}

/// Whether they share a point or are at most `tolerance` apart.
template <Shape A, ShapeLike<A> B>
bool intersects(const A& a, const B& b, ScalarOf<A> tolerance) {
    return detail::plainIntersects<ScalarOf<A>>(a, b, tolerance);
}

template <Shape A, ShapeLike<A> B>
ClosestPoints<ScalarOf<A>> closestPoints(const A& a, const B& b) {
    return detail::plainPair<ScalarOf<A>>(a, b).closestPoints();
}

/// Where a line, ray or segment first meets b; empty on a miss.
template <LinearShape A, ShapeLike<A> B>
std::optional<Hit<ScalarOf<A>>> firstHit(const A& a, const B& b) {
    return detail::plainFirstHit<ScalarOf<A>>(a, b);
}

/// The shortest move of b that parts them; empty if they share no point.
template <Shape A, ShapeLike<A> B>
std::optional<Penetration<ScalarOf<A>>> penetration(const A& a, const B& b) {
    return detail::plainPair<ScalarOf<A>>(a, b).penetration(false);
}

/// The same, for a move in z = 0. For a sphere or capsule it is the shortest if both shapes lie in one
/// plane of constant z; otherwise it parts them, but a shorter one may too.
template <Shape A, ShapeLike<A> B>
std::optional<Penetration<ScalarOf<A>>> penetration2D(const A& a, const B& b) {
    return detail::plainPair<ScalarOf<A>>(a, b).penetration(true);
}

/// What they share; empty if nothing.
template <Shape A, ShapeLike<A> B>
std::optional<Overlap<ScalarOf<A>>> overlap(const A& a, const B& b) {
    return detail::plainPair<ScalarOf<A>>(a, b).overlap();
}

template <class T>
PlaneSide<T> planeSide(const Point<T>& point, const Plane<T>& plane) {
    return *detail::Pair<T, Point<T>, Plane<T>>(point, plane).planeSide();
}

} // namespace graze
