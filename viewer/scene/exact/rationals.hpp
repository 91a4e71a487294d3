// Vectors without rounding. Few sources include it, as GMP's header is slow to compile.
#pragma once

#include "text/number.hpp"

#include <graze/kernels/vector.hpp>

#include <gmpxx.h>

#include <array>

namespace graze::viewer::precise {

using Number = mpq_class;

using Vector = detail::Vector<Number>;

/// It must be finite.
inline Vector exactly(const Vec& vector) {
    return {vector.x, vector.y, vector.z};
}

inline Vector exactly(const std::array<Number, 3>& vector) {
    return {vector[0], vector[1], vector[2]};
}

/// The part of a vector along a direction that is not zero.
Vector partAlong(const Vector& vector, const Vector& direction);

/// Exact if the root is rational. Otherwise so close that its distance from any number as short as the
/// square keeps all of a double's digits.
Number root(const Number& square);
bool hasRationalRoot(const Number& square);
Number length(const Vector& vector);

/// 2 to any power, and the logarithm of a size: lengths here may be too small for a double.
Number powerOfTwo(double exponent);
double log2Of(const Number& number);

/// The stored number nearest to it, or of two the even one; infinite beyond the largest.
double nearest(const Number& number, Precision precision = Precision::Float64);
Vec nearest(const Vector& vector, Precision precision = Precision::Float64);
/// The unit vector, whatever the length. Zero stays zero.
Vec unitOf(const Vector& vector);

} // namespace graze::viewer::precise
