#include "numbers/big_float.hpp"

#include "numbers/scratch.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace graze::detail {
namespace {

constexpr int limbBits = 64;

mp_limb_t* allocate(int count) {
    return Scratch::allocate(static_cast<std::size_t>(count));
}

} // namespace

BigFloat::BigFloat(double value) {
    GRAZE_DETAIL_ASSERT(std::isfinite(value));
    const auto bits = std::bit_cast<std::uint64_t>(value);
    constexpr std::uint64_t hiddenBit = std::uint64_t{1} << 52U;
    const auto biased = static_cast<int>(bits >> 52U & 0x7FFU);
    const std::uint64_t mantissa = (bits & (hiddenBit - 1)) | (biased == 0 ? 0 : hiddenBit);
    const int power = std::max(biased, 1) - 1075;
    const int shift = power & (limbBits - 1);
    mp_limb_t* limbs = allocate(2);
    limbs[0] = mantissa << shift;
    limbs[1] = shift == 0 ? 0 : mantissa >> (limbBits - shift);
    *this = trimmed(limbs, 2, (power - shift) / limbBits, value < 0);
}

BigFloat BigFloat::trimmed(const mp_limb_t* limbs, int count, int exponent, bool negative) {
    while (count > 0 && limbs[count - 1] == 0) {
        --count;
    }
    if (count == 0) {
        return {};
    }
    for (; *limbs == 0; ++limbs) {
        --count;
        ++exponent;
    }
    return {limbs, negative ? -count : count, exponent};
}

mp_limb_t* BigFloat::window(int from, int to) const {
    GRAZE_DETAIL_ASSERT(from < to);
    mp_limb_t* limbs = allocate(to - from);
    for (int place = from; place < to; ++place) {
        limbs[place - from] = place >= exponent_ && place < top() ? limbs_[place - exponent_] : 0;
    }
    return limbs;
}

int BigFloat::compareMagnitudes(const BigFloat& a, const BigFloat& b) {
    if (a.top() != b.top()) {
        return a.top() < b.top() ? -1 : 1;
    }
    const int common = std::min(a.count(), b.count());
    const int order = mpn_cmp(a.limbs_ + a.count() - common, b.limbs_ + b.count() - common, common);
    return order != 0 ? order : a.count() - b.count();
}

int BigFloat::compare(const BigFloat& a, const BigFloat& b) {
    if (a.sign() != b.sign() || a.sign() == 0) {
        return a.sign() - b.sign();
    }
    return a.sign() * compareMagnitudes(a, b);
}

BigFloat BigFloat::sum(const BigFloat& a, const BigFloat& b) {
    if (a.size_ == 0 || b.size_ == 0) {
        return a.size_ == 0 ? b : a;
    }
    const bool subtracts = a.sign() != b.sign();
    const bool swapped = subtracts && compareMagnitudes(a, b) < 0;
    const BigFloat& first = swapped ? b : a;
    const BigFloat& second = swapped ? a : b;
    const int from = std::min(a.exponent_, b.exponent_);
    const int to = std::max(a.top(), b.top()) + 1;
    mp_limb_t* limbs = first.window(from, to);
    mp_limb_t* aligned = limbs + (second.exponent_ - from);
    if (subtracts) {
        mpn_sub(aligned, aligned, to - second.exponent_, second.limbs_, second.count());
    } else {
        mpn_add(aligned, aligned, to - second.exponent_, second.limbs_, second.count());
    }
    return trimmed(limbs, to - from, from, first.size_ < 0);
}

BigFloat BigFloat::product(const BigFloat& a, const BigFloat& b) {
    if (a.size_ == 0 || b.size_ == 0) {
        return {};
    }
    if (a.isOne() || b.isOne()) {
        return a.isOne() ? b : a;
    }
    const BigFloat& longer = a.count() < b.count() ? b : a;
    const BigFloat& shorter = a.count() < b.count() ? a : b;
    const int count = a.count() + b.count();
    mp_limb_t* limbs = allocate(count);
    mpn_mul(limbs, longer.limbs_, longer.count(), shorter.limbs_, shorter.count());
    return trimmed(limbs, count, a.exponent_ + b.exponent_, a.sign() != b.sign());
}

BigFloat BigFloat::root() const {
    if (size_ <= 0) {
        return {};
    }
    const int from = std::min(exponent_, top() - 7) & ~1; // Even, so that it halves.
    const int rootCount = (top() - from + 1) / 2;
    mp_limb_t* limbs = allocate(rootCount);
    mpn_sqrtrem(limbs, nullptr, window(from, top()), top() - from);
    return trimmed(limbs, rootCount, from / 2, false);
}

std::pair<double, int> BigFloat::dividedBy(const BigFloat& divisor) const {
    GRAZE_DETAIL_ASSERT(divisor.sign() > 0);
    if (size_ == 0) {
        return {0, 0};
    }
    // The leading five limbs over the leading three leave a quotient of at least 64 good bits.
    mp_limb_t* quotient = allocate(3);
    mpn_tdiv_qr(quotient, allocate(3), 0, window(top() - 5, top()), 5,
                divisor.window(divisor.top() - 3, divisor.top()), 3);
    const int leading = quotient[2] != 0 ? 2 : 1;
    const int spare = std::countl_zero(quotient[leading]);
    const std::uint64_t rest = quotient[leading - 1];
    const std::uint64_t bits = quotient[leading] << spare | (spare == 0 ? 0 : rest >> (limbBits - spare));
    const std::uint64_t sticky = rest << spare != 0 ? 1 : 0;
    const int power = (top() - divisor.top() - 2 + leading) * limbBits - spare;
    return {sign() * static_cast<double>(bits | sticky), power};
}

BigFloat BigFloat::dividedTo(const BigFloat& divisor, int limbs) const {
    GRAZE_DETAIL_ASSERT(divisor.sign() > 0);
    if (size_ == 0 || (divisor.isOne() && count() <= limbs)) {
        return *this;
    }
    if (divisor.isOne()) {
        return trimmed(limbs_ + count() - limbs, limbs, top() - limbs, size_ < 0);
    }
    // Two more limbs of the divisor keep the quotient's error far below its last place.
    const int below = std::min(divisor.count(), limbs + 2);
    mp_limb_t* quotient = allocate(limbs + 1);
    mpn_tdiv_qr(quotient, allocate(below), 0, window(top() - below - limbs, top()), below + limbs,
                divisor.limbs_ + divisor.count() - below, below);
    const int spare = quotient[limbs] != 0 ? 1 : 0;
    return trimmed(quotient + spare, limbs, top() - divisor.top() - limbs + spare, size_ < 0);
}

void BigFloat::copyTo(mpq_ptr target) const {
    mpq_set_ui(target, 0, 1);
    if (size_ == 0) {
        return;
    }
    mpz_t digits;
    mpq_set_z(target, mpz_roinit_n(digits, limbs_, size_));
    const auto bits = static_cast<mp_bitcnt_t>(std::abs(exponent_)) * limbBits;
    if (exponent_ < 0) {
        mpq_div_2exp(target, target, bits);
    } else {
        mpq_mul_2exp(target, target, bits);
    }
}

} // namespace graze::detail
