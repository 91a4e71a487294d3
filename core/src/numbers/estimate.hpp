// The filter's number type: a double, and a bound on how far the true value can be from it.
//
// Each operation adds half an ulp of its result to what its operands' errors can do. A product or
// quotient may also underflow, so it adds the least normal number, unless it is certainly 0. Overflow
// makes the bound infinite or NaN, and then nothing is certain.
// This is a running error analysis: Higham, Accuracy and Stability of Numerical Algorithms, 3.3.
#pragma once

#include <graze/kernels/context.hpp>

#include <cmath>
#include <limits>

namespace graze::detail {

struct Estimate {
    double value = 0;
    double error = 0;

    static constexpr double rounding = std::numeric_limits<double>::epsilon() / 2;
    static constexpr double underflow = std::numeric_limits<double>::min();

    Estimate() = default;
    explicit Estimate(double approximate, double bound = 0) : value(approximate), error(bound) {}

    /// 0 only for a certain 0.
    double reach() const { return std::abs(value) + error; }

    friend Estimate operator-(Estimate x) { return Estimate(-x.value, x.error); }

    friend Estimate operator+(Estimate a, Estimate b) {
        const double sum = a.value + b.value;
        return Estimate(sum, a.error + b.error + rounding * std::abs(sum));
    }

    friend Estimate operator-(Estimate a, Estimate b) { return a + -b; }

    friend Estimate operator*(Estimate a, Estimate b) {
        const double product = a.value * b.value;
        const double lost = lesser(a.reach(), b.reach()) == 0 ? 0 : underflow;
        return Estimate(product, a.reach() * b.error + std::abs(b.value) * a.error +
                                     (rounding * std::abs(product) + lost));
    }

    friend Estimate operator/(Estimate a, Estimate b) {
        if (!(std::abs(b.value) > 2 * b.error)) {
            return Estimate(0, std::numeric_limits<double>::infinity());
        }
        const double quotient = a.value / b.value;
        const double lost = a.reach() == 0 ? 0 : underflow;
        const double carried =
            (a.error + (std::abs(quotient) + lost) * b.error + lost) / (std::abs(b.value) - b.error);
        return Estimate(quotient, carried + rounding * std::abs(quotient) + lost);
    }

    friend Estimate lesser(Estimate a, Estimate b) {
        return Estimate(lesser(a.value, b.value), a.error + b.error);
    }
    friend Estimate greater(Estimate a, Estimate b) {
        return Estimate(greater(a.value, b.value), a.error + b.error);
    }
    friend Estimate magnitude(Estimate x) { return Estimate(std::abs(x.value), x.error); }

    // These ignore the error. Kernels use them only for what no verdict depends on, such as features.
    friend bool operator<(Estimate a, Estimate b) { return a.value < b.value; }
    friend bool operator<=(Estimate a, Estimate b) { return a.value <= b.value; }
};

/// Decides as double would, and remembers whether any decision could be wrong.
class FilterContext : public Unrecorded {
public:
    bool isCertain() const { return certain_; }

    bool less(Estimate a, Estimate b) {
        certain_ &= hasSign(a - b);
        return a < b;
    }

    bool isZero(Estimate x) {
        certain_ &= hasSign(x);
        return x.value == 0;
    }

    bool isZero(const Vector<Estimate>& v) {
        if (isClearOfZero(v.x) || isClearOfZero(v.y) || isClearOfZero(v.z)) {
            return false;
        }
        certain_ &= v.x.reach() + v.y.reach() + v.z.reach() == 0;
        return true;
    }

    template <class Figure>
    bool less(Label /*label*/, Estimate a, Estimate b, const Figure& /*figure*/) {
        return less(a, b);
    }

    template <class Figure>
    bool atMost(Label /*label*/, Estimate a, Estimate b, const Figure& /*figure*/) {
        return !less(b, a);
    }

    template <class Value, class Figure>
    bool isZero(Label /*label*/, const Value& value, const Figure& /*figure*/) {
        return isZero(value);
    }

    /// In a near tie the lesser takes on both errors, and so bounds whichever is truly less.
    template <class Figure>
    bool improves(Label /*label*/, Estimate& candidate, Estimate& best, const Figure& /*figure*/) {
        if (!hasSign(candidate - best)) {
            candidate.error = best.error = candidate.error + best.error;
        }
        return candidate < best;
    }

private:
    /// The bounds are rounded too, each time by a factor of at most 1 − 2⁻⁵³. This covers millions of times.
    static constexpr double margin = 1 + 0x1p-30;

    static bool isClearOfZero(Estimate x) { return std::abs(x.value) > margin * x.error; }
    static bool hasSign(Estimate x) { return isClearOfZero(x) || x.error == 0; }

    bool certain_ = true;
};

} // namespace graze::detail
