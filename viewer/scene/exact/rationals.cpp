#include "scene/exact/rationals.hpp"

#include "scene/measure.hpp"

#include <algorithm>
#include <cmath>

namespace graze::viewer::precise {

Vector partAlong(const Vector& vector, const Vector& direction) {
    return direction * (dot(vector, direction) / dot(direction, direction));
}

bool hasRationalRoot(const Number& square) {
    return mpz_perfect_square_p(square.get_num_mpz_t()) != 0 &&
           mpz_perfect_square_p(square.get_den_mpz_t()) != 0;
}

Number root(const Number& square) {
    if (hasRationalRoot(square)) {
        return {sqrt(square.get_num()), sqrt(square.get_den())};
    }
    const mp_bitcnt_t bits =
        mpz_sizeinbase(square.get_num_mpz_t(), 2) + mpz_sizeinbase(square.get_den_mpz_t(), 2) + 256;
    return Number(mpf_class(sqrt(mpf_class(square, bits)), bits));
}

Number length(const Vector& vector) {
    return root(dot(vector, vector));
}

Number powerOfTwo(double exponent) {
    const double whole = std::floor(exponent);
    const Number rest(std::exp2(exponent - whole));
    const auto shift = static_cast<mp_bitcnt_t>(std::abs(whole));
    return whole < 0 ? Number(rest >> shift) : Number(rest << shift);
}

double log2Of(const Number& number) {
    const auto ofWhole = [](const mpz_class& whole) {
        long exponent = 0;
        const double fraction = mpz_get_d_2exp(&exponent, whole.get_mpz_t());
        return std::log2(std::abs(fraction)) + static_cast<double>(exponent);
    };
    return ofWhole(number.get_num()) - ofWhole(number.get_den());
}

double nearest(const Number& number, Precision precision) {
    const double largest = precision == Precision::Float32 ? std::numeric_limits<float>::max()
                                                           : std::numeric_limits<double>::max();
    if (abs(number) > largest) {
        return sgn(number) * infinity;
    }
    // GMP cuts towards zero, so the answer is this or the next one on the number's side.
    const double first = rounded(number.get_d(), precision);
    const double second = stepped(first, number > first ? 1 : -1, precision);
    const int nearer = cmp(abs(number - second), abs(number - first));
    const bool firstIsOdd = nearer == 0 && std::fmod(first / ulp(first, precision), 2) != 0;
    return (nearer < 0 || firstIsOdd ? second : first) + 0.0;
}

Vec nearest(const Vector& vector, Precision precision) {
    return {nearest(vector[0], precision), nearest(vector[1], precision), nearest(vector[2], precision)};
}

Vec unitOf(const Vector& vector) {
    return isZero(vector) ? Vec(0)
                          : unit(nearest(vector / (abs(vector[0]) + abs(vector[1]) + abs(vector[2]))));
}

} // namespace graze::viewer::precise
