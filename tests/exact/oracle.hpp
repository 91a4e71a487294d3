// Exact distances by a method that shares nothing with the kernels: no cases, no features and no axes.
// A shape is a set of corners to blend, directions to run along, and a radius. The distance of two is the
// least norm in the like set of their differences, found by an active-set method in GMP's rationals.
#pragma once

#include <graze/shapes.hpp>

#include <gmpxx.h>

#include <array>
#include <optional>
#include <vector>

namespace graze::test {

using ExactVector = std::array<mpq_class, 3>;

ExactVector toExact(const Vec3<double>& v);

struct ConvexSet {
    std::vector<ExactVector> corners;
    std::vector<ExactVector> directions;
    mpq_class radius;

    static ConvexSet of(const AnyShape<double>& shape);
    /// The part of a line, ray or segment from `low` to `high`. Where one is missing, it keeps its own end.
    static ConvexSet stretch(const AnyShape<double>& linear, std::optional<mpq_class> low,
                             std::optional<mpq_class> high);

    ConvexSet movedBy(const Vec3<double>& offset) const;
};

/// Without the radii.
mpq_class squaredCoreDistance(const ConvexSet& a, const ConvexSet& b);

bool areWithin(const ConvexSet& a, const ConvexSet& b, const mpq_class& distance = 0);

} // namespace graze::test
