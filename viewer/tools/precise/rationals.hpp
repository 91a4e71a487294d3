// Vectors without rounding. Only the sources of this folder include it, as GMP's header is slow to compile.
#pragma once

#include "text/number.hpp"

#include <gmpxx.h>

#include <array>

namespace graze::viewer::precise {

using Number = mpq_class;

class Vector {
public:
    Vector() = default;
    Vector(Number x, Number y, Number z) : parts_{std::move(x), std::move(y), std::move(z)} {}
    explicit Vector(std::array<Number, 3> parts) : parts_(std::move(parts)) {}
    /// It must be finite.
    explicit Vector(const Vec& vector);

    Number& operator[](int axis) { return parts_[static_cast<std::size_t>(axis)]; }
    const Number& operator[](int axis) const { return parts_[static_cast<std::size_t>(axis)]; }
    bool isZero() const;

private:
    std::array<Number, 3> parts_;
};

Vector operator+(const Vector& a, const Vector& b);
Vector operator-(const Vector& a, const Vector& b);
Vector operator-(const Vector& a);
Vector operator*(const Vector& a, const Number& factor);
Vector operator/(const Vector& a, const Number& divisor);
Number dot(const Vector& a, const Vector& b);
Vector cross(const Vector& a, const Vector& b);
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

/// The stored number nearest to it; infinite beyond the largest.
double nearest(const Number& number, Precision precision = Precision::Float64);
Vec nearest(const Vector& vector, Precision precision = Precision::Float64);
/// The unit vector, whatever the length. Zero stays zero.
Vec headingOf(const Vector& vector);

} // namespace graze::viewer::precise
