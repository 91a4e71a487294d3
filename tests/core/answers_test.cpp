// Known closest points, features, hits and depths, in float, in double and exactly.
#include "core/support/expect.hpp"
#include "core/support/props.hpp"

#include <cmath>
#include <limits>
#include <numbers>
#include <string>

using namespace graze;
using namespace graze::test;
using namespace graze::test::props;

namespace {

using Any = AnyShape<double>;
using std::nullopt;

const Triangle<double> triangle{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}};
const Capsule<double> capsule{{0, 0, 0}, {4, 0, 0}, 1};
const Obb<double> tilted{V(0), {5, 5, 1}, threeFourFive};

struct Place {
    V point;
    std::string feature;
};

void checkClosest(const Any& a, const Any& b, const Place& onA, const Place& onB) {
    INFO(describe(a, b));
    for (const bool swapped : {false, true}) {
        for (const auto& answers : swapped ? inEveryPrecision(b, a) : inEveryPrecision(a, b)) {
            const ClosestPoints<double>& found = answers.closest;
            CHECK(isNear(found.pointA, (swapped ? onB : onA).point));
            CHECK(isNear(found.pointB, (swapped ? onA : onB).point));
            CHECK(toString(found.featureA) == (swapped ? onB : onA).feature);
            CHECK(toString(found.featureB) == (swapped ? onA : onB).feature);
            CHECK(isNear(found.distance, glm::distance(onA.point, onB.point)));
            CHECK(isNear(found.distanceSquared, found.distance * found.distance));
            CHECK(answers.intersects == (onA.point == onB.point));
        }
    }
}

void checkHit(const Any& a, const Any& b, const Hit<double>& expected) {
    INFO(describe(a, b));
    for (const auto& answers : inEveryPrecision(a, b)) {
        REQUIRE(answers.hit);
        CHECK(isNear(answers.hit->t, expected.t));
        CHECK(isNear(answers.hit->point, expected.point));
        CHECK(isNear(answers.hit->distance, expected.distance));
        CHECK(isNear(answers.hit->exit.value_or(-99), expected.exit.value_or(-99)));
    }
}

/// Without a normal, several are as good.
void checkDepth(const Any& a, const Any& b, std::optional<double> depth, std::optional<V> normal = {},
                bool planar = false) {
    INFO(describe(a, b));
    for (const double order : {1.0, -1.0}) {
        for (const auto& answers :
             inEveryPrecision(order > 0 ? a : b, order > 0 ? b : a, {.planar = planar})) {
            REQUIRE(answers.penetration);
            CHECK(isNear(answers.penetration->depth.value_or(-99), depth.value_or(-99)));
            CHECK(isNear(glm::length(answers.penetration->normal), 1));
            CHECK((!normal || isNear(answers.penetration->normal * order, *normal)));
        }
    }
}

} // namespace

