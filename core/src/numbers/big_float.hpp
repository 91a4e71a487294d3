// A binary float with as many digits as it needs, so that + − × never round, overflow or underflow.
#pragma once

#include <graze/config.hpp>

#include <gmp.h>

#include <cstdlib>
#include <utility>

namespace graze::detail {

static_assert(GMP_NUMB_BITS == 64, "graze::exact needs a GMP with 64-bit limbs");

/// ±Σ limbs[i]·2^(64·(exponent + i)). An immutable view of limbs that a Scratch owns, so copies are free.
/// The first and last limbs are not 0, which gives each value one form.
class BigFloat {
public:
    BigFloat() = default;
    /// For a finite value.
    explicit BigFloat(double value);

    static BigFloat one() { return {&oneLimb, 1, 0}; }

    int sign() const { return int{size_ > 0} - int{size_ < 0}; }
    bool isOne() const { return size_ == 1 && exponent_ == 0 && *limbs_ == 1; }

    friend BigFloat operator-(const BigFloat& x) { return {x.limbs_, -x.size_, x.exponent_}; }
    friend BigFloat operator+(const BigFloat& a, const BigFloat& b) { return sum(a, b); }
    friend BigFloat operator-(const BigFloat& a, const BigFloat& b) { return sum(a, -b); }
    friend BigFloat operator*(const BigFloat& a, const BigFloat& b) { return product(a, b); }
    friend bool operator==(const BigFloat& a, const BigFloat& b) {
        return a.size_ == b.size_ && a.exponent_ == b.exponent_ &&
               (a.limbs_ == b.limbs_ || mpn_cmp(a.limbs_, b.limbs_, a.count()) == 0);
    }

    /// The sign of a − b.
    static int compare(const BigFloat& a, const BigFloat& b);

    /// The root of a value ≥ 0: exact if it can be, and otherwise to at least 192 bits.
    BigFloat root() const;

    /// this/divisor as x·2^power, with x right to a hair over half an ulp. The divisor is positive.
    std::pair<double, int> dividedBy(const BigFloat& divisor) const;

    /// this/divisor, cut towards 0 to that many limbs, of which the first may hold a single bit.
    BigFloat dividedTo(const BigFloat& divisor, int limbs) const;

    void copyTo(mpq_ptr target) const;

private:
    BigFloat(const mp_limb_t* limbs, int size, int exponent)
        : limbs_(limbs), size_(size), exponent_(exponent) {}

    /// Drops zero limbs at both ends.
    static BigFloat trimmed(const mp_limb_t* limbs, int count, int exponent, bool negative);
    static BigFloat sum(const BigFloat& a, const BigFloat& b);
    static BigFloat product(const BigFloat& a, const BigFloat& b);
    static int compareMagnitudes(const BigFloat& a, const BigFloat& b);

    int count() const { return std::abs(size_); }
    int top() const { return exponent_ + count(); }
    /// The limbs for the exponents from `from` up to `to`, cut off or filled with zeros.
    mp_limb_t* window(int from, int to) const;

    static constexpr mp_limb_t oneLimb = 1;

    const mp_limb_t* limbs_ = nullptr;
    int size_ = 0; ///< The number of limbs, with the value's sign.
    int exponent_ = 0;
};

} // namespace graze::detail
