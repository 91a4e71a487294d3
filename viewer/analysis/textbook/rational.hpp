// A number without rounding that still divides by zero as floats do, which the textbook algorithms rely on.
#pragma once

#include <gmpxx.h>

namespace graze::viewer::textbook {

class Rational {
public:
    explicit Rational(double value = 0);
    explicit operator double() const;
    /// The digits of a double, but not its range.
    explicit operator long double() const;

    friend Rational operator+(const Rational& a, const Rational& b);
    friend Rational operator-(const Rational& a, const Rational& b);
    friend Rational operator-(const Rational& a) { return Rational() - a; }
    friend Rational operator*(const Rational& a, const Rational& b);
    friend Rational operator/(const Rational& a, const Rational& b);
    friend bool operator<(const Rational& a, const Rational& b);
    friend Rational abs(const Rational& a);
    /// Exact if the root is rational, and otherwise good to more bits than the square has.
    friend Rational sqrt(const Rational& a);

private:
    explicit Rational(mpq_class value);
    bool finite() const;

    mpq_class value_;
    double sign_; ///< ±1, ±0, ±∞ or NaN. It stands in for the value wherever the result is not a fraction.
};

} // namespace graze::viewer::textbook
