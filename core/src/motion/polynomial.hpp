// Polynomials with exact coefficients, their real roots, and the sign of one at a root of another.
// Basu, Pollack and Roy, Algorithms in Real Algebraic Geometry (2006), 2.2.2.
#pragma once

#include "numbers/fraction.hpp"

#include <array>
#include <vector>

namespace graze::detail {

class Polynomial {
public:
    static constexpr int mostDegree = 6;

    Polynomial() = default;
    /// start + t·rate
    Polynomial(const Fraction& start, const Fraction& rate);

    /// −1 for the polynomial 0.
    int degree() const { return degree_; }
    int signAt(const Fraction& t) const;
    Polynomial derivative() const;
    /// A positive multiple of the remainder, which takes no division.
    Polynomial remainder(const Polynomial& divisor) const;
    /// Without the factor t − root, as often as it has it. It must not be 0.
    Polynomial without(const Fraction& root) const;

    friend Polynomial operator+(const Polynomial& a, const Polynomial& b);
    friend Polynomial operator-(const Polynomial& a);
    friend Polynomial operator-(const Polynomial& a, const Polynomial& b) { return a + -b; }
    friend Polynomial operator*(const Polynomial& a, const Polynomial& b);

private:
    Fraction& operator[](int power) { return terms_[static_cast<std::size_t>(power)]; }
    const Fraction& operator[](int power) const { return terms_[static_cast<std::size_t>(power)]; }
    /// Sets the degree, which is at most the one given.
    Polynomial& trim(int degree);

    std::array<Fraction, mostDegree + 1> terms_;
    int degree_ = -1;
};

/// The only root of a polynomial between two numbers that are not roots.
class Root {
public:
    /// Those strictly between 0 and 1, in order. The polynomial must not be 0.
    static std::vector<Root> of(const Polynomial& polynomial);

    int signOf(const Polynomial& other) const;
    double rounded() const;

private:
    Root(const Polynomial& polynomial, const Fraction& low, const Fraction& high)
        : polynomial_(polynomial), low_(low), high_(high) {}

    Polynomial polynomial_;
    Fraction low_;
    Fraction high_;
};

} // namespace graze::detail
