// Seeded properties of every pair, on every family.
#include "core/support/accuracy.hpp"
#include "core/support/expect.hpp"
#include "core/support/fields.hpp"

#include <graze/convert.hpp>
#include <graze/exact.hpp>
#include <graze/precompiled.hpp>

#include <cmath>

using namespace graze;
using namespace graze::test;

namespace {

/// The same set of points, with its vertices in another order or its direction reversed.
AnyShape<double> relabelled(AnyShape<double> shape) {
    const Fields fields(shape);
    if (fields.positions.size() > 1) {
        std::swap(*fields.positions.front(), *fields.positions.back());
    }
    if (fields.positions.size() > 2) {
        std::swap(*fields.positions[0], *fields.positions[1]);
    }
    if (auto* line = std::get_if<Line<double>>(&shape)) {
        line->direction = -line->direction;
    }
    if (fields.plane != nullptr) {
        *fields.plane = {-fields.plane->normal, -fields.plane->w};
    }
    if (fields.rotation != nullptr) {
        *fields.rotation = -*fields.rotation;
    }
    return madeValid(shape);
}

bool agree(const Answers<double>& x, const Answers<double>& y) {
    return x.intersects == y.intersects && x.closest.distance == y.closest.distance &&
           (!x.intersects ||
            (x.penetration->depth == y.penetration->depth && x.overlap->kind == y.overlap->kind &&
             x.overlap->points.size() == y.overlap->points.size()));
}

} // namespace

TEMPLATE_TEST_CASE("Every plain answer lands within 64 roundings of the exact one", "", float, double) {
    for (const Family family : families) {
        for (const auto& pair : makeCases<TestType>(family, 15)) {
            INFO(describe(convert<double>(pair.a), convert<double>(pair.b)));
            REQUIRE(findInaccuracy(pair, family == Family::Flat, 64) == "");
        }
    }
}

TEMPLATE_TEST_CASE("Plain verdicts on small integers are exact", "", float, double) {
    for (const auto& [a, b] : makeCases<TestType>(Family::Grid, 100)) {
        // A turned box has corners that no float holds.
        if (!std::holds_alternative<Obb<TestType>>(a) && !std::holds_alternative<Obb<TestType>>(b)) {
            INFO(describe(convert<double>(a), convert<double>(b)));
            REQUIRE(precompiled::evaluate(a, b).intersects ==
                    exact::intersects(convert<double>(a), convert<double>(b)));
        }
    }
}

TEMPLATE_TEST_CASE("Each plain query agrees with evaluate", "", float, double) {
    for (const Family family : families) {
        for (const auto& [a, b] : makeCases<TestType>(family, 10)) {
            INFO(describe(convert<double>(a), convert<double>(b)));
            const Answers<TestType> all = precompiled::evaluate(a, b);
            REQUIRE(precompiled::intersects(a, b) == all.intersects);
            REQUIRE(precompiled::closestPoints(a, b).distance == all.closest.distance);
            REQUIRE(precompiled::firstHit(a, b).has_value() == all.hit.has_value());
            REQUIRE((precompiled::intersects(a, b, all.closest.distance) ||
                     !std::isnormal(all.closest.distance)));
        }
    }
}

TEST_CASE("Exact answers do not depend on the order of the shapes or of their vertices") {
    for (const Family family : families) {
        for (const auto& [a, b] : makeCases<double>(family, 3)) {
            INFO(describe(a, b));
            const Answers<double> answers = exact::evaluate(a, b);
            REQUIRE(agree(answers, exact::evaluate(b, a)));
            REQUIRE(agree(answers, exact::evaluate(relabelled(a), b)));
            REQUIRE(agree(answers, exact::evaluate(a, relabelled(b))));
        }
    }
}

TEMPLATE_TEST_CASE("Scaling by a power of two scales every length, bit for bit", "", float, double) {
    using T = TestType;
    const int most = std::is_same_v<T, float> ? 70 : 900;
    for (const Family family : {Family::General, Family::Grid, Family::Touching}) {
        for (const auto& [a, b] : makeCases<T>(family, 4)) {
            INFO(describe(convert<double>(a), convert<double>(b)));
            const Answers<T> before = precompiled::evaluate(a, b);
            for (const int exponent : {-most, most}) {
                const T factor = std::ldexp(T(1), exponent);
                const auto resize = [factor](const AnyShape<T>& s) {
                    return convert<T>(scaled(convert<double>(s), factor));
                };
                const Answers<T> after = precompiled::evaluate(resize(a), resize(b));
                REQUIRE(after.intersects == before.intersects);
                REQUIRE(after.closest.distance == before.closest.distance * factor);
                REQUIRE(after.closest.pointA == before.closest.pointA * factor);
                if (before.penetration && before.penetration->depth) {
                    REQUIRE(after.penetration->depth == *before.penetration->depth * factor);
                }
            }
        }
    }
}