TEST_CASE("Closest points name the features that they lie on") {
    checkClosest(Point<double>{{1, 1, 3}}, triangle, {{1, 1, 3}, "point"}, {{1, 1, 0}, "face"});
    checkClosest(Point<double>{{3, 3, 0}}, triangle, {{3, 3, 0}, "point"}, {{2, 2, 0}, "edge bc"});
    checkClosest(Point<double>{{0, 1, 0}}, triangle, {{0, 1, 0}, "point"}, {{0, 1, 0}, "edge ac"});
    checkClosest(Ray<double>{{-1, 6, 0}, {0, 1, 1}}, triangle, {{-1, 6, 0}, "origin"},
                 {{0, 4, 0}, "vertex c"});
    checkClosest(Point<double>{{3, 1, 1}}, cube, {{3, 1, 1}, "point"}, {{2, 1, 1}, "face +x"});
    checkClosest(Point<double>{V(1)}, cube, {V(1), "point"}, {V(1), "interior"});
    checkClosest(Line<double>{{6, 1, 2}, {1, 0, 1}}, cube, {{3, 1, -1}, "interior"},
                 {{2, 1, 0}, "edge +x-z"});
    checkClosest(Segment<double>{V(9), V(3)}, cube, {V(3), "vertex b"}, {V(2), "vertex +x+y+z"});
    checkClosest(Aabb<double>{V(3), V(4)}, cube, {V(3), "vertex -x-y-z"}, {V(2), "vertex +x+y+z"});
    checkClosest(Point<double>{{6, 8, 0}}, tilted, {{6, 8, 0}, "point"}, {{3, 4, 0}, "face +x"});
    checkClosest(Sphere<double>{{0, 0, 3}, 1}, ground, {{0, 0, 2}, "surface"}, {V(0), "face"});
    checkClosest(Sphere<double>{{2, 5, 0}, 2}, capsule, {{2, 3, 0}, "surface"}, {{2, 1, 0}, "side"});
    checkClosest(Sphere<double>{{7, 0, 0}, 2}, capsule, {{5, 0, 0}, "surface"}, {{5, 0, 0}, "cap b"});
    checkClosest(Point<double>{{1, 0.5, 0}}, capsule, {{1, 0.5, 0}, "point"}, {{1, 0.5, 0}, "interior"});
    checkClosest(Line<double>{{1, 5, 3}, {0, 2, 0}}, capsule, {{1, 0, 3}, "interior"}, {{1, 0, 1}, "side"});
    checkClosest(Plane<double>{{0, 0, -1}, 3}, ground, {{0, 0, 3}, "face"}, {V(0), "face"});
}

TEST_CASE("A hit has the least t, its point, its distance and the exit") {
    checkHit(Ray<double>{{-2, 1, 1}, {4, 0, 0}}, cube, {0.5, {0, 1, 1}, 2, 1});
    checkHit(Ray<double>{V(1), {0, 0, 2}}, cube, {0, V(1), 0, 0.5});
    checkHit(Line<double>{V(1), {0, 0, 2}}, cube, {-0.5, {1, 1, 0}, -1, 0.5});
    checkHit(Segment<double>{{1, 1, 6}, {1, 1, -2}}, triangle, {0.75, {1, 1, 0}, 0.75, 0.75});
    checkHit(Ray<double>{{-1, 1, 0}, {1, 0, 0}}, triangle, {1, {0, 1, 0}, 1, 4});
    checkHit(Ray<double>{{-9, 3, 0}, {1, 0, 0}}, Sphere<double>{V(0), 5}, {5, {-4, 3, 0}, 5, 13});
    checkHit(Ray<double>{{-3, 0, 0}, {1, 0, 0}}, capsule, {2, {-1, 0, 0}, 2, 8});
    checkHit(Segment<double>{{2, 0, 4}, {2, 0, 0}}, capsule, {0.75, {2, 0, 1}, 0.75, 1});
    checkHit(Ray<double>{{6, 8, 0}, {-3, -4, 0}}, tilted, {1, {3, 4, 0}, 5, 3});
    checkHit(Ray<double>{V(0), V(1)}, Point<double>{V(3)}, {3, V(3), 3 * std::numbers::sqrt3, 3});

    SECTION("where there is no least t, the one nearest 0") {
        checkHit(Line<double>{{5, 0, 0}, {1, 0, 0}}, ground, {0, {5, 0, 0}, 0, nullopt});
        checkHit(Line<double>{V(0), {1, 0, 0}}, Ray<double>{{-2, 0, 0}, {-1, 0, 0}},
                 {-2, {-2, 0, 0}, -2, -2});
        checkHit(Line<double>{V(0), {1, 0, 0}}, Ray<double>{{2, 0, 0}, {-1, 0, 0}}, {0, V(0), 0, 2});
        checkHit(Line<double>{V(1), V(0)}, cube, {0, V(1), 0, nullopt});
        checkHit(Segment<double>{V(1), V(1)}, cube, {0, V(1), 0, 1});
    }
    SECTION("only lines, rays and segments have one") {
        for (const auto& answers : inEveryPrecision(capsule, cube)) {
            CHECK((answers.intersects && !answers.hit));
        }
    }
}

