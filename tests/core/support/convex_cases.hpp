// Seeded hulls, half-spaces and curved shapes, and a support function that shares no code with the library's.
#pragma once

#include <graze/convex_shapes.hpp>

#include <random>

namespace graze::test {

using Convex = AnyPosed<double>;

/// The mesh comes last, and is not convex.
inline constexpr std::size_t convexKindCount = std::variant_size_v<AnyGeometry<double>> - 1;

/// A valid shape of that type near the origin. Small whole numbers make exact contacts and flat hulls common.
Convex randomConvex(std::size_t kind, std::mt19937& random, bool wholeNumbers, bool withPose);

Convex movedBy(Convex shape, const Vec3<double>& offset);

bool isBounded(const Convex& shape);
bool isCurved(const Convex& shape);

/// The greatest direction·p over a bounded shape.
double reachAlong(const Convex& shape, const Vec3<double>& direction);

/// The corners of a bounded shape's core, in the world.
std::vector<Vec3<double>> cornersOf(const Convex& shape);

} // namespace graze::test
