// Short names for shapes, and checks that hold in float, in double and exactly.
#pragma once

#include "core/support/cases.hpp"
#include "support/catch.hpp"

#include <graze/results.hpp>

#include <array>
#include <vector>

namespace graze::test {

using V = Vec3<double>;

inline const glm::dquat unturned{1, 0, 0, 0};
/// About z, by the angle whose cosine is 3/5 and whose sine is 4/5.
inline const glm::dquat threeFourFive{2, 0, 0, 1};

/// The answers in float, in double and exactly, all as doubles.
std::array<Answers<double>, 3> inEveryPrecision(const AnyShape<double>& a, const AnyShape<double>& b,
                                                const QueryOptions<double>& options = {});

/// Equal to the accuracy of float, for numbers near 1.
bool isNear(double value, double expected);
bool isNear(const V& value, const V& expected);

/// Checks the verdict and distance in both orders: exactly, and in T to within a few roundings.
/// A distance of 0 means that they intersect.
template <class T>
void checkDistance(const AnyShape<T>& a, const AnyShape<T>& b, double expected);

} // namespace graze::test
