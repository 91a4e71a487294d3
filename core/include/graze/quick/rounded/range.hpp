// Rounded tests give the kernels' own verdict, for input too near contact for a quick test.
//
// Each does its kernel's arithmetic in the same order, so it rounds alike and needs no error bound. It is
// faster because it leaves out the closest points, the features, the scaling and most branches. Without
// scaling it is certain only of numbers that are in range. tests/core/rounded_test.cpp holds the two equal.
#pragma once

#include <graze/quick/margin.hpp>

#include <concepts>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

template <class T>
inline constexpr T moderateLimit = powerOfTwo<T>(std::is_same_v<T, float> ? 20 : 200);

/// Whether products of up to four squared lengths like these stay in range.
template <Rounded T, std::same_as<T>... More>
inline bool isModerate(T squared, More... more) {
    return leastOf(squared, more...) > 1 / moderateLimit<T> && (squared + ... + more) < moderateLimit<T>;
}

/// The same for the offset from one shape to another, which may be as short as a rounding of `from`.
template <class T>
inline bool isModerateOffset(const Vector<T>& offset, const Vec3<T>& from) {
    const T squared = lengthSquared(offset);
    return squared < moderateLimit<T> && squared + lengthSquared(lifted<T>(from)) > 1 / moderateLimit<T>;
}

// Near contact each condition is a coin toss. These evaluate them all, where && and || would branch.

template <std::same_as<bool>... Conditions>
inline bool allOf(Conditions... conditions) {
    return (static_cast<unsigned>(conditions) & ...) != 0;
}

template <std::same_as<bool>... Conditions>
inline bool anyOf(Conditions... conditions) {
    return (static_cast<unsigned>(conditions) | ...) != 0;
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
