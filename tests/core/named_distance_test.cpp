#include "support/catch.hpp"

#include <graze/named/distance.hpp>

#include <limits>

namespace Distance = graze::Distance;

TEMPLATE_TEST_CASE("Named distances between points, lines and segments", "", float, double) {
    using V2 = glm::vec<2, TestType>;
    using V3 = glm::vec<3, TestType>;

    CHECK(Distance::pointPoint(V2(1, 1), V2(4, 5)) == 5);
    CHECK(Distance::pointPointSquared(V2(1, 1), V2(4, 5)) == 25);
    CHECK(Distance::pointPoint(V3(1, 1, 1), V3(3, 4, 7)) == 7);
    CHECK(Distance::pointPointSquared(V3(1, 1, 1), V3(3, 4, 7)) == 49);

    CHECK(Distance::linePoint(V2(0, 0), V2(3, 4), V2(10, 5)) == 5);
    CHECK(Distance::linePointSquared(V2(0, 0), V2(3, 4), V2(10, 5)) == 25);
    CHECK(Distance::linePoint(V3(1, 0, 0), V3(2, 0, 0), V3(-9, 3, 4)) == 5);
    CHECK(Distance::linePointSquared(V3(0, 0, 0), V3(1, 1, 0), V3(2, 0, 1)) == 3);

    CHECK(Distance::lineSegmentPoint(V2(0, 0), V2(2, 0), V2(-3, 4)) == 5);
    CHECK(Distance::lineSegmentPoint(V2(0, 0), V2(2, 0), V2(1, 4)) == 4);
    CHECK(Distance::lineSegmentPointSquared(V2(0, 0), V2(2, 0), V2(5, 4)) == 25);
    CHECK(Distance::lineSegmentPoint(V3(0, 0, 0), V3(0, 0, 2), V3(2, 3, 8)) == 7);
    CHECK(Distance::lineSegmentPointSquared(V3(0, 0, 0), V3(0, 0, 2), V3(2, 3, 1)) == 13);

    SECTION("two equal points are that point") {
        CHECK(Distance::linePoint(V2(1, 1), V2(1, 1), V2(4, 5)) == 5);
        CHECK(Distance::linePointSquared(V3(1), V3(1), V3(3, 4, 7)) == 49);
        CHECK(Distance::lineSegmentPoint(V3(1), V3(1), V3(3, 4, 7)) == 7);
        CHECK(Distance::lineSegmentPointSquared(V2(1, 1), V2(1, 1), V2(4, 5)) == 25);
    }
    SECTION("at the ends of the range") {
        const TestType huge = std::numeric_limits<TestType>::max();
        const TestType tiny = std::numeric_limits<TestType>::denorm_min();
        CHECK(Distance::linePoint(V2(-huge, 0), V2(huge, 0), V2(0, huge)) == Approx(huge));
        CHECK(Distance::pointPoint(V2(0, 0), V2(3 * tiny, 4 * tiny)) == 5 * tiny);
        CHECK(Distance::pointPointSquared(V2(0, 0), V2(huge, 0)) ==
              std::numeric_limits<TestType>::infinity());
    }
}

TEST_CASE("A short segment and a short distance keep their digits in float") {
    using glm::vec3;
    CHECK(Distance::lineSegmentPoint(vec3(0), vec3(1e-4F, 0, 0), vec3(1e4F, 0, 0)) == Approx(1e4));
    CHECK(Distance::lineSegmentPoint(vec3(0), vec3(1e4F, 0, 0), vec3(-4e-4F, 0, 0)) == 4e-4F);
    CHECK(Distance::pointPoint(vec3(1, 0, 0), vec3(1, 1e-30F, 0)) == 1e-30F);
}

TEMPLATE_TEST_CASE("Named distances from a plane are signed", "", float, double) {
    using V3 = glm::vec<3, TestType>;
    using V4 = glm::vec<4, TestType>;

    CHECK(Distance::pointPlaneScaled(V3(1, 2, 3), V4(2, 1, 2, -4)) == 6);
    CHECK(Distance::pointPlane(V3(1, 2, 3), V4(2, 1, 2, -4)) == 2);
    CHECK(Distance::pointPlane(V3(0), V4(2, 1, 2, -6)) == -2);
    CHECK(Distance::pointPlaneScaled(V3(0), V4(2048, 0, 0, -6)) == -6);
    CHECK(Distance::pointPlaneNormalized(V3(0, 2, 0), V4(0, 1, 0, 2)) == 4);
}
