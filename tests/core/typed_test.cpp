// The typed queries share their kernels with the run-time ones, so a few pairs show that they are wired up.
#include "support/catch.hpp"

#include <graze/exact.hpp>
#include <graze/queries.hpp>

using namespace graze;
using glm::vec3;

namespace {

const Ray<float> ray{{0, 3, 9}, {0, 0, -2}};
const Sphere<float> ball{{0, 0, 0}, 5};
const Sphere<float> pebble{{0, 9, 0}, 2};

} // namespace

TEST_CASE("The plain queries take typed shapes") {
    CHECK(intersects(ray, ball));
    CHECK(firstHit(ray, ball)->point == vec3(0, 3, 4));
    CHECK(penetration(ray, ball)->depth == 2);
    CHECK(penetration2D(ball, ray)->normal == vec3(0, 1, 0));
    CHECK(overlap(ball, ray)->kind == OverlapKind::Segment);

    CHECK_FALSE(intersects(ray, pebble, 0));
    CHECK_FALSE(intersects(ray, pebble, 3.5F));
    CHECK(intersects(ray, pebble, 4));
    CHECK(distance(ray, pebble) == 4);
    CHECK(distanceSquared(pebble, ray) == 16);
    CHECK(closestPoints(ray, pebble).pointB == vec3(0, 7, 0));
    CHECK((!firstHit(ray, pebble) && !penetration(ray, pebble) && !overlap(ray, pebble)));
}

TEST_CASE("The exact queries take typed shapes of either precision") {
    CHECK(exact::intersects(ray, convert<double>(ball)));
    CHECK(exact::evaluate(ray, ball).hit->exit == 6.5);
    CHECK(exact::firstHit(ray, ball)->t == 2.5);
    CHECK(exact::penetration(ray, ball)->depth == 2);
    CHECK(exact::penetration2D(ball, ray)->normal == glm::dvec3(0, 1, 0));
    CHECK(exact::overlap(ball, ray)->kind == OverlapKind::Segment);

    CHECK_FALSE(exact::intersects(ray, pebble, 3.9999999999999996));
    CHECK(exact::intersects(ray, pebble, 4));
    CHECK(exact::distance(ray, pebble) == 4);
    CHECK(exact::distanceSquared(pebble, ray) == 16);
    CHECK(exact::closestPoints(ray, pebble).pointB == glm::dvec3(0, 7, 0));
    CHECK(
        (!exact::firstHit(ray, pebble) && !exact::penetration(ray, pebble) && !exact::overlap(ray, pebble)));
}
