// Every primitive passes through `spot`, and misses the ones built around `away`.
#include "support/catch.hpp"

#include <graze/graze.hpp>

using namespace graze;
using glm::vec3;
using glm::vec4;

namespace {

const vec3 spot(1, 2, 3);
const vec3 away(20, 0, 20);
// A line that reaches spot at t = 2, a length of 4 from its start, and a quarter of the way to finish.
const vec3 start(1, 2, -1);
const vec3 step(0, 0, 2);
const vec3 finish(1, 2, 15);
const vec3 side(1, 0, 3);
const vec3 otherSide(1, 5, 3);
const vec3 across(0, 1, 0);
const vec3 p1(0, 0, 3);
const vec3 p2(8, 0, 3);
const vec3 p3(0, 8, 3);
const vec4 level(0, 0, 1, 3);
const vec4 wall(1, 0, 0, -20);
const vec4 ceiling(0, 0, 1, 20);

/// The outputs of a test's second form.
struct Found {
    float distance = -1;
    vec3 point{-1};

    /// Also clears them, for the next test.
    bool are(float expectedDistance, const vec3& expectedPoint) {
        const bool same = distance == expectedDistance && point == expectedPoint;
        *this = {};
        return same;
    }
};

} // namespace

TEST_CASE("The pointIntersects tests") {
    CHECK(pointIntersectsPoint(spot, spot));
    CHECK_FALSE(pointIntersectsPoint(spot, away));
    CHECK(pointIntersectsPoint(spot, away, 30));
    CHECK(pointIntersectsLine(spot, side, across));
    CHECK_FALSE(pointIntersectsLine(spot, away, across));
    CHECK(pointIntersectsLine(spot, away, across, 30));
    CHECK(pointIntersectsRay(spot, side, across));
    CHECK_FALSE(pointIntersectsRay(spot, away, across));
    CHECK(pointIntersectsRay(spot, away, across, 30));
    CHECK(pointIntersectsLineSegment(spot, side, otherSide));
    CHECK_FALSE(pointIntersectsLineSegment(spot, away, away + across));
    CHECK(pointIntersectsLineSegment(spot, away, away + across, 30));
    CHECK(pointIntersectsTriangle(spot, p1, p2, p3));
    CHECK_FALSE(pointIntersectsTriangle(spot, p1 + away, p2 + away, p3 + away));
    CHECK(pointIntersectsTriangle(spot, p1 + away, p2 + away, p3 + away, 30));
    CHECK(pointIntersectsSphere(spot, spot + vec3(1, 0, 0), 1));
    CHECK_FALSE(pointIntersectsSphere(spot, away, 1));
    CHECK(pointIntersectsSphere(spot, away, 1, 30));
    CHECK(pointIntersectsAABB(spot, spot, spot + 1.0F));
    CHECK_FALSE(pointIntersectsAABB(spot, away, away + 1.0F));
    CHECK(pointIntersectsAABB(spot, away, away + 1.0F, 30));
    CHECK(pointIntersectsPlane(spot, level));
    CHECK_FALSE(pointIntersectsPlane(spot, wall));
    CHECK(pointIntersectsPlane(spot, wall, 30));
}

TEST_CASE("The lineIntersects tests") {
    Found found;
    CHECK(lineIntersectsLine(start, step, side, across));
    CHECK_FALSE(lineIntersectsLine(start, step, away, across));
    CHECK((lineIntersectsLine(start, step, side, across, found.distance, found.point) && found.are(4, spot)));
    CHECK((!lineIntersectsLine(start, step, away, across, found.distance, found.point) &&
           found.are(-1, vec3(-1))));
    CHECK(lineIntersectsRay(start, step, side, across));
    CHECK_FALSE(lineIntersectsRay(start, step, away, across));
    CHECK((lineIntersectsRay(start, step, side, across, found.distance, found.point) && found.are(4, spot)));
    CHECK((!lineIntersectsRay(start, step, away, across, found.distance, found.point) &&
           found.are(-1, vec3(-1))));
    CHECK(lineIntersectsLineSegment(start, step, side, otherSide));
    CHECK_FALSE(lineIntersectsLineSegment(start, step, away, away + across));
    CHECK((lineIntersectsLineSegment(start, step, side, otherSide, found.distance, found.point) &&
           found.are(4, spot)));
    CHECK((!lineIntersectsLineSegment(start, step, away, away + across, found.distance, found.point) &&
           found.are(-1, vec3(-1))));
    CHECK(lineIntersectsTriangle(start, step, p1, p2, p3));
    CHECK_FALSE(lineIntersectsTriangle(start, step, p1 + away, p2 + away, p3 + away));
    CHECK(
        (lineIntersectsTriangle(start, step, p1, p2, p3, found.distance, found.point) && found.are(4, spot)));
    CHECK(
        (!lineIntersectsTriangle(start, step, p1 + away, p2 + away, p3 + away, found.distance, found.point) &&
         found.are(-1, vec3(-1))));
    CHECK(lineIntersectsSphere(start, step, spot + vec3(1, 0, 0), 1));
    CHECK_FALSE(lineIntersectsSphere(start, step, away, 1));
    CHECK((lineIntersectsSphere(start, step, spot + vec3(1, 0, 0), 1, found.distance, found.point) &&
           found.are(4, spot)));
    CHECK((!lineIntersectsSphere(start, step, away, 1, found.distance, found.point) &&
           found.are(-1, vec3(-1))));
    CHECK(lineIntersectsAABB(start, step, spot, spot + 1.0F));
    CHECK_FALSE(lineIntersectsAABB(start, step, away, away + 1.0F));
    CHECK((lineIntersectsAABB(start, step, spot, spot + 1.0F, found.distance, found.point) &&
           found.are(4, spot)));
    CHECK((!lineIntersectsAABB(start, step, away, away + 1.0F, found.distance, found.point) &&
           found.are(-1, vec3(-1))));
    CHECK(lineIntersectsPlane(start, step, level));
    CHECK_FALSE(lineIntersectsPlane(start, step, wall));
    CHECK((lineIntersectsPlane(start, step, level, found.distance, found.point) && found.are(4, spot)));
    CHECK((!lineIntersectsPlane(start, step, wall, found.distance, found.point) && found.are(-1, vec3(-1))));
}

