#include "numbers/fraction.hpp"

namespace graze::detail {

Fraction operator+(const Fraction& a, const Fraction& b) {
    if (a.sign() == 0 || b.sign() == 0) {
        return a.sign() == 0 ? b : a;
    }
    if (a.denominator_ == b.denominator_) {
        return {a.numerator_ + b.numerator_, a.denominator_};
    }
    return {a.numerator_ * b.denominator_ + b.numerator_ * a.denominator_, a.denominator_ * b.denominator_};
}

Fraction operator-(const Fraction& a, const Fraction& b) {
    return a + -b;
}

Fraction operator*(const Fraction& a, const Fraction& b) {
    if (a.sign() == 0 || b.sign() == 0) {
        return {};
    }
    return {a.numerator_ * b.numerator_, a.denominator_ * b.denominator_};
}

Fraction operator/(const Fraction& a, const Fraction& b) {
    if (a.sign() == 0 || b.sign() == 0) {
        return {};
    }
    const bool cancels = a.denominator_ == b.denominator_;
    const BigFloat numerator = cancels ? a.numerator_ : a.numerator_ * b.denominator_;
    const BigFloat denominator = cancels ? b.numerator_ : a.denominator_ * b.numerator_;
    return b.sign() < 0 ? Fraction(-numerator, -denominator) : Fraction(numerator, denominator);
}

int Fraction::compare(const Fraction& a, const Fraction& b) {
    if (a.sign() != b.sign() || a.sign() == 0 || a.denominator_ == b.denominator_) {
        return BigFloat::compare(a.numerator_, b.numerator_);
    }
    return BigFloat::compare(a.numerator_ * b.denominator_, b.numerator_ * a.denominator_);
}

Fraction root(const Fraction& x) {
    return {(x.numerator_ * x.denominator_).root(), x.denominator_};
}

Fraction plusRoot(const Fraction& a, const Fraction& b, const Fraction& c) {
    const Fraction term = b * root(c);
    if (a.sign() * term.sign() >= 0) {
        return a + term;
    }
    // (a + b√c)(a − b√c) = a² − b²c is rational, and the second factor does not cancel.
    return (a * a - b * b * c) / (a - term);
}

} // namespace graze::detail
