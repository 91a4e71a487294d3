// Proofs and closed forms for curved bodies, in exact numbers.
#pragma once

#include "numbers/fraction.hpp"

#include <graze/convex/body.hpp>

namespace graze::detail {

/// The stretch of a line, ray or segment in a curved body, which may be empty. The direction may be 0.
Span<Fraction> clipCurved(const Linear<Fraction>& line, const ConvexBody<Fraction>& body);

/// The fraction with a small denominator that is within `tolerance` of x, if there is one.
std::optional<Fraction> simpleFraction(double x, double tolerance);

} // namespace graze::detail
