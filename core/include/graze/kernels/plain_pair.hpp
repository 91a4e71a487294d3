// The plain queries in the precision T, for typed shapes and AnyShape: a quick path, and then the kernels.
#pragma once

#include <graze/kernels/pair.hpp>
#include <graze/quick/distance.hpp>
#include <graze/quick/plain.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

template <class T, class A, class B>
inline Pair<T, A, B> plainPair(const A& a, const B& b) {
    return {a, b, plainVerdict(a, b).known()};
}

// What the quick paths leave to the kernels stays out of line, so that the quick paths can be inlined.

template <class T, class A, class B>
[[gnu::noinline]] bool intersectsByKernel(const A& a, const B& b) {
    SilentContext silent;
    return Pair<T, A, B>(a, b).sharePoint(silent);
}

template <class T, class A, class B>
[[gnu::noinline]] T distanceSquaredByKernel(const A& a, const B& b) {
    return plainPair<T>(a, b).distanceSquared();
}

template <class T, class A, class B>
inline bool plainIntersects(const A& a, const B& b) {
    const QuickVerdict quick = plainVerdict(a, b);
    return quick.certain ? quick.meets : intersectsByKernel<T>(a, b);
}

template <class T, class A, class B>
bool plainIntersects(const A& a, const B& b, T tolerance) {
    if (!(tolerance > 0)) {
        return plainIntersects<T>(a, b);
    }
    const std::optional<bool> known = plainVerdict(a, b).known();
    return known == true || Pair<T, A, B>(a, b, known).intersects(tolerance);
}

template <class T, class A, class B>
inline T plainDistanceSquared(const A& a, const B& b) {
    const T quick = visitBoth([](const auto& x, const auto& y) { return quickDistanceSquared(x, y); }, a, b);
    return quick >= 0 ? quick : distanceSquaredByKernel<T>(a, b);
}

template <class T, class A, class B>
std::optional<Hit<T>> plainFirstHit(const A& a, const B& b) {
    return plainIntersects<T>(a, b) ? Pair<T, A, B>(a, b, true).firstHit() : std::nullopt;
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
