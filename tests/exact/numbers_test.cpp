#include "core/support/expect.hpp"
#include "numbers/fraction.hpp"
#include "numbers/scratch.hpp"

#include <graze/exact.hpp>
#include <graze/exact/rational.hpp>

#include <cmath>
#include <limits>
#include <random>

using namespace graze;
using namespace graze::test;
using detail::Fraction;

namespace {

using Limits = std::numeric_limits<double>;

mpq_class toRational(const Fraction& x) {
    std::array<mpq_class, 2> parts;
    x.numerator().copyTo(parts[0].get_mpq_t());
    x.denominator().copyTo(parts[1].get_mpq_t());
    return parts[0] / parts[1];
}

} // namespace

TEST_CASE("Fractions compute what GMP's rationals do, and round as IEEE division does") {
    std::mt19937_64 engine(1);
    const int spread = GENERATE(2, 70, 450);
    const auto number = [&] {
        const int exponent = static_cast<int>(engine() % static_cast<unsigned>(2 * spread)) - spread;
        const auto digits = static_cast<double>(engine() >> (11 + engine() % 53) | 1U);
        return std::ldexp(engine() % 2 == 0 ? digits : -digits, exponent);
    };
    for (int i = 0; i < 2000; ++i) {
        const detail::Scratch scratch;
        const std::array v{number(), number(), number(), number()};
        const Fraction x = (Fraction(v[0]) - Fraction(v[1])) / Fraction(v[2]);
        const Fraction y = Fraction(v[3]) * x + Fraction(v[0]);
        const mpq_class exactX = (mpq_class(v[0]) - v[1]) / v[2];
        const mpq_class exactY = v[3] * exactX + v[0];
        REQUIRE(toRational(y) == exactY);
        REQUIRE((x < y) == (exactX < exactY));
        REQUIRE(root(y * y) == magnitude(y));
        REQUIRE(toReal(Fraction(v[0]) / Fraction(v[1])) == v[0] / v[1]);
        REQUIRE(toReal(root(Fraction(std::abs(v[0])))) == std::sqrt(std::abs(v[0])));
    }
}

TEST_CASE("Exact values hold at the ends of double's range") {
    const Point<double> origin{V(0)};
    CHECK(exact::distance(origin, Point<double>{{Limits::denorm_min(), 0, 0}}) == Limits::denorm_min());
    CHECK(exact::distance(origin, Point<double>{{Limits::max(), 0, 0}}) == Limits::max());
    CHECK(exact::distanceSquared(origin, Point<double>{V(1e200)}) == Limits::infinity());

    const Plane<double> remote{{Limits::denorm_min(), 0, 0}, -Limits::max()};
    CHECK(exact::intersects(Ray<double>{V(0), V(1)}, remote));
    CHECK_FALSE(exact::intersects(Ray<double>{V(0), V(-1)}, remote));
    CHECK(exact::distance(origin, remote) == Limits::infinity());
}

TEST_CASE("A gap that is tiny beside the radius keeps its digits") {
    // √(1 + h²) − 1 = h²/2 − h⁴/8 + …
    const Sphere<double> ball{V(0), 1};
    CHECK(exact::distance(ball, Point<double>{{1, 0x1p-400, 0}}) == 0x1p-801);
    CHECK(exact::closestPoints(Sphere<double>{{-1, 0, 0}, 1}, Point<double>{{0, 0x1p-400, 0}}).pointA.x ==
          -0x1p-801);
    CHECK(exact::firstHit(Ray<double>{{1, 0x1p-400, 0}, {-1, 0, 0}}, ball)->t == 0x1p-801);
}

TEST_CASE("The cores' closest points are given as rationals") {
    const auto cores =
        exact::closestCores(Sphere<double>{{3, 0, 0}, 0.5}, Capsule<double>{V(0), {2, 1, 0}, 0.25});
    CHECK(cores->pointA == exact::RationalVector{3, 0, 0});
    CHECK(cores->pointB == exact::RationalVector{2, 1, 0});
    CHECK((cores->distanceSquared == 2 && cores->radiusA == 0.5 && cores->radiusB == 0.25));

    const auto foot = exact::closestCores(Point<double>{{3, 0, 0}}, Line<double>{V(0), {2, 1, 0}});
    CHECK(foot->pointB == exact::RationalVector{mpq_class(12, 5), mpq_class(6, 5), 0});
    CHECK(foot->distanceSquared == mpq_class(9, 5));
}
