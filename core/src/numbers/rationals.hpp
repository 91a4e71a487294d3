// Between the library's exact numbers and GMP's.
#pragma once

#include "numbers/fraction.hpp"

#include <graze/exact/rational.hpp>
#include <graze/kernels/vector.hpp>

namespace graze::detail {

inline mpq_class toRational(const Fraction& x) {
    mpq_class numerator;
    mpq_class denominator;
    x.numerator().copyTo(numerator.get_mpq_t());
    x.denominator().copyTo(denominator.get_mpq_t());
    return numerator / denominator;
}

inline exact::RationalVector toRational(const Vector<Fraction>& v) {
    return {toRational(v.x), toRational(v.y), toRational(v.z)};
}

inline Fraction toFraction(const mpq_class& x) {
    const auto whole = [](const mpz_class& number) {
        Fraction sum;
        for (auto i = static_cast<mp_size_t>(mpz_size(number.get_mpz_t())); i-- > 0;) {
            const std::uint64_t limb = mpz_getlimbn(number.get_mpz_t(), i);
            sum = sum * Fraction(std::ldexp(1.0, GMP_NUMB_BITS)) +
                  Fraction(static_cast<double>(limb >> 32U) * 0x1p32) +
                  Fraction(static_cast<double>(limb & 0xffffffffU));
        }
        return sgn(number) < 0 ? -sum : sum;
    };
    return whole(x.get_num()) / whole(x.get_den());
}

} // namespace graze::detail
