// Impacts, held against the queries at rest and against closed forms.
#include "core/support/convex_cases.hpp"
#include "core/support/meshes.hpp"
#include "support/catch.hpp"

#include <graze/exact.hpp>
#include <graze/motion.hpp>
#include <graze/precompiled.hpp>

#include <glm/gtc/quaternion.hpp>

#include <cmath>
#include <numbers>
#include <random>

namespace graze::test {
namespace {

using Place = Vec3<double>;
using Sweep = std::optional<Impact<double>>;

Convex going(const Convex& shape, const Place& translation, const Place& turn = Place(0),
             std::optional<Place> pivot = {}) {
    return moving(shape, Motion<double>{translation, turn, pivot});
}

Place smallWhole(std::mt19937& random, int reach) {
    std::uniform_int_distribution<int> whole(-reach, reach);
    return {whole(random), whole(random), whole(random)};
}

double gapAt(const Convex& a, const Convex& b, double t) {
    return precompiled::closestPoints(placedAt(a, t), placedAt(b, t)).distance;
}

/// What every impact owes: they touch at both ends, in its point, and at none of the sampled times outside.
void checkAgainstSamples(const Convex& a, const Convex& b, const Sweep& impact, double slack) {
    constexpr int steps = 32;
    for (int step = 0; step <= steps; ++step) {
        const double t = static_cast<double>(step) / steps;
        if ((!impact || t < impact->t - 1e-9 || t > *impact->exit + 1e-9) && gapAt(a, b, t) == 0) {
            // Placing a shape rounds it, which may close a gap that is all but 0.
            const auto push = exact::penetration(placedAt(a, t), placedAt(b, t));
            CHECK((!push || push->depth.value_or(0) < slack));
        }
    }
    if (impact && (isBounded(a) || isBounded(b))) {
        CHECK(impact->certain);
        CHECK(gapAt(a, b, *impact->exit) < slack);
        const Convex point = Point<double>{impact->point};
        CHECK(exact::distance(point, placedAt(a, impact->t)) < slack);
        CHECK(exact::distance(point, placedAt(b, impact->t)) < slack);
        CHECK(glm::length(impact->normal) == Approx(1));
    }
}

TEST_CASE("a sweep that starts in contact, grazes, slides or only just arrives is decided exactly",
          "[motion]") {
    const Convex wall = Aabb<double>{{0, 0, 0}, {1, 1, 1}};
    const auto ball = [](double y) { return Sphere<double>{{-3, y, 0.5}, 1}; };
    const Sweep through = exact::firstImpact(wall, going(ball(0.5), {8, 0, 0}));
    CHECK((through->t == 0.25 && through->exit == 0.625));
    CHECK((through->point == Place(0, 0.5, 0.5) && through->normal == Place(-1, 0, 0)));

    const Sweep sliding = exact::firstImpact(wall, going(ball(2), {8, 0, 0}));
    CHECK((sliding->t == 0.375 && sliding->exit == 0.5));
    CHECK_FALSE(exact::firstImpact(wall, going(ball(std::nextafter(2.0, 3.0)), {8, 0, 0})));

    CHECK(exact::firstImpact(wall, going(ball(0.5), {2, 0, 0}))->t == 1);
    CHECK_FALSE(exact::everTouch(wall, going(ball(0.5), {std::nextafter(2.0, 0.0), 0, 0})));

    const Sweep leaving = exact::firstImpact(wall, going(Sphere<double>{{-1, 0.5, 0.5}, 1}, {-1, 0.25, 0}));
    CHECK((leaving->t == 0 && leaving->exit == 0));

    const Sweep tangent =
        exact::firstImpact(Point<double>{{0, 0, 0}}, going(Sphere<double>{{-1, 5, 0}, 5}, {3, 0, 0}));
    CHECK((tangent->t == 1.0 / 3 && tangent->exit == 1.0 / 3));
}

TEST_CASE("a slope of 1e-200 still gives its time to the last bit", "[motion]") {
    const Convex floor = Aabb<double>{{0, -1, -1}, {8, 0, 1}};
    const Sweep impact =
        exact::firstImpact(floor, going(Point<double>{{-1, 0x3p-700, 0}}, {4, -0x4p-700, 0}));
    CHECK(impact->t == 0.75);
    CHECK(impact->point.x == Approx(2));
}

TEST_CASE("a translation of any two types agrees with the queries at rest, and with plain code", "[motion]") {
    std::mt19937 random(15);
    int impacts = 0;
    for (std::size_t i = 0; i < convexKindCount * convexKindCount; ++i) {
        const Convex a = randomConvex(i / convexKindCount, random, i % 2 == 0, i % 3 == 0);
        const Place way = smallWhole(random, 4) * 2.0;
        const Convex b = going(
            movedBy(randomConvex(i % convexKindCount, random, i % 2 == 0, i % 5 == 0), -way / 2.0), way);
        INFO("pair " << i);
        const Sweep impact = exact::firstImpact(a, b);
        CHECK(impact.has_value() == exact::everTouch(a, b));
        checkAgainstSamples(a, b, impact, 1e-7);
        const Sweep reversed = exact::firstImpact(b, a, {.withExit = false});
        REQUIRE(reversed.has_value() == impact.has_value());
        const Sweep plain = precompiled::evaluate(a, b).impact;
        if (impact && i % 2 == 1 && *impact->exit > impact->t + 1e-3) {
            CHECK(reversed->t == Approx(impact->t).margin(1e-12));
            CHECK(plain.value().t == Approx(impact->t).margin(1e-6));
        }
        impacts += impact && impact->t > 0 ? 1 : 0;
    }
    CHECK(impacts > 50);
}

TEST_CASE("a turn of any two types misses no contact that the queries at rest find", "[motion]") {
    std::mt19937 random(16);
    int impacts = 0;
    for (std::size_t i = 0; i < convexKindCount * convexKindCount; i += 2) {
        const Convex a = going(randomConvex(i / convexKindCount, random, i % 4 == 0, i % 3 == 0), Place(0),
                               i % 7 == 0 ? smallWhole(random, 2) : Place(0));
        const Convex b =
            going(movedBy(randomConvex(i % convexKindCount, random, i % 4 == 0, i % 5 == 0), {5, 0, 0}),
                  {-5, 0, 0}, smallWhole(random, 3));
        INFO("pair " << i);
        const Sweep impact = exact::firstImpact(a, b);
        checkAgainstSamples(a, b, impact, 1e-7);
        impacts += impact && impact->t > 0 ? 1 : 0;
    }
    CHECK(impacts > 20);
}

TEST_CASE("a turn gives the time of its closed form, whatever the spin", "[motion]") {
    const Convex rod = Segment<double>{{0, 0, 0}, {4, 0, 0}};
    for (const double spin : {2.0, 100.0, 1e6}) {
        const Convex turning = going(rod, Place(0), {0, 0, spin}, Place(0));
        const Sweep ofBall = exact::firstImpact(turning, Sphere<double>{{0, 2, 0}, 1}, {.withExit = false});
        CHECK(ofBall->t * spin == Approx(std::numbers::pi / 3).epsilon(1e-9));
        // These are met for a single instant.
        CHECK(exact::firstImpact(turning, Point<double>{{0, 3, 0}})->t * spin ==
              Approx(std::numbers::pi / 2).epsilon(1e-9));
        CHECK(firstImpact(turning, Convex(Segment<double>{{0, 3, -1}, {0, 3, 1}}))->t * spin ==
              Approx(std::numbers::pi / 2).epsilon(1e-8));
        CHECK_FALSE(exact::firstImpact(turning, Plane<double>{{0, 0, 1}, 1e-9}));
    }
    const Convex turning = going(rod, Place(0), {0, 0, 2}, Place(0));
    CHECK(exact::firstImpact(turning, Plane<double>{{0, 1, 0}, -4})->t ==
          Approx(std::numbers::pi / 4).margin(1e-9).epsilon(0));
    CHECK_FALSE(exact::firstImpact(turning, Plane<double>{{0, 1, 0}, std::nextafter(-4.0, -5.0)}));
    const Convex ray = going(Ray<double>{{0, 1, 0}, {1, 1, 0}}, Place(0), {0, 0, -1});
    CHECK(exact::firstImpact(ray, Plane<double>{{0, 1, 0}, 0})->t ==
          Approx(std::numbers::pi / 4).margin(1e-9).epsilon(0));
}

TEST_CASE("a wheel that rolls just above the ground is proved to stay above it", "[motion]") {
    const Convex wheel = going(Cylinder<double>{{0, 1, -1}, {0, 1, 1}, 1}, {50, 0, 0}, {0, 0, -50});
    CHECK_FALSE(exact::firstImpact(wheel, Halfspace<double>{{0, 1, 0}, 1e-11}));
}

/// With corners on a small grid, which makes most motions degenerate. They are whole numbers at each 24th of
/// the time.
Convex randomCloth(std::mt19937& random, std::size_t corners, bool flat) {
    std::array<std::array<Place, 3>, 2> ends;
    for (std::array<Place, 3>& places : ends) {
        std::ranges::generate(places, [&] { return smallWhole(random, 1) * Place(24, 24, flat ? 0 : 24); });
    }
    const auto [a, b, c] = ends[0];
    const Convex shape = corners == 3 ? Convex(Triangle<double>{a, b, c})
                                      : (corners == 2 ? Convex(Segment<double>{a, b}) : Point<double>{a});
    return moving(shape, Motion<double>{.to = ends[1]});
}

Convex clothAt(const Convex& cloth, int step) {
    Convex placed = placedAt(cloth, step / 24.0);
    std::visit(
        [](auto& shape) {
            if constexpr (Shape<std::decay_t<decltype(shape)>>) {
                detail::Description<std::decay_t<decltype(shape)>>::fields(
                    [](const detail::ShapeField& /*field*/, auto& value) {
                        detail::forEachNumber([](double& x) { x = std::round(x); }, value);
                    },
                    shape);
            }
        },
        placed.shape);
    return placed;
}

TEST_CASE("corners that move separately agree with exact samples, and with halving the time", "[motion]") {
    std::mt19937 random(17);
    int instants = 0;
    for (std::size_t i = 0; i < 540; ++i) {
        const Convex a = randomCloth(random, 1 + i % 3, i % 2 == 0);
        const Convex b = randomCloth(random, 1 + i / 3 % 3, i % 2 == 0);
        INFO("pair " << i);
        const Sweep impact = exact::firstImpact(a, b);
        for (int step = 0; step <= 24; ++step) {
            if (exact::intersects(clothAt(a, step), clothAt(b, step))) {
                CHECK((impact && impact->t <= step / 24.0 && step / 24.0 <= *impact->exit));
            }
        }
        const Sweep plain = firstImpact(a, b);
        REQUIRE(plain.has_value() == impact.has_value());
        if (impact) {
            CHECK(plain->t == Approx(impact->t).margin(1e-4));
            CHECK(*plain->exit == Approx(*impact->exit).margin(1e-4));
            CHECK(gapAt(a, b, impact->t) < 1e-12);
            instants += impact->t == impact->exit ? 1 : 0;
        }
    }
    CHECK(instants > 30);
}

TEST_CASE("a mesh is first met where its first triangle is", "[motion][mesh]") {
    std::mt19937 random(18);
    const Mesh<double> ring = bumpyRing<double>(4).mesh();
    const Pose<double> pose{{0.5, 0, 0}, {2, 1, 0, 0}};
    for (std::size_t kind = 0; kind < convexKindCount; ++kind) {
        const Place turn = kind % 4 == 1 ? Place(0, 1, 1) : Place(0);
        const Convex other =
            going(movedBy(randomConvex(kind, random, false, kind % 2 == 0), {0, 9, 0}), {1, -18, 0});
        const auto onRing = [&](const auto& shape) { return going(Convex(shape, pose), {0, 0, 1}, turn); };
        INFO("kind " << kind);
        std::array<double, 2> wanted{2, -1};
        for (std::size_t i = 0; i < ring.triangles().size(); ++i) {
            if (const Sweep one = precompiled::evaluate(other, onRing(ring.triangle(i))).impact) {
                wanted = {std::min(wanted[0], one->t), std::max(wanted[1], *one->exit)};
            }
        }
        for (const Sweep& impact :
             {exact::firstImpact(other, onRing(ring)), precompiled::evaluate(other, onRing(ring)).impact}) {
            CHECK((impact ? impact->t : 2) == Approx(wanted[0]).margin(1e-6));
            CHECK((impact ? *impact->exit : -1) == Approx(wanted[1]).margin(1e-6));
            CHECK((!impact || impact->triangleB));
        }
    }
    const Convex box = cube<double>(0, 4).mesh(true);
    const Sweep inside = exact::firstImpact(box, going(Sphere<double>{{-2, 2, 2}, 1}, {4, 0, 0}));
    CHECK((inside->t == 0.25 && inside->exit == 1));
    CHECK(exact::firstImpact(box, going(cube<double>(5, 6).mesh(), {-4, -4, -4}))->t == 0.25);
}

TEST_CASE("a motion that means nothing is refused, and gives no impact", "[motion]") {
    const Convex ball = Sphere<double>{{0, 0, 0}, 1};
    const Convex endless = going(ball, {std::nan(""), 0, 0});
    const Convex bent = moving(ball, Motion<double>{.to = {{Place(1), Place(1), Place(1)}}});
    for (const Convex& shape : {endless, bent}) {
        CHECK(validate(shape).value().field == "motion");
        CHECK_FALSE(exact::firstImpact(shape, ball));
    }
}

} // namespace
} // namespace graze::test
