// The plain verdict without the kernels, where it can be had.
//
// Mostly that is where a quick test is certain. But for the simplest pairs the kernel's own comparison
// fits on a line. It rounds as the kernel does, so it needs no error bound, only numbers that are in range.
#pragma once

#include <graze/quick/verdict.hpp>

namespace graze::detail {

/// Whether products of up to four squared lengths like this one stay in range.
template <class T>
inline bool isModerate(T squared) {
    constexpr T limit = powerOfTwo<T>(std::is_same_v<T, float> ? 20 : 200);
    return squared > 1 / limit && squared < limit;
}

template <class T>
inline bool isModerate(const Plane<T>& plane, const Vec3<T>& p) {
    return isModerate(lengthSquared(lifted<T>(plane.normal))) &&
           isModerate(lengthSquared(lifted<T>(p)) + square(plane.w));
}

template <class T, LinearShape L>
inline QuickVerdict roundedTest(const Point<T>& point, const L& line) {
    const Vector<T> w = displacement<T>(originOf(line), point.position);
    const Vector<T> d = directionOf<T>(line);
    T margin = -largestMagnitude(cross(w, d));
    if constexpr (hasStart<L>) {
        margin = lesser(margin, dot(w, d));
    }
    if constexpr (hasEnd<L>) {
        margin = lesser(margin, dot(displacement<T>(point.position, line.b), d));
    }
    return {isModerate(lengthSquared(d)) && isModerate(lengthSquared(w)), margin >= 0};
}

template <class T>
inline QuickVerdict roundedTest(const Point<T>& point, const Plane<T>& plane) {
    return {isModerate(plane, point.position), magnitude(heightOf<T>(point.position, plane)) <= 0};
}

template <class T>
inline QuickVerdict roundedTest(const Point<T>& point, const Sphere<T>& sphere) {
    const T squared = lengthSquared(displacement<T>(point.position, sphere.center));
    return {isModerate(squared), squared <= square(sphere.radius)};
}

template <class T>
inline QuickVerdict roundedTest(const Sphere<T>& a, const Sphere<T>& b) {
    return roundedTest(Point<T>{a.center}, Sphere<T>{b.center, a.radius + b.radius});
}

template <class T>
inline QuickVerdict roundedTest(const Plane<T>& plane, const Sphere<T>& sphere) {
    const T squared = square(heightOf<T>(sphere.center, plane));
    const T base = lengthSquared(lifted<T>(plane.normal));
    return {isModerate(squared) && isModerate(base), squared / base <= square(sphere.radius)};
}

template <Shape A, Shape B>
[[gnu::flatten]] inline QuickVerdict plainVerdict(const A& a, const B& b) {
    if constexpr (requires { roundedTest(a, b); }) {
        return roundedTest(a, b);
    } else if constexpr (requires { roundedTest(b, a); }) {
        return roundedTest(b, a);
    } else {
        return quickVerdict<ScalarOf<A>>(a, b);
    }
}

template <class T>
QuickVerdict plainVerdict(const AnyShape<T>& a, const AnyShape<T>& b) {
    return std::visit([](const auto& first, const auto& second) { return plainVerdict(first, second); }, a,
                      b);
}

} // namespace graze::detail
