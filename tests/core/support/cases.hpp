// Seeded pairs of shapes, in the families on which geometry code tends to fail.
#pragma once

#include <graze/shapes.hpp>

#include <array>
#include <cstddef>
#include <string>
#include <vector>

namespace graze::test {

enum class Family {
    General,  ///< Nothing special.
    Grid,     ///< Small integers and -0: exact contacts, parallels and collapsed shapes.
    Nudged,   ///< Grid, with numbers moved by a few ulps.
    Turned,   ///< Grid, turned as a whole, so that rounding spoils every coincidence.
    Shared,   ///< Both are drawn from the same few points and numbers.
    Touching, ///< Slid into contact.
    Thin,     ///< Squeezed towards a plane or a line: slivers and nearly parallel pairs.
    Uneven,   ///< One is many times smaller than the other, and near it.
    Far,      ///< Another family, far from the origin.
    Extreme,  ///< Another family near an end of the number range, with directions of any length.
    Wild,     ///< Every number has an exponent of its own, subnormals included.
    Flat,     ///< In z = 0, and turned about z or not.
};

inline constexpr std::array families{Family::General, Family::Grid,     Family::Nudged, Family::Turned,
                                     Family::Shared,  Family::Touching, Family::Thin,   Family::Uneven,
                                     Family::Far,     Family::Extreme,  Family::Wild,   Family::Flat};

template <class T>
struct Case {
    AnyShape<T> a;
    AnyShape<T> b;
};

/// `rounds` valid cases for each of the 100 ordered pairs of kinds.
template <class T>
std::vector<Case<T>> makeCases(Family family, int rounds, unsigned seed = 1);

/// The kinds and every number, with enough digits to paste into a test.
std::string describe(const AnyShape<double>& a, const AnyShape<double>& b);

} // namespace graze::test
