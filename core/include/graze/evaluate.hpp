// The queries on shapes whose kinds are known only at run time. Each call compiles the kernels of every
// pair, so keep such calls in one source file, or use <graze/precompiled.hpp>.
#pragma once

#include <graze/kernels/plain_pair.hpp>
#include <graze/results.hpp>
#include <graze/shapes.hpp>

#include <optional>
#include <type_traits>

namespace graze {

/// Every query's answer for one pair.
template <class T>
Answers<T> evaluate(const AnyShape<T>& a, const AnyShape<T>& b, const QueryOptions<T>& options = {}) {
    return detail::plainPair<T>(a, b).answers(options);
}

template <class T>
bool intersects(const AnyShape<T>& a, const AnyShape<T>& b, std::type_identity_t<T> tolerance = 0) {
    return detail::plainIntersects<T>(a, b, tolerance);
}

template <class T>
ClosestPoints<T> closestPoints(const AnyShape<T>& a, const AnyShape<T>& b) {
    return detail::plainPair<T>(a, b).closestPoints();
}

template <class T>
T distance(const AnyShape<T>& a, const AnyShape<T>& b) {
    return detail::plainPair<T>(a, b).distance();
}

template <class T>
T distanceSquared(const AnyShape<T>& a, const AnyShape<T>& b) {
    return detail::plainDistanceSquared<T>(a, b);
}

/// Empty on a miss, and when a is not a line, ray or segment.
template <class T>
std::optional<Hit<T>> firstHit(const AnyShape<T>& a, const AnyShape<T>& b) {
    return detail::plainFirstHit<T>(a, b);
}

template <class T>
std::optional<Penetration<T>> penetration(const AnyShape<T>& a, const AnyShape<T>& b) {
    return detail::plainPair<T>(a, b).penetration(false);
}

template <class T>
std::optional<Penetration<T>> penetration2D(const AnyShape<T>& a, const AnyShape<T>& b) {
    return detail::plainPair<T>(a, b).penetration(true);
}

template <class T>
std::optional<Overlap<T>> overlap(const AnyShape<T>& a, const AnyShape<T>& b) {
    return detail::plainPair<T>(a, b).overlap();
}

} // namespace graze
