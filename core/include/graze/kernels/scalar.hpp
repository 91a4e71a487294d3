// What the kernels ask of a number type beyond + − × ÷, for float and double. The filter's and the
// exact number types supply the same functions themselves.
#pragma once

#include <graze/config.hpp>

#include <cmath>
#include <type_traits>

namespace graze::detail {

/// float or double, whose every operation rounds.
template <class S>
concept Rounded = std::is_same_v<S, float> || std::is_same_v<S, double>;

/// The type in which answers computed in S are given.
template <class S>
using RealOf = std::conditional_t<Rounded<S>, S, double>;

template <Rounded S>
S lesser(S a, S b) {
    return a < b ? a : b;
}

template <Rounded S>
S greater(S a, S b) {
    return a > b ? a : b;
}

template <Rounded S>
S magnitude(S x) {
    return std::abs(x);
}

template <Rounded S>
S root(S x) {
    return std::sqrt(x);
}

/// a + b·√c
template <Rounded S>
S plusRoot(S a, S b, S c) {
    return a + b * std::sqrt(c);
}

template <Rounded S>
S toReal(S x) {
    return x;
}

template <class S>
constexpr S square(const S& x) {
    return x * x;
}

} // namespace graze::detail
