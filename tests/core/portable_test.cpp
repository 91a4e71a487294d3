#include "support/catch.hpp"

#include <graze/kernels/portable.hpp>

#include <gmpxx.h>

#include <limits>
#include <numbers>
#include <random>

namespace graze::detail {
namespace {

template <class S>
bool isNearestTo(S value, const mpq_class& truth) {
    const auto miss = [&](S candidate) { return mpq_class(abs(truth - double{candidate})); };
    constexpr S far = std::numeric_limits<S>::infinity();
    return miss(value) <= miss(std::nextafter(value, far)) &&
           miss(value) <= miss(std::nextafter(value, -far));
}

TEMPLATE_TEST_CASE("a fused product and sum is rounded once", "", float, double) {
    using S = TestType;
    constexpr int digits = std::numeric_limits<S>::digits;
    std::mt19937_64 engine(1);
    const auto whole = [&](int bits) { return static_cast<S>(engine() >> (64 - bits) | 1U); };
    for (int i = 0; i < 4000; ++i) {
        // A product with one digit too many is a tie, which a tiny third number must break.
        const S a = whole(i % 2 == 0 ? digits : digits / 2 + 1);
        const S b = whole(i % 2 == 0 ? digits : digits / 2 + 1);
        for (const S c : {-a * b, S(0x1p-100), S(-0x1p-100), whole(digits), S(0)}) {
            const mpq_class truth = mpq_class(double{a}) * double{b} + double{c};
            CAPTURE(a, b, c);
            REQUIRE(isNearestTo(fused(a, b, c), truth));
            if constexpr (std::is_same_v<S, float>) {
                REQUIRE(fusedThrough<double>(a, b, c) == fused(a, b, c));
            }
        }
    }
}

TEST_CASE("the cosine and the sine are within two ulps") {
    std::mt19937_64 engine(1);
    for (int i = -3000; i < 3000; ++i) {
        const double angle =
            std::ldexp(static_cast<double>(engine() >> 11) * (i < 0 ? -1 : 1), -33 - std::abs(i) % 30);
        const auto [cosine, sine] = cosineAndSine(angle);
        const long double wide = angle;
        CAPTURE(angle);
        // The slack is for x87 units, whose own π has 66 bits.
        const long double slack = std::abs(wide) * 0x1p-64L;
        REQUIRE(std::abs(cosine - std::cos(wide)) <= 0x1p-51 * std::abs(cosine) + slack);
        REQUIRE(std::abs(sine - std::sin(wide)) <= 0x1p-51 * std::abs(sine) + slack);
    }
    CHECK(cosineAndSine(0) == std::array{1.0, 0.0});
    CHECK(cosineAndSine(std::numbers::pi) == std::array{-1.0, 1.2246467991473532e-16});
    const auto [cosine, sine] = cosineAndSine(1e300);
    CHECK(cosine * cosine + sine * sine == Approx(1));
}

} // namespace
} // namespace graze::detail