TEST_CASE("The rayIntersects tests") {
    Found found;
    CHECK(rayIntersectsRay(start, step, side, across));
    CHECK_FALSE(rayIntersectsRay(start, step, away, across));
    CHECK((rayIntersectsRay(start, step, side, across, found.distance, found.point) && found.are(4, spot)));
    CHECK((!rayIntersectsRay(start, step, away, across, found.distance, found.point) &&
           found.are(-1, vec3(-1))));
    CHECK(rayIntersectsLineSegment(start, step, side, otherSide));
    CHECK_FALSE(rayIntersectsLineSegment(start, step, away, away + across));
    CHECK((rayIntersectsLineSegment(start, step, side, otherSide, found.distance, found.point) &&
           found.are(4, spot)));
    CHECK((!rayIntersectsLineSegment(start, step, away, away + across, found.distance, found.point) &&
           found.are(-1, vec3(-1))));
    CHECK(rayIntersectsTriangle(start, step, p1, p2, p3));
    CHECK_FALSE(rayIntersectsTriangle(start, step, p1 + away, p2 + away, p3 + away));
    CHECK(
        (rayIntersectsTriangle(start, step, p1, p2, p3, found.distance, found.point) && found.are(4, spot)));
    CHECK(
        (!rayIntersectsTriangle(start, step, p1 + away, p2 + away, p3 + away, found.distance, found.point) &&
         found.are(-1, vec3(-1))));
    CHECK(rayIntersectsSphere(start, step, spot + vec3(1, 0, 0), 1));
    CHECK_FALSE(rayIntersectsSphere(start, step, away, 1));
    CHECK((rayIntersectsSphere(start, step, spot + vec3(1, 0, 0), 1, found.distance, found.point) &&
           found.are(4, spot)));
    CHECK(
        (!rayIntersectsSphere(start, step, away, 1, found.distance, found.point) && found.are(-1, vec3(-1))));
    CHECK(rayIntersectsAABB(start, step, spot, spot + 1.0F));
    CHECK_FALSE(rayIntersectsAABB(start, step, away, away + 1.0F));
    CHECK((rayIntersectsAABB(start, step, spot, spot + 1.0F, found.distance, found.point) &&
           found.are(4, spot)));
    CHECK((!rayIntersectsAABB(start, step, away, away + 1.0F, found.distance, found.point) &&
           found.are(-1, vec3(-1))));
    CHECK(rayIntersectsPlane(start, step, level));
    CHECK_FALSE(rayIntersectsPlane(start, step, wall));
    CHECK((rayIntersectsPlane(start, step, level, found.distance, found.point) && found.are(4, spot)));
    CHECK((!rayIntersectsPlane(start, step, wall, found.distance, found.point) && found.are(-1, vec3(-1))));
}

