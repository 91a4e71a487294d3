// The truth about the stored numbers. Verdicts are always right, and values are within one ulp.
// Link graze::exact. Every function may be called from several threads at once.
#pragma once

#include <graze/convert.hpp>
#include <graze/results.hpp>
#include <graze/shapes.hpp>

#include <optional>

namespace graze::exact {

/// Every query's answer for one pair.
Answers<double> evaluate(const AnyShape<double>& a, const AnyShape<double>& b,
                         const QueryOptions<double>& options = {});

bool intersects(const AnyShape<double>& a, const AnyShape<double>& b, double tolerance = 0);
double distance(const AnyShape<double>& a, const AnyShape<double>& b);
double distanceSquared(const AnyShape<double>& a, const AnyShape<double>& b);
ClosestPoints<double> closestPoints(const AnyShape<double>& a, const AnyShape<double>& b);
/// Empty on a miss, and when a is not a line, ray or segment.
std::optional<Hit<double>> firstHit(const AnyShape<double>& a, const AnyShape<double>& b);
std::optional<Penetration<double>> penetration(const AnyShape<double>& a, const AnyShape<double>& b);
std::optional<Penetration<double>> penetration2D(const AnyShape<double>& a, const AnyShape<double>& b);
std::optional<Overlap<double>> overlap(const AnyShape<double>& a, const AnyShape<double>& b);

} // namespace graze::exact
