// The detours that keep float and double accurate and in range. For other number types each is the
// plain formula. None changes what a kernel computes, only how it rounds.
// The expansions are those of Shewchuk, "Adaptive Precision Floating-Point Arithmetic and Fast Robust
// Geometric Predicates" (1997).
#pragma once

#include <graze/kernels/portable.hpp>
#include <graze/kernels/vector.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

namespace graze::detail {

template <Rounded S>
constexpr S powerOfTwo(int exponent) {
    S result = 1;
    for (int i = 0; i < exponent; ++i) {
        result *= 2;
    }
    for (int i = 0; i > exponent; --i) {
        result /= 2;
    }
    return result;
}

/// Stands for the exponent of 0: below that of every number, and safe to add and negate.
inline constexpr int noExponent = -10000;

/// The e with 2^e ≤ |x| < 2^(e+1).
template <Rounded S>
inline int exponentOf(S x) {
    using Limits = std::numeric_limits<S>;
    if (std::isnormal(x)) { // Read from the bits, as ilogb is a library call.
        using Bits = std::conditional_t<sizeof(S) == 4, std::uint32_t, std::uint64_t>;
        return static_cast<int>(std::bit_cast<Bits>(magnitude(x)) >> (Limits::digits - 1)) +
               Limits::min_exponent - 2;
    }
    return x == 0 || !std::isfinite(x) ? noExponent : std::ilogb(x);
}

/// x·2^exponent
template <Rounded S>
inline S shifted(S x, int exponent) {
    return exponent == 0 ? x : std::ldexp(x, exponent);
}

template <Rounded S>
inline Vector<S> shifted(const Vector<S>& v, int exponent) {
    return {shifted(v.x, exponent), shifted(v.y, exponent), shifted(v.z, exponent)};
}

/// The power of two to take out of a direction so that products with it stay in range; 0 if they do.
template <Rounded S>
inline int excessExponent(const Vector<S>& direction) {
    constexpr S limit = powerOfTwo<S>(std::is_same_v<S, float> ? 8 : 64);
    const S size = largestMagnitude(direction);
    return (size >= 1 / limit && size <= limit) || size == 0 ? 0 : exponentOf(size);
}

/// The same direction, at a moderate length.
template <class S>
inline Vector<S> balanced(const Vector<S>& direction) {
    if constexpr (Rounded<S>) {
        return shifted(direction, -excessExponent(direction));
    } else {
        return direction;
    }
}

/// ‖v‖, even where ‖v‖² is out of range.
template <class S>
S length(const Vector<S>& v) {
    if constexpr (Rounded<S>) {
        const int exponent = excessExponent(v);
        return shifted(root(lengthSquared(shifted(v, -exponent))), exponent);
    } else {
        return root(lengthSquared(v));
    }
}

template <class S>
Vector<S> normalized(const Vector<S>& v) {
    const Vector<S> direction = balanced(v);
    return direction / root(lengthSquared(direction));
}

/// Whether a parameter is so large that the point it names would overflow. Lines and planes that meet
/// only there are parallel to far less than one rounding, and are treated as parallel.
template <class S>
bool isOutOfRange(const S& t) {
    if constexpr (Rounded<S>) {
        constexpr S limit = powerOfTwo<S>(std::numeric_limits<S>::max_exponent * 3 / 4);
        return !(magnitude(t) < limit);
    } else {
        return false;
    }
}

/// a·b − c·d to within two roundings of the result, so 0 only if it is 0 (Kahan's method).
template <class S>
S differenceOfProducts(const S& a, const S& b, const S& c, const S& d) {
    if constexpr (Rounded<S>) {
        const S product = c * d;
        return fused(a, b, -product) + fused(-c, d, product);
    } else {
        return a * b - c * d;
    }
}

/// a × b with a direction that is right however nearly parallel a and b are.
template <class S>
inline Vector<S> accurateCross(const Vector<S>& a, const Vector<S>& b) {
    const Vector<S> plain = cross(a, b);
    if constexpr (Rounded<S>) {
        // fma is a library call in most builds, so it waits until the products cancel.
        if (4 * largestMagnitude(plain) < largestMagnitude(a) * largestMagnitude(b)) {
            return {differenceOfProducts(a.y, b.z, a.z, b.y), differenceOfProducts(a.z, b.x, a.x, b.z),
                    differenceOfProducts(a.x, b.y, a.y, b.x)};
        }
    }
    return plain;
}

/// a·b + c from an expansion: seven numbers that do not overlap and whose sum is exact.
template <Rounded S>
S expandedDot(const Vector<S>& a, const Vector<S>& b, S c) {
    std::array<S, 7> parts{c};
    for (std::size_t count = 1; count < parts.size(); ++count) {
        const std::size_t i = (count - 1) / 2;
        const S product = a[i] * b[i];
        S carry = count % 2 == 1 ? product : fused(a[i], b[i], -product);
        for (std::size_t k = 0; k < count; ++k) {
            const S sum = carry + parts[k];
            const S taken = sum - carry;
            parts[k] = (carry - (sum - taken)) + (parts[k] - taken);
            carry = sum;
        }
        parts[count] = carry;
    }
    return parts[0] + parts[1] + parts[2] + parts[3] + parts[4] + parts[5] + parts[6];
}

/// a·b + c with the right sign, and 0 only if it is 0. A parallel line must not meet its plane.
template <class S>
inline S accurateDot(const Vector<S>& a, const Vector<S>& b, const S& c = {}) {
    const S plain = dot(a, b) + c;
    if constexpr (Rounded<S>) {
        if (1024 * magnitude(plain) < magnitude(a.x * b.x) + magnitude(a.y * b.y) + magnitude(a.z * b.z)) {
            return expandedDot(a, b, c);
        }
    }
    return plain;
}

} // namespace graze::detail
