// Quick tests of the pairs whose verdict hangs on a value being exactly 0, such as a point and a line.
//
// A bound can show only that such a value is not 0. But the inputs that make it 0 are mostly short
// numbers, such as small integers. If they are short enough nothing rounds, and 0 means 0.
#pragma once

#include <graze/quick/plane.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// Whether polynomials of this degree, with up to 32 terms in differences of at most `size`, are exact.
///
/// (x + pivot) − pivot is always a multiple of g = ulp(pivot)/2, and g > pivot·2^−(digits + 1). So if that
/// leaves every input as it is, every difference is a multiple of g, and less than 2^bits times g.
template <int Degree, class T, class... Inputs>
inline bool isOnGrid(T size, const Inputs&... inputs) {
    constexpr int digits = std::numeric_limits<T>::digits;
    constexpr int bits = (digits - 5) / Degree;
    constexpr T lift = powerOfTwo<T>(digits + 1 - bits);
    constexpr T largest = 1 / sizeFloor<T>;
    const T pivot = size * lift;
    const auto off = [pivot](T x) { return magnitude((x + pivot) - pivot - x); };
    return ((off(inputs.x) + off(inputs.y) + off(inputs.z)) + ...) == 0 && size < largest;
}

template <LinearShape L>
inline const Vec3<ScalarOf<L>>& secondInputOf(const L& line) {
    if constexpr (hasEnd<L>) {
        return line.b;
    } else {
        return line.direction;
    }
}

/// Whether numerator/denominator, with the latter positive, is in the range of t of an L.
template <LinearShape L, class T>
inline T marginOfRange(T numerator, T denominator) {
    return hasEnd<L> ? lesser(numerator, denominator - numerator) : hasStart<L> ? numerator : denominator;
}

/// For v parallel to n, its length along n in the measure that gives n the sum of its magnitudes.
template <class T>
inline T signedSum(const Vector<T>& v, const Vector<T>& n) {
    return signedBy(v.x, n.x) + signedBy(v.y, n.y) + signedBy(v.z, n.z);
}

inline constexpr QuickVerdict certainMiss{true, false};
inline constexpr QuickVerdict certainHit{true, true};

template <class R, class T>
inline QuickVerdict quickTest(const Point<T>& a, const Point<T>& b) {
    const Vector<T> w = displacement<T>(a.position, b.position);
    return {true, magnitude(w.x) + magnitude(w.y) + magnitude(w.z) <= 0};
}

/// w × d is (2, 4).
template <class R, class T, LinearShape L>
inline QuickVerdict quickTest(const Point<T>& point, const L& line) {
    const Vector<R> w = displacement<R>(originOf(line), point.position);
    const Vector<R> d = directionOf<R>(line);
    const T size = sizeOf(w, d);
    const R residual = largestMagnitude(cross(w, d));
    if (isClear<2, 4>(residual, size * size)) {
        return certainMiss;
    }
    if constexpr (Rounded<R>) {
        const T base = lengthSquared(d);
        return {base > 0 && isOnGrid<2>(size, point.position, originOf(line), secondInputOf(line)),
                residual == 0 && marginOfRange<L>(dot(w, d), base) >= 0};
    }
    return {};
}

template <class R, class T>
inline QuickVerdict quickTest(const Point<T>& point, const Plane<T>& plane) {
    const R height = heightOf<R>(point.position, plane);
    const T size = sizeOf(lifted<T>(point.position), lifted<T>(plane.normal));
    if (isClear<3, 3>(height, size * size)) {
        return certainMiss;
    }
    return {isOnGrid<2>(size, point.position, plane.normal), toReal(height) == 0};
}

/// n·w is a volume, (6, 8). In the plane, the point splits the triangle into three whose normals sum to n.
template <class R, class T>
inline QuickVerdict quickTest(const Point<T>& point, const Triangle<T>& t) {
    const Vector<R> ab = displacement<R>(t.a, t.b);
    const Vector<R> ac = displacement<R>(t.a, t.c);
    const Vector<R> w = displacement<R>(t.a, point.position);
    const Vector<R> n = cross(ab, ac);
    const R residual = dot(n, w);
    const T size = sizeOf(ab, ac, w);
    if (isClear<6, 8>(residual, size * size * size)) {
        return certainMiss;
    }
    if constexpr (Rounded<R>) {
        const T area = signedSum(n, n);
        const T u = signedSum(cross(w, ac), n);
        const T v = signedSum(cross(ab, w), n);
        return {area > 0 && isOnGrid<3>(size, point.position, t.a, t.b, t.c),
                residual == 0 && leastOf(u, v, area - u - v) >= 0};
    }
    return {};
}

/// w·n is a volume, (6, 8). Lines in one plane cross where s·n = w × d₂ and t·n = w × d₁.
template <class R, LinearShape A, LinearShape B>
inline QuickVerdict quickTest(const A& a, const B& b) {
    const Vector<R> w = displacement<R>(originOf(a), originOf(b));
    const Vector<R> first = directionOf<R>(a);
    const Vector<R> second = directionOf<R>(b);
    const Vector<R> n = cross(first, second);
    const R residual = dot(w, n);
    const auto size = sizeOf(w, first, second);
    if (isClear<6, 8>(residual, size * size * size)) {
        return certainMiss;
    }
    if constexpr (Rounded<R>) {
        const R area = signedSum(n, n);
        const R margin = lesser(marginOfRange<A>(signedSum(cross(w, second), n), area),
                                marginOfRange<B>(signedSum(cross(w, first), n), area));
        return {area > 0 && isOnGrid<3>(size, originOf(a), secondInputOf(a), originOf(b), secondInputOf(b)),
                residual == 0 && margin >= 0};
    }
    return {};
}

/// They meet unless n·d, which is (3, 3), is 0 and the origin is off the plane.
template <class R, class T>
inline QuickVerdict quickTest(const Line<T>& line, const Plane<T>& plane) {
    const R rate = dot(lifted<R>(plane.normal), lifted<R>(line.direction));
    const T size = sizeOf(lifted<T>(plane.normal), lifted<T>(line.direction), lifted<T>(line.origin));
    if (isClear<3, 3>(rate, size * size)) {
        return certainHit;
    }
    return {isOnGrid<2>(size, plane.normal, line.direction) && toReal(rate) == 0 &&
                isClear<3, 3>(heightOf<R>(line.origin, plane), size * size),
            false};
}

/// They meet if n₁ × n₂ is not 0. If it is, they are apart if w₂·n₁ − w₁·n₂ is not 0. Both are (2, 2).
template <class R, class T>
inline QuickVerdict quickTest(const Plane<T>& a, const Plane<T>& b) {
    const Vector<R> first = lifted<R>(a.normal);
    const Vector<R> second = lifted<R>(b.normal);
    const R sine = largestMagnitude(cross(first, second));
    const T size = sizeOf(first, second);
    if (isClear<2, 2>(sine, size * size)) {
        return certainHit;
    }
    const R offset = largestMagnitude(first * R(b.w) - second * R(a.w));
    const T reach = magnitude(a.w) + magnitude(b.w) + sizeFloor<T>;
    return {isOnGrid<2>(size, a.normal, b.normal) && toReal(sine) == 0 && isClear<2, 2>(offset, size * reach),
            false};
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
