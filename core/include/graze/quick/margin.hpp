// Quick tests answer the common pairs without branching, in front of the kernels. Each computes a margin,
// a continuous function that is positive if the shapes meet and negative if they do not, and trusts its
// sign only beyond a bound on its rounding error. So a quick verdict is the exact one, or none.
// Such filters are described in Shewchuk, "Adaptive Precision Floating-Point Arithmetic and Fast Robust
// Geometric Predicates" (1997).
//
// The bounds all come from one rule. Expand the margin into monomials of the inputs' differences. If there
// are at most T terms, none larger than the scale, and each passes through at most R roundings, the error
// is at most T·R·u·scale to first order, where u is half an ulp of 1. Counting (T, R):
//
//     a difference of inputs   (1, 1)
//     x + y                    (Tx + Ty, max(Rx, Ry) + 1)
//     x·y                      (Tx·Ty, Rx + Ry + 1)
//     a component of x × y     (2·Tx·Ty, Rx + Ry + 2)
//     x·y for vectors          (3·Tx·Ty, Rx + Ry + 3)
//     min, max, abs            the larger counts
//
// A compiler that contracts only removes roundings. Every size that goes into a scale has a floor added,
// so an underflow costs far less than u·scale, and the scale has a ceiling, so that nothing overflowed.
#pragma once

#include <graze/kernels/rounding.hpp>
#include <graze/shapes.hpp>

#include <limits>
#include <optional>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

struct QuickVerdict {
    bool certain = false;
    bool meets = false;

    std::optional<bool> known() const { return certain ? std::optional(meets) : std::nullopt; }
};

/// u for a number type: float, double, or the exact library's pair of doubles.
template <class R>
inline constexpr RealOf<R> unitRoundoff = std::numeric_limits<R>::epsilon() / 2;

template <Rounded T>
inline constexpr T sizeFloor = powerOfTwo<T>(std::is_same_v<T, float> ? -12 : -100);

template <Rounded T>
inline constexpr T scaleCeiling = powerOfTwo<T>(std::is_same_v<T, float> ? 56 : 300);

/// x with its sign flipped if `sign` is negative.
template <Rounded T>
inline T signedBy(T x, T sign) {
    return x * std::copysign(T(1), sign);
}

/// max(x, 0), in a form that compilers do not turn into a branch. It rounds nothing.
template <class R>
inline R positivePart(const R& x) {
    return (x + magnitude(x)) * R(RealOf<R>(0.5));
}

template <class R, class T>
inline Vector<R> lifted(const Vec3<T>& v) {
    return {R(v.x), R(v.y), R(v.z)};
}

template <class R, class T>
inline Vector<R> displacement(const Vec3<T>& from, const Vec3<T>& to) {
    return lifted<R>(to) - lifted<R>(from);
}

template <class R, LinearShape L>
inline Vector<R> directionOf(const L& line) {
    if constexpr (requires { line.direction; }) {
        return lifted<R>(line.direction);
    } else {
        return displacement<R>(line.a, line.b);
    }
}

template <LinearShape L>
inline const Vec3<ScalarOf<L>>& originOf(const L& line) {
    if constexpr (requires { line.origin; }) {
        return line.origin;
    } else {
        return line.a;
    }
}

template <class L>
inline constexpr bool hasStart = !std::is_same_v<L, Line<ScalarOf<L>>>;

template <class L>
inline constexpr bool hasEnd = std::is_same_v<L, Segment<ScalarOf<L>>>;

template <class R, class... More>
inline R leastOf(const R& first, const More&... more) {
    R least = first;
    ((least = lesser(least, more)), ...);
    return least;
}

template <class R, class... More>
inline R greatestOf(const R& first, const More&... more) {
    R greatest = first;
    ((greatest = greater(greatest, more)), ...);
    return greatest;
}

template <class R>
inline R leastComponent(const Vector<R>& v) {
    return leastOf(v.x, v.y, v.z);
}

/// How far the range of some values stays from 0. It is negative if they lie on both sides.
template <class R, class... More>
inline R clearanceOf(const R& first, const More&... more) {
    return greater(leastOf(first, more...), -greatestOf(first, more...));
}

template <class R, class... More>
inline Vector<R> clearances(const Vector<R>& first, const More&... more) {
    return {clearanceOf(first.x, more.x...), clearanceOf(first.y, more.y...),
            clearanceOf(first.z, more.z...)};
}

/// A cross product with its terms added: for |d| and half extents, a box's half-widths along d × each axis.
template <class R>
inline Vector<R> crossOfMagnitudes(const Vector<R>& a, const Vector<R>& b) {
    return {a.y * b.z + a.z * b.y, a.z * b.x + a.x * b.z, a.x * b.y + a.y * b.x};
}

/// At least the magnitude of every component, and at least the floor.
template <class R, class... More>
inline RealOf<R> sizeOf(const Vector<R>& first, const More&... more) {
    const auto largest = [](const Vector<R>& v) {
        return largestMagnitude(Vector<RealOf<R>>{toReal(v.x), toReal(v.y), toReal(v.z)});
    };
    return greatestOf(largest(first), largest(more)...) + sizeFloor<RealOf<R>>;
}

/// The same for a squared length that is at hand.
template <class R>
inline RealOf<R> squaredSize(const R& squared) {
    return toReal(squared) + square(sizeFloor<RealOf<R>>);
}

/// Whether a value is too far from 0 for rounding to have changed its sign. One more rounding than was
/// counted covers the higher orders, the roundings of the scale, and underflow.
template <int Terms, int Roundings, class R>
inline bool isClear(const R& value, RealOf<R> scale) {
    constexpr RealOf<R> relativeError = Terms * (Roundings + 1) * unitRoundoff<R>;
    return magnitude(toReal(value)) > relativeError * scale && scale < scaleCeiling<RealOf<R>>;
}

template <int Terms, int Roundings, class R>
inline QuickVerdict judge(const R& margin, RealOf<R> scale) {
    return {isClear<Terms, Roundings>(margin, scale), toReal(margin) > 0};
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
