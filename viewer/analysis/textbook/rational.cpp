#include "analysis/textbook/rational.hpp"

#include <cmath>
#include <utility>

namespace graze::viewer::textbook {

Rational::Rational(double value)
    : value_(std::isfinite(value) ? value : 0),
      sign_(std::isfinite(value) && value != 0 ? std::copysign(1.0, value) : value) {}

Rational::Rational(mpq_class value) : value_(std::move(value)), sign_(sgn(value_)) {}

bool Rational::finite() const {
    return std::isfinite(sign_);
}

Rational::operator double() const {
    if (sgn(value_) == 0) {
        return sign_;
    }
    const double truncated = value_.get_d();
    // Adding what GMP cut off rounds to nearest.
    return std::isfinite(truncated) ? truncated + mpq_class(value_ - truncated).get_d() : truncated;
}

Rational::operator long double() const {
    long above = 0;
    long below = 0;
    const double ratio =
        mpz_get_d_2exp(&above, value_.get_num_mpz_t()) / mpz_get_d_2exp(&below, value_.get_den_mpz_t());
    const auto narrow = static_cast<double>(*this);
    return ratio == 0 || std::isnormal(narrow)
               ? narrow
               : std::ldexp(static_cast<long double>(ratio), static_cast<int>(above - below));
}

Rational operator+(const Rational& a, const Rational& b) {
    return a.finite() && b.finite() ? Rational(mpq_class(a.value_ + b.value_)) : Rational(a.sign_ + b.sign_);
}

Rational operator-(const Rational& a, const Rational& b) {
    return a.finite() && b.finite() ? Rational(mpq_class(a.value_ - b.value_)) : Rational(a.sign_ - b.sign_);
}

Rational operator*(const Rational& a, const Rational& b) {
    const double sign = a.sign_ * b.sign_;
    return std::abs(sign) == 1 ? Rational(mpq_class(a.value_ * b.value_)) : Rational(sign);
}

Rational operator/(const Rational& a, const Rational& b) {
    const double sign = a.sign_ / b.sign_;
    return std::abs(sign) == 1 ? Rational(mpq_class(a.value_ / b.value_)) : Rational(sign);
}

bool operator<(const Rational& a, const Rational& b) {
    return a.finite() && b.finite() ? a.value_ < b.value_ : a.sign_ < b.sign_;
}

Rational abs(const Rational& a) {
    return a.finite() ? Rational(mpq_class(abs(a.value_))) : Rational(std::abs(a.sign_));
}

Rational sqrt(const Rational& a) {
    if (a.sign_ != 1) {
        return Rational(std::sqrt(a.sign_));
    }
    // √(p/q) = √(p·q·4ᵏ) / (q·2ᵏ)
    const mpz_class product = a.value_.get_num() * a.value_.get_den();
    const mp_bitcnt_t bits = mpz_sizeinbase(product.get_mpz_t(), 2) + 128;
    mpq_class root(mpz_class(sqrt(mpz_class(product << 2 * bits))), mpz_class(a.value_.get_den() << bits));
    root.canonicalize();
    return Rational(std::move(root));
}

} // namespace graze::viewer::textbook