TEST_CASE("The lineSegmentIntersects tests") {
    Found found;
    CHECK(lineSegmentIntersectsLineSegment(start, finish, side, otherSide));
    CHECK_FALSE(lineSegmentIntersectsLineSegment(start, finish, away, away + across));
    CHECK((lineSegmentIntersectsLineSegment(start, finish, side, otherSide, found.distance, found.point) &&
           found.are(0.25F, spot)));
    CHECK(
        (!lineSegmentIntersectsLineSegment(start, finish, away, away + across, found.distance, found.point) &&
         found.are(-1, vec3(-1))));
    CHECK(lineSegmentIntersectsTriangle(start, finish, p1, p2, p3));
    CHECK_FALSE(lineSegmentIntersectsTriangle(start, finish, p1 + away, p2 + away, p3 + away));
    CHECK((lineSegmentIntersectsTriangle(start, finish, p1, p2, p3, found.distance, found.point) &&
           found.are(0.25F, spot)));
    CHECK((!lineSegmentIntersectsTriangle(start, finish, p1 + away, p2 + away, p3 + away, found.distance,
                                          found.point) &&
           found.are(-1, vec3(-1))));
    CHECK(lineSegmentIntersectsSphere(start, finish, spot + vec3(1, 0, 0), 1));
    CHECK_FALSE(lineSegmentIntersectsSphere(start, finish, away, 1));
    CHECK((lineSegmentIntersectsSphere(start, finish, spot + vec3(1, 0, 0), 1, found.distance, found.point) &&
           found.are(0.25F, spot)));
    CHECK((!lineSegmentIntersectsSphere(start, finish, away, 1, found.distance, found.point) &&
           found.are(-1, vec3(-1))));
    CHECK(lineSegmentIntersectsAABB(start, finish, spot, spot + 1.0F));
    CHECK_FALSE(lineSegmentIntersectsAABB(start, finish, away, away + 1.0F));
    CHECK((lineSegmentIntersectsAABB(start, finish, spot, spot + 1.0F, found.distance, found.point) &&
           found.are(0.25F, spot)));
    CHECK((!lineSegmentIntersectsAABB(start, finish, away, away + 1.0F, found.distance, found.point) &&
           found.are(-1, vec3(-1))));
    CHECK(lineSegmentIntersectsPlane(start, finish, level));
    CHECK_FALSE(lineSegmentIntersectsPlane(start, finish, wall));
    CHECK((lineSegmentIntersectsPlane(start, finish, level, found.distance, found.point) &&
           found.are(0.25F, spot)));
    CHECK((!lineSegmentIntersectsPlane(start, finish, wall, found.distance, found.point) &&
           found.are(-1, vec3(-1))));
}

TEST_CASE("The triangleIntersects tests") {
    CHECK(triangleIntersectsTriangle(p1, p2, p3, p1, p2, p3));
    CHECK_FALSE(triangleIntersectsTriangle(p1, p2, p3, p1 + away, p2 + away, p3 + away));
    CHECK(triangleIntersectsSphere(p1, p2, p3, spot + vec3(1, 0, 0), 1));
    CHECK_FALSE(triangleIntersectsSphere(p1, p2, p3, away, 1));
    CHECK(triangleIntersectsAABB(p1, p2, p3, spot, spot + 1.0F));
    CHECK_FALSE(triangleIntersectsAABB(p1, p2, p3, away, away + 1.0F));
    CHECK(triangleIntersectsPlane(p1, p2, p3, level));
    CHECK_FALSE(triangleIntersectsPlane(p1, p2, p3, wall));
}

TEST_CASE("The sphereIntersects tests") {
    CHECK(sphereIntersectsSphere(spot, 1, spot + vec3(1, 0, 0), 1));
    CHECK_FALSE(sphereIntersectsSphere(spot, 1, away, 1));
    CHECK(sphereIntersectsAABB(spot, 1, spot, spot + 1.0F));
    CHECK_FALSE(sphereIntersectsAABB(spot, 1, away, away + 1.0F));
    CHECK(sphereIntersectsPlane(spot, 1, level));
    CHECK_FALSE(sphereIntersectsPlane(spot, 1, wall));
}

TEST_CASE("The aabbIntersects tests") {
    CHECK(aabbIntersectsAABB(spot - 1.0F, spot + 1.0F, spot, spot + 1.0F));
    CHECK_FALSE(aabbIntersectsAABB(spot - 1.0F, spot + 1.0F, away, away + 1.0F));
    CHECK(aabbIntersectsPlane(spot - 1.0F, spot + 1.0F, level));
    CHECK_FALSE(aabbIntersectsPlane(spot - 1.0F, spot + 1.0F, wall));
}

TEST_CASE("The planeIntersects tests") {
    CHECK(planeIntersectsPlane(level, level));
    CHECK_FALSE(planeIntersectsPlane(level, ceiling));
}

TEST_CASE("Cubes and boxes are given by their whole edges") {
    CHECK(pointIntersectsCube(spot, vec3(0), 6));
    CHECK_FALSE(pointIntersectsCube(spot, vec3(0), 5));
    CHECK(pointIntersectsCube(spot, vec3(0), 5, 0.5F));
    CHECK(pointIntersectsBox(spot, vec3(1, 0, 0), vec3(0, 4, 6)));
    CHECK_FALSE(pointIntersectsBox(spot, vec3(1, 0, 0), vec3(0, 6, 4)));
    CHECK(pointIntersectsBox(spot, vec3(1, 0, 0), vec3(0, 6, 4), 1));
}

TEST_CASE("Only a line reaches behind its origin") {
    Found found;
    CHECK((lineIntersectsPlane(start, -step, level, found.distance, found.point) && found.are(-4, spot)));
    CHECK_FALSE(rayIntersectsPlane(start, -step, level));
    CHECK_FALSE(lineSegmentIntersectsPlane(start, start + step, level));
}

TEST_CASE("The two vec4 forms of a plane differ in the sign of their last element") {
    CHECK(pointIntersectsPlane(spot, vec4(0, 0, 1, 3)));
    CHECK_FALSE(pointIntersectsPlane(spot, vec4(0, 0, 1, -3)));
    CHECK(Distance::pointPlane(spot, vec4(0, 0, 1, -3)) == 0);
    CHECK(Distance::pointPlane(spot, vec4(0, 0, 1, 3)) == 6);
}
