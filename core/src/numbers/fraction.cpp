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

// Taylor's series for a small share of the angle, and then the quaternion is squared once for each halving.
std::array<Fraction, 2> turnSoFar(const Vector<Fraction>& turn, double t) {
    const Fraction rate = lengthSquared(turn);
    Fraction half = Fraction(t) * Fraction(0.5);
    int halvings = 0;
    for (; Fraction(0x1p-12) < rate * half * half; ++halvings) {
        half = half * Fraction(0.5);
    }
    const int limbs = 4 + halvings / 32; // Each squaring doubles the error.
    const Fraction squared = shortened(rate * half * half, limbs);
    Fraction w(1);
    Fraction k(1);
    for (int n = 4 * limbs; n > 0; --n) {
        w = shortened(Fraction(1) - w * squared / Fraction(2 * n * (2 * n - 1)), limbs);
        k = shortened(Fraction(1) - k * squared / Fraction(2 * n * (2 * n + 1)), limbs);
    }
    k = k * half;
    for (; halvings > 0; --halvings) {
        const Fraction twice = Fraction(2) * w * k;
        w = shortened(w * w - k * k * rate, limbs);
        k = shortened(twice, limbs);
    }
    return {shortened(w), shortened(k)};
}

} // namespace graze::detail
