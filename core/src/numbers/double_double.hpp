// The sum of two doubles, good to about 104 bits. The quick tests run again in it when double is in doubt,
// which settles shapes that are a few ulps from contact without big numbers.
// Dekker, "A floating-point technique for extending the available precision" (1971).
#pragma once

#include <graze/quick/margin.hpp>

#include <cmath>

namespace graze::detail {

struct DoubleDouble {
    double high = 0;
    double low = 0; ///< At most about half an ulp of high.

    DoubleDouble() = default;
    explicit DoubleDouble(double value, double rest = 0) : high(value), low(rest) {}

    friend DoubleDouble operator-(DoubleDouble x) { return DoubleDouble(-x.high, -x.low); }

    /// Knuth's exact sum of the high parts, and the rest in double.
    friend DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
        const double sum = a.high + b.high;
        const double taken = sum - a.high;
        return gathered(sum, ((a.high - (sum - taken)) + (b.high - taken)) + (a.low + b.low));
    }

    friend DoubleDouble operator-(DoubleDouble a, DoubleDouble b) { return a + -b; }

    /// Dekker's exact product of the high parts, and the rest in double.
    friend DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
        const double product = a.high * b.high;
        const DoubleDouble p = halves(a.high);
        const DoubleDouble q = halves(b.high);
        const double lost = ((p.high * q.high - product) + p.high * q.low + p.low * q.high) + p.low * q.low;
        return gathered(product, lost + (a.high * b.low + a.low * b.high));
    }

    friend DoubleDouble lesser(DoubleDouble a, DoubleDouble b) { return isLess(a, b) ? a : b; }
    friend DoubleDouble greater(DoubleDouble a, DoubleDouble b) { return isLess(b, a) ? a : b; }
    friend DoubleDouble magnitude(DoubleDouble x) { return signedBy(x, x); }
    friend DoubleDouble signedBy(DoubleDouble x, DoubleDouble sign) {
        return DoubleDouble(signedBy(x.high, sign.high), signedBy(x.low, sign.high));
    }
    friend double toReal(DoubleDouble x) { return x.high; }

private:
    static bool isLess(DoubleDouble a, DoubleDouble b) { return a.high - b.high < b.low - a.low; }

    static DoubleDouble gathered(double most, double rest) {
        const double sum = most + rest;
        return DoubleDouble(sum, rest - (sum - most));
    }

    /// Two parts of 26 bits each, whose products are exact.
    static DoubleDouble halves(double x) {
        const double spread = x * (0x1p27 + 1);
        const double upper = spread - (spread - x);
        return DoubleDouble(upper, x - upper);
    }
};

/// A sum is off by at most 5·2⁻¹⁰⁶ of |a| + |b|, and a product by at most 8·2⁻¹⁰⁶ of |a·b|. The rest of
/// this allowance covers min and max picking the wrong one of two numbers that are as close as that.
template <>
inline constexpr double unitRoundoff<DoubleDouble> = 0x1p-100;

} // namespace graze::detail
