// Rounded tests that follow kernels/nearest_plane.hpp.
#pragma once

#include <graze/quick/plane.hpp>
#include <graze/quick/rounded/range.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

template <class T, class... Points>
inline bool isModerate(const Plane<T>& plane, const Points&... points) {
    return isModerate(lengthSquared(lifted<T>(plane.normal)),
                      (lengthSquared(lifted<T>(points)) + ...) + square(plane.w));
}

template <class T>
inline QuickVerdict roundedTest(const Point<T>& point, const Plane<T>& plane) {
    return {isModerate(plane, point.position), magnitude(heightOf<T>(point.position, plane)) <= 0};
}

template <class T>
inline QuickVerdict roundedTest(const Plane<T>& plane, const Sphere<T>& sphere) {
    const T squared = square(heightOf<T>(sphere.center, plane));
    const T base = lengthSquared(lifted<T>(plane.normal));
    return {isModerate(squared, base), squared / base <= square(sphere.radius)};
}

/// For a chord between two heights: an end is at 0, or the crossing start/(start − end) is between 0 and 1.
template <class T>
inline bool crossesPlane(T start, T end) {
    const T depth = signedBy(end - start, -start) - magnitude(start);
    return anyOf(lesser(magnitude(start), magnitude(end)) <= 0, depth > 0);
}

template <class T>
inline QuickVerdict roundedTest(const Segment<T>& s, const Plane<T>& plane) {
    return {isModerate(plane, s.a, s.b), crossesPlane(heightOf<T>(s.a, plane), heightOf<T>(s.b, plane))};
}

template <class T>
inline QuickVerdict roundedTest(const Triangle<T>& t, const Plane<T>& plane) {
    const T a = heightOf<T>(t.a, plane);
    const T b = heightOf<T>(t.b, plane);
    const T c = heightOf<T>(t.c, plane);
    return {isModerate(plane, t.a, t.b, t.c), crossesPlane(leastOf(a, b, c), greatestOf(a, b, c))};
}

template <class T>
inline QuickVerdict roundedTest(const Aabb<T>& box, const Plane<T>& plane) {
    const auto [lowest, highest] = heightsOf<T>(box, plane);
    return {isModerate(plane, box.min, box.max), crossesPlane(lowest, highest)};
}

/// For endless shapes the kernel finds exact signs. This finds them sooner, or gives 0 if it is unsure:
/// a·b + c as if in twice the precision, which is off by at most (4u)² of the terms' magnitudes (Dot2 in
/// Ogita, Rump and Oishi, "Accurate Sum and Dot Product", 2005).
template <class T>
inline T compensatedDot(const Vector<T>& a, const Vector<T>& b, T c) {
    T sum = c;
    T lost = 0;
    const auto add = [&](T x, T y) {
        const T product = x * y;
        const T next = sum + product;
        const T taken = next - sum;
        lost += ((sum - (next - taken)) + (product - taken)) + fused(x, y, -product);
        sum = next;
    };
    add(a.x, b.x);
    add(a.y, b.y);
    add(a.z, b.z);
    const T terms = 3 * sizeOf(a) * sizeOf(b) + magnitude(c);
    return magnitude(sum + lost) > 32 * square(unitRoundoff<T>) * terms ? sum + lost : 0;
}

template <class T>
inline QuickVerdict roundedTest(const Line<T>& line, const Plane<T>& plane) {
    const Vector<T> n = lifted<T>(plane.normal);
    const Vector<T> d = lifted<T>(line.direction);
    return {isModerate(lengthSquared(n), lengthSquared(d)) && compensatedDot(n, d, T(0)) != 0, true};
}

/// A ray that leads away from the plane still meets it if its origin's height rounds to 0.
template <class T>
inline QuickVerdict roundedTest(const Ray<T>& ray, const Plane<T>& plane) {
    const Vector<T> n = lifted<T>(plane.normal);
    const Vector<T> d = lifted<T>(ray.direction);
    const T rate = dot(n, d);
    const T height = magnitude(heightOf<T>(ray.origin, plane));
    const T start = signedBy(compensatedDot(n, lifted<T>(ray.origin), plane.w), rate);
    const bool inRange = isModerate(plane, ray.origin) && isClear<3, 3>(rate, sizeOf(n) * sizeOf(d));
    return {inRange && anyOf(height <= 0, magnitude(start) > 0), anyOf(height <= 0, start < 0)};
}

/// The threshold keeps their common line within range.
template <class T>
inline QuickVerdict roundedTest(const Plane<T>& a, const Plane<T>& b) {
    const Vector<T> m = lifted<T>(a.normal);
    const Vector<T> n = lifted<T>(b.normal);
    const T mm = lengthSquared(m);
    const T nn = lengthSquared(n);
    const T threshold = square(unitRoundoff<T>) * (mm + nn);
    const auto differ = [threshold](T p, T q, T r, T s) {
        return magnitude(differenceOfProducts(p, q, r, s)) > threshold;
    };
    return {isModerate(mm, nn) &&
                (differ(m.y, n.z, m.z, n.y) || differ(m.z, n.x, m.x, n.z) || differ(m.x, n.y, m.y, n.x)),
            true};
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
