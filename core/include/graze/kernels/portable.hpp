// Functions that C libraries round differently, or wrongly. With these an answer has the same bits on every
// system.
#pragma once

#include <graze/kernels/scalar.hpp>

#include <array>
#include <cmath>

namespace graze::detail {

/// a·b + c with one rounding, through a type whose products of two S are exact.
template <class Wide, Rounded S>
S fusedThrough(S a, S b, S c) {
    const Wide product = Wide(a) * Wide(b);
    const Wide sum = product + Wide(c);
    const auto nearest = static_cast<S>(sum);
    // Rounding twice errs only if the sum has landed halfway between two S. What it lost then tells the side.
    const Wide other = sum + (sum - Wide(nearest));
    if (other == sum || !std::isfinite(nearest) || Wide(static_cast<S>(other)) != other) {
        return nearest;
    }
    const Wide taken = sum - product;
    const Wide lost = (product - (sum - taken)) + (Wide(c) - taken);
    return lost != 0 && (lost > 0) == (other > sum) ? static_cast<S>(other) : nearest;
}

/// std::fma. MinGW's own rounds more than once, which would make exact signs wrong.
template <Rounded S>
S fused(S a, S b, std::type_identity_t<S> c) {
#if defined(__MINGW32__) && defined(__SIZEOF_FLOAT128__)
    __extension__ using Wide = std::conditional_t<std::is_same_v<S, float>, double, __float128>;
    return fusedThrough<Wide>(a, b, c);
#else
    return std::fma(a, b, c);
#endif
}

/// Each is within two ulps for angles up to 2^20, by Taylor's series around the nearest quarter turn.
inline std::array<double, 2> cosineAndSine(double angle) {
    constexpr std::array quarterTurn{0x1.921fb54442d18p0, 0x1.1a62633145c07p-54, -0x1.f1976b7ed8fbcp-110};
    double rest = magnitude(angle) < 0x1p40 ? angle : std::remainder(angle, 4 * quarterTurn[0]);
    const double quarters = std::floor(rest / quarterTurn[0] + 0.5);
    for (const double part : quarterTurn) {
        rest = fused(-quarters, part, rest);
    }
    double cosine = 1;
    double sine = 1;
    for (int n = 18; n > 2; n -= 2) {
        cosine = 1 - cosine * (rest * rest) / (n * (n - 1));
        sine = 1 - sine * (rest * rest) / (n * (n + 1));
    }
    cosine = 1 - cosine * (rest * rest) / 2;
    sine = rest - rest * (sine * (rest * rest) / 6);
    const double quadrant = quarters - 4 * std::floor(quarters / 4);
    const double side = quadrant < 2 ? 1 : -1;
    return quadrant == 0 || quadrant == 2 ? std::array{side * cosine, side * sine}
                                          : std::array{-side * sine, side * cosine};
}

} // namespace graze::detail
