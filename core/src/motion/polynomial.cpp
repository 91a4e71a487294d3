#include "motion/polynomial.hpp"

#include <algorithm>
#include <utility>

namespace graze::detail {
namespace {

/// The signed remainders of p and p'·q. By Tarski's theorem, the sign changes that they lose from one number
/// to another are the sum of q's signs at the roots of p in between. With q = 1 that is Sturm's theorem.
class Remainders {
public:
    Remainders(const Polynomial& p, const Polynomial& second) : chain_{p} {
        for (Polynomial next = second; next.degree() >= 0;) {
            chain_.push_back(next);
            next = -chain_[chain_.size() - 2].remainder(next);
        }
    }

    int lostBetween(const Fraction& low, const Fraction& high) const {
        return changesAt(low) - changesAt(high);
    }

private:
    int changesAt(const Fraction& t) const {
        int changes = 0;
        int last = 0;
        for (const Polynomial& link : chain_) {
            const int sign = link.signAt(t);
            changes += sign * last < 0 ? 1 : 0;
            last = sign != 0 ? sign : last;
        }
        return changes;
    }

    std::vector<Polynomial> chain_;
};

Fraction halfway(const Fraction& low, const Fraction& high) {
    return (low + high) * Fraction(0.5);
}

} // namespace

Polynomial::Polynomial(const Fraction& start, const Fraction& rate) : terms_{start, rate} {
    trim(1);
}

Polynomial& Polynomial::trim(int degree) {
    for (degree_ = degree; degree_ >= 0 && (*this)[degree_] == Fraction();) {
        --degree_;
    }
    return *this;
}

int Polynomial::signAt(const Fraction& t) const {
    Fraction value;
    for (int power = degree_; power >= 0; --power) {
        value = value * t + (*this)[power];
    }
    return value.numerator().sign();
}

Polynomial Polynomial::derivative() const {
    Polynomial slope;
    for (int power = 1; power <= degree_; ++power) {
        slope[power - 1] = (*this)[power] * Fraction(power);
    }
    return slope.trim(std::max(degree_, 0) - 1);
}

Polynomial Polynomial::remainder(const Polynomial& divisor) const {
    const Fraction& lead = divisor[divisor.degree_];
    Polynomial rest = divisor.degree_ == 0 ? Polynomial() : *this;
    while (rest.degree_ >= divisor.degree_) {
        const int shift = rest.degree_ - divisor.degree_;
        const Fraction top = std::exchange(rest[rest.degree_], Fraction());
        for (int power = 0; power < rest.degree_; ++power) {
            rest[power] = rest[power] * magnitude(lead);
            if (power >= shift) {
                rest[power] = rest[power] - divisor[power - shift] * (lead < Fraction() ? -top : top);
            }
        }
        rest.trim(rest.degree_ - 1);
    }
    return rest;
}

Polynomial Polynomial::without(const Fraction& root) const {
    if (signAt(root) != 0) {
        return *this;
    }
    Polynomial quotient;
    for (int power = degree_; power > 0; --power) {
        quotient[power - 1] = (*this)[power] + quotient[power] * root;
    }
    return quotient.trim(degree_ - 1).without(root);
}

Polynomial operator+(const Polynomial& a, const Polynomial& b) {
    Polynomial sum;
    const int degree = std::max(a.degree_, b.degree_);
    for (int power = 0; power <= degree; ++power) {
        sum[power] = a[power] + b[power];
    }
    return sum.trim(degree);
}

Polynomial operator-(const Polynomial& a) {
    Polynomial negative = a;
    for (int power = 0; power <= a.degree_; ++power) {
        negative[power] = -a[power];
    }
    return negative;
}

Polynomial operator*(const Polynomial& a, const Polynomial& b) {
    GRAZE_DETAIL_ASSERT(a.degree_ + b.degree_ <= Polynomial::mostDegree);
    Polynomial product;
    for (int i = 0; i <= a.degree_; ++i) {
        for (int k = 0; k <= b.degree_; ++k) {
            product[i + k] = product[i + k] + a[i] * b[k];
        }
    }
    return product.trim(std::max(a.degree_ + b.degree_, -1));
}

std::vector<Root> Root::of(const Polynomial& polynomial) {
    const Polynomial p = polynomial.without(Fraction()).without(Fraction(1));
    const Remainders sturm(p, p.derivative());
    std::vector<Root> roots;
    for (std::vector<std::array<Fraction, 2>> left{{Fraction(), Fraction(1)}}; !left.empty();) {
        const auto [low, high] = left.back();
        left.pop_back();
        if (const int count = sturm.lostBetween(low, high); count == 1) {
            roots.push_back({p, low, high});
        } else if (count > 1) {
            Fraction middle = halfway(low, high);
            while (p.signAt(middle) == 0) {
                middle = halfway(low, middle);
            }
            left.insert(left.end(), {{middle, high}, {low, middle}});
        }
    }
    return roots;
}

int Root::signOf(const Polynomial& other) const {
    const Polynomial second =
        (polynomial_.derivative() * other.remainder(polynomial_)).remainder(polynomial_);
    return Remainders(polynomial_, second).lostBetween(low_, high_);
}

double Root::rounded() const {
    // Signs are quicker than Sturm's count, but a double root does not change them.
    const int before = polynomial_.signAt(low_);
    const bool crosses = before != polynomial_.signAt(high_);
    const Remainders sturm(polynomial_, crosses ? Polynomial() : polynomial_.derivative());
    Fraction low = low_;
    Fraction high = high_;
    while (low * Fraction(0x1p-58) + Fraction(0x1p-1074) < high - low) {
        const Fraction middle = halfway(low, high);
        const int sign = polynomial_.signAt(middle);
        if (sign == 0) {
            return toReal(middle);
        }
        ((crosses ? sign != before : sturm.lostBetween(low, middle) == 1) ? high : low) = middle;
    }
    return toReal(halfway(low, high));
}

} // namespace graze::detail
