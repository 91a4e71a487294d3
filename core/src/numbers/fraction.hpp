// The exact number type: a quotient of two BigFloats that is never reduced.
//
// Kernels divide rarely and late, and the terms of a sum mostly share one denominator. So a division is
// only remembered, a comparison cross-multiplies, and no time goes into greatest common divisors.
#pragma once

#include "numbers/big_float.hpp"

#include <graze/kernels/vector.hpp>

#include <array>
#include <cmath>

namespace graze::detail {

class Fraction {
public:
    Fraction() = default;
    explicit Fraction(double value) : numerator_(value) {}
    explicit Fraction(int value)
        : numerator_(value == 0   ? BigFloat()
                     : value == 1 ? BigFloat::one()
                                  : BigFloat(value)) {}

    friend Fraction operator-(const Fraction& x) { return {-x.numerator_, x.denominator_}; }
    friend Fraction operator+(const Fraction& a, const Fraction& b);
    friend Fraction operator-(const Fraction& a, const Fraction& b);
    friend Fraction operator*(const Fraction& a, const Fraction& b);
    /// Kernels never divide by 0. It would give 0.
    friend Fraction operator/(const Fraction& a, const Fraction& b);

    friend bool operator==(const Fraction& a, const Fraction& b) { return compare(a, b) == 0; }
    friend bool operator<(const Fraction& a, const Fraction& b) { return compare(a, b) < 0; }
    friend bool operator<=(const Fraction& a, const Fraction& b) { return compare(a, b) <= 0; }

    friend Fraction lesser(const Fraction& a, const Fraction& b) { return a < b ? a : b; }
    friend Fraction greater(const Fraction& a, const Fraction& b) { return b < a ? a : b; }
    friend Fraction magnitude(const Fraction& x) { return x.sign() < 0 ? -x : x; }

    /// Exact if the root is rational, and otherwise to 192 bits.
    friend Fraction root(const Fraction& x);
    /// a + b·√c, with the right sign and to the same 192 bits however the terms cancel.
    friend Fraction plusRoot(const Fraction& a, const Fraction& b, const Fraction& c);
    friend double toReal(const Fraction& x) {
        const auto [digits, power] = x.numerator_.dividedBy(x.denominator_);
        return std::ldexp(digits, power);
    }
    /// The digits of toReal, in the range of long double.
    friend long double toWide(const Fraction& x) {
        const auto [digits, power] = x.numerator_.dividedBy(x.denominator_);
        return std::ldexp(static_cast<long double>(digits), power);
    }
    /// A binary fraction within 2^(64 − 64·limbs) of x, relatively. It keeps an iteration's numbers short.
    friend Fraction shortened(const Fraction& x, int limbs) {
        return {x.numerator_.dividedTo(x.denominator_, limbs), BigFloat::one()};
    }
    friend Fraction shortened(const Fraction& x) { return shortened(x, 3); }

    const BigFloat& numerator() const { return numerator_; }
    const BigFloat& denominator() const { return denominator_; }

private:
    Fraction(const BigFloat& numerator, const BigFloat& denominator)
        : numerator_(numerator), denominator_(denominator) {
        GRAZE_DETAIL_ASSERT(denominator.sign() > 0);
    }

    int sign() const { return numerator_.sign(); }
    static int compare(const Fraction& a, const Fraction& b);

    BigFloat numerator_;
    BigFloat denominator_ = BigFloat::one(); ///< Positive.
};

/// The quaternion (w, k·turn) of a turn by t·‖turn‖, as w and k. It is a true rotation about the true axis,
/// and its angle is within 2⁻¹²⁰.
std::array<Fraction, 2> turnSoFar(const Vector<Fraction>& turn, double t);

} // namespace graze::detail
