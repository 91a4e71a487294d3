#include "core/support/expect.hpp"
#include "core/support/fields.hpp"

#include <graze/exact.hpp>
#include <graze/exact/rational.hpp>
#include <graze/precompiled.hpp>
#include <graze/trace.hpp>
#include <graze/validate.hpp>

#include <cmath>
#include <limits>

using namespace graze;
using namespace graze::test;

namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

} // namespace

TEST_CASE("Validation names the field and the cause") {
    CHECK(validate(Sphere<float>{{0, 0, 0}, -1}) == Defect{"radius", "radius is negative"});
    CHECK(validate(Capsule<double>{V(0), V(0), -1}) == Defect{"radius", "radius is negative"});
    CHECK(validate(Plane<double>{V(0), 1}) == Defect{"normal", "normal is zero"});
    CHECK(validate(Aabb<double>{{0, 2, 0}, V(1)}) == Defect{"min", "min is greater than max"});
    CHECK(validate(Obb<double>{V(0), {1, -1, 1}, unturned}) ==
          Defect{"half_extents", "a half extent is negative"});
    CHECK(validate(Obb<double>{V(0), V(1), {0, 0, 0, 0}}) == Defect{"rotation", "rotation is zero"});
    CHECK(validate(Triangle<double>{V(0), V(0), V(notANumber)}) == Defect{"c", "c is not finite"});
    CHECK(validate(Ray<double>{V(0), V(infinity)}) == Defect{"direction", "direction is not finite"});
}

TEST_CASE("Collapsed shapes are valid") {
    CHECK_FALSE(validate(Line<double>{V(0), V(0)}));
    CHECK_FALSE(validate(Triangle<double>{V(1), V(1), V(1)}));
    CHECK_FALSE(validate(Aabb<double>{V(0.0), V(-0.0)}));
    CHECK_FALSE(validate(Capsule<double>{V(0), V(0), -0.0}));
}

TEST_CASE("Queries end on every kind of invalid shape, and exact ones say that there is no answer") {
    const double spoiler = GENERATE(as<double>{}, notANumber, infinity, -infinity, -7.0, 0.0);
    for (const Case<double>& pair : makeCases<double>(Family::Grid, 1)) {
        for (std::size_t field = 0;; ++field) {
            AnyShape<double> spoiled = pair.a;
            const std::vector<double*> numbers = Fields(spoiled).numbers();
            if (field == numbers.size()) {
                break;
            }
            *numbers[field] = spoiler;
            REQUIRE((validate(spoiled) || std::isfinite(spoiler)));
            if (!validate(spoiled)) {
                continue;
            }
            precompiled::evaluate(spoiled, pair.b, {.tolerance = 1});
            precompiled::evaluate(convert<float>(pair.b), convert<float>(spoiled), {.planar = true});
            const Answers<double> truth = exact::evaluate(spoiled, pair.b);
            REQUIRE((!truth.intersects && std::isnan(truth.closest.distance) && !truth.overlap));
            REQUIRE_FALSE(exact::intersects(pair.b, spoiled));
            REQUIRE_FALSE(exact::intersects(spoiled, pair.b));
            REQUIRE_FALSE(exact::closestCores(spoiled, pair.b));
            REQUIRE(exact::trace(spoiled, pair.b).empty());
        }
    }
}