TEST_CASE("Depth is the shortest move of b that parts them") {
    checkDepth(cube, Aabb<double>{{1.5, 0, 0}, V(4)}, 0.5, V(1, 0, 0));
    checkDepth(cube, Aabb<double>{{0, 2, 0}, V(4)}, 0, V(0, 1, 0));
    checkDepth(cube, Sphere<double>{{1, 1, 1.5}, 1}, 1.5, V(0, 0, 1));
    checkDepth(Sphere<double>{V(0), 4}, Sphere<double>{{3, 4, 0}, 3}, 2, V(0.6, 0.8, 0));
    checkDepth(Sphere<double>{V(0), 4}, Sphere<double>{V(0), 3}, 7);
    checkDepth(capsule, Capsule<double>{{2, -2, 0}, {2, 2, 0}, 2}, 3);
    checkDepth(ground, Ray<double>{{0, 0, -3}, V(1)}, 3, V(0, 0, 1));
    checkDepth(Obb<double>{V(0), {5, 5, 9}, threeFourFive}, Point<double>{{-4, 3, 0}}, 0, V(-0.8, 0.6, 0));
    checkDepth(triangle, Triangle<double>{{1, 1, 0}, {2, 1, 0}, {1, 2, 0}}, 0);
    checkDepth(ground, ground, 0);
    checkDepth(ground, Plane<double>{V(1), 0}, nullopt);
    checkDepth(ground, Line<double>{V(0), V(1)}, nullopt);
}

TEST_CASE("In two dimensions the move stays in the plane") {
    const Aabb<double> square{V(0), {4, 4, 0}};
    checkDepth(triangle, Point<double>{{1, 0.5, 0}}, 0.5, V(0, -1, 0), true);
    checkDepth(square, Sphere<double>{{3, 2, 0}, 2}, 3, V(1, 0, 0), true);
    checkDepth(square, Sphere<double>{{5, 2, 0}, 2}, 1, V(1, 0, 0), true);
    checkDepth(Segment<double>{V(0), {8, 0, 0}}, Segment<double>{{4, -1, 0}, {4, 5, 0}}, 1, V(0, 1, 0), true);
    checkDepth(Plane<double>{{1, 0, 0}, -1}, square, 1, V(1, 0, 0), true);
    checkDepth(Line<double>{V(0), {1, 0, 0}}, Line<double>{V(0), {1, 1, 0}}, nullopt, {}, true);
    checkDepth(ground, square, nullopt, {}, true);
    // A solid slides out past a sloping face.
    checkDepth(Plane<double>{{1, 0, 1}, -1}, cube, 1, V(1, 0, 0), true);
}

TEST_CASE("A tolerance changes the verdict and nothing else") {
    const Ray<double> above{{0, 0, 5}, {1, 0, 0}};
    for (const Any& other : {Any(cube), Any(Sphere<double>{V(0), 2})}) {
        for (const double tolerance : {3.0, std::numeric_limits<double>::infinity()}) {
            for (const auto& answers : inEveryPrecision(above, other, {.tolerance = tolerance})) {
                CHECK((answers.intersects && answers.closest.distance == 3));
                CHECK((!answers.hit && !answers.penetration && !answers.overlap));
            }
        }
        for (const auto& answers : inEveryPrecision(above, other, {.tolerance = 2.999})) {
            CHECK_FALSE(answers.intersects);
        }
    }
}

TEST_CASE("Only a point and a plane have a signed distance") {
    for (const auto& answers : inEveryPrecision(ground, Point<double>{{1, 1, -3}})) {
        CHECK((answers.planeSide->signedDistance == -3 && answers.planeSide->scaledDistance == -6));
    }
    for (const auto& answers : inEveryPrecision(Sphere<double>{V(1), 0}, ground)) {
        CHECK_FALSE(answers.planeSide);
    }
}
