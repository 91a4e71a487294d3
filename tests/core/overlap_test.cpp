// What two shapes share, in float, in double and exactly, and in both orders.
#include "core/support/expect.hpp"
#include "core/support/props.hpp"

#include <algorithm>
#include <cmath>

using namespace graze;
using namespace graze::test;
using namespace graze::test::props;

namespace {

using Any = AnyShape<double>;

const Triangle<double> wide{{0, 0, 0}, {20, 0, 0}, {0, 20, 0}};
const Line<double> xAxis{V(0), {1, 0, 0}};

std::vector<Overlap<double>> overlaps(const Any& a, const Any& b, OverlapKind kind) {
    INFO(describe(a, b));
    std::vector<Overlap<double>> all;
    for (const auto& precisions : {inEveryPrecision(a, b), inEveryPrecision(b, a)}) {
        for (const auto& answers : precisions) {
            REQUIRE(answers.overlap);
            CHECK(answers.overlap->kind == kind);
            all.push_back(*answers.overlap);
        }
    }
    return all;
}

/// The same cycle of points, from any start and in either direction.
bool isSameCycle(std::vector<V> found, const std::vector<V>& expected) {
    for (std::size_t turn = 0; turn < 2 * found.size(); ++turn) {
        if (std::ranges::equal(found, expected, [](const V& p, const V& q) { return isNear(p, q); })) {
            return true;
        }
        std::ranges::rotate(found, found.begin() + 1);
        if (turn + 1 == found.size()) {
            std::ranges::reverse(found);
        }
    }
    return false;
}

void checkPoints(const Any& a, const Any& b, const std::vector<V>& points) {
    INFO(describe(a, b));
    const OverlapKind kind = points.size() == 1   ? OverlapKind::Point
                             : points.size() == 2 ? OverlapKind::Segment
                                                  : OverlapKind::Polygon;
    for (const Overlap<double>& found : overlaps(a, b, kind)) {
        CHECK(isSameCycle(found.points, points));
    }
}

void checkDisc(const Any& a, const Any& b, const V& center, double radius) {
    for (const Overlap<double>& found : overlaps(a, b, OverlapKind::Disc)) {
        CHECK((isNear(found.center, center) && isNear(found.radius, radius) &&
               isNear(std::abs(found.normal.z), 1)));
    }
}

void checkRegion(const Any& a, const Any& b) {
    for (const Overlap<double>& found : overlaps(a, b, OverlapKind::Region)) {
        CHECK(found.points.empty());
    }
}

} // namespace

TEST_CASE("Boxes share a corner, an edge, a face or a solid") {
    checkPoints(cube, Aabb<double>{V(2), V(3)}, {V(2)});
    checkPoints(cube, Aabb<double>{{2, 2, 1}, V(3)}, {{2, 2, 1}, V(2)});
    checkPoints(cube, Aabb<double>{{2, 1, 1}, V(3)}, {{2, 1, 1}, {2, 2, 1}, V(2), {2, 1, 2}});
    checkPoints(cube, Obb<double>{{1, 1, 3}, {5, 5, 1}, threeFourFive},
                {{0, 0, 2}, {2, 0, 2}, V(2), {0, 2, 2}});
    checkRegion(cube, Aabb<double>{V(1), V(3)});
    checkRegion(cube, cube);
}

TEST_CASE("Flat shapes share a polygon, or less") {
    checkPoints(cube, Plane<double>{V(1), -3},
                {{2, 1, 0}, {1, 2, 0}, {0, 2, 1}, {0, 1, 2}, {1, 0, 2}, {2, 0, 1}});
    checkPoints(cube, Plane<double>{V(1), -6}, {V(2)});
    checkPoints(wide, ground, {wide.a, wide.b, wide.c});
    checkPoints(wide, Plane<double>{{1, 0, 0}, -5}, {{5, 0, 0}, {5, 15, 0}});
    checkPoints(wide, Triangle<double>{{1, 1, -1}, {1, 1, 1}, {5, 1, 1}}, {{1, 1, 0}, {3, 1, 0}});
    checkPoints(wide, Triangle<double>{{20, 20, 0}, {20, 0, 0}, {0, 20, 0}}, {wide.b, wide.c});
    checkPoints(wide, Aabb<double>{{8, 8, -1}, {30, 11, 1}}, {{8, 8, 0}, {12, 8, 0}, {9, 11, 0}, {8, 11, 0}});
}

TEST_CASE("A collapsed shape shares what is left of it") {
    checkPoints(cube, Triangle<double>{{-1, 1, 1}, {5, 1, 1}, V(1)}, {{0, 1, 1}, {2, 1, 1}});
    checkPoints(cube, Aabb<double>{V(1), {1, 1, 7}}, {V(1), {1, 1, 2}});
    checkPoints(cube, Sphere<double>{V(1), 0}, {V(1)});
    checkPoints(cube, Line<double>{V(1), V(0)}, {V(1)});
    checkPoints(Sphere<double>{V(0), 1}, Obb<double>{V(0), {0, 0, 3}, threeFourFive},
                {{0, 0, -1}, {0, 0, 1}});
}

TEST_CASE("Unbounded shapes share a segment, ray, line or plane") {
    checkPoints(Ray<double>{V(0), V(1)}, Ray<double>{V(2), V(-3)}, {V(0), V(2)});
    checkPoints(Ray<double>{V(0), V(1)}, Ray<double>{V(0), V(-3)}, {V(0)});
    for (const auto& ray : overlaps(xAxis, Ray<double>{{3, 0, 0}, {-2, 0, 0}}, OverlapKind::Ray)) {
        CHECK((ray.origin == V(3, 0, 0) && glm::normalize(ray.direction) == V(-1, 0, 0)));
    }
    for (const auto& line : overlaps(xAxis, ground, OverlapKind::Line)) {
        CHECK((line.origin == xAxis.origin && line.direction == xAxis.direction));
    }
    for (const auto& line : overlaps(ground, Plane<double>{{1, 0, 1}, -2}, OverlapKind::Line)) {
        CHECK((line.origin == V(2, 0, 0) && std::abs(line.direction.y) == 1));
    }
    for (const auto& plane :
         overlaps(Plane<double>{{1, 2, 3}, 4}, Plane<double>{{-3, -6, -9}, -12}, OverlapKind::Plane)) {
        CHECK(plane.normal * 4.0 == V(1, 2, 3) * plane.w);
    }
}

TEST_CASE("A round shape that touches shares a point or a segment") {
    checkPoints(Sphere<double>{{5, 5, 3}, 3}, wide, {{5, 5, 0}});
    checkPoints(Sphere<double>{V(0), 1}, Sphere<double>{{0, 3, 0}, 2}, {{0, 1, 0}});
    checkPoints(Sphere<double>{{4, 0, 1}, 1}, xAxis, {{4, 0, 0}});
    checkPoints(Capsule<double>{{1, 1, 3}, {5, 1, 3}, 1}, cube, {{1, 1, 2}, {2, 1, 2}});
    checkPoints(Capsule<double>{V(0), {4, 0, 0}, 1}, Capsule<double>{{3, 3, 0}, {9, 3, 0}, 2},
                {{3, 1, 0}, {4, 1, 0}});
    checkPoints(Capsule<double>{{0, 0, 1}, V(5), 1}, ground, {V(0)});
}

TEST_CASE("A round shape that cuts shares a disc, a polygon or a region") {
    checkDisc(Sphere<double>{{5, 5, 3}, 5}, wide, {5, 5, 0}, 4);
    checkDisc(Sphere<double>{{4, 5, 3}, 5}, wide, {4, 5, 0}, 4);
    checkDisc(Sphere<double>{V(0), 2}, Obb<double>{V(0), {3, 3, 0}, threeFourFive}, V(0), 2);
    checkDisc(Capsule<double>{{1, 1, -4}, {1, 1, 4}, 2}, ground, {1, 1, 0}, 2);
    checkDisc(Capsule<double>{{0, 0, 4}, {1, 0, 9}, 5}, ground, V(0), 3);
    checkPoints(Sphere<double>{V(0), 20}, wide, {wide.a, wide.b, wide.c});
    checkPoints(Capsule<double>{{-9, 0, 3}, {9, 0, 3}, 5}, Aabb<double>{{-1, -9, 0}, {1, 9, 0}},
                {{-1, -4, 0}, {1, -4, 0}, {1, 4, 0}, {-1, 4, 0}});
    for (const double radius : {2.0, 3.0, 4.0, 5.0}) { // The box ends just where the caps begin.
        const double y = std::sqrt(radius * radius - 1);
        checkPoints(Capsule<double>{{-1, 0, 1}, {1, 0, 1}, radius}, Aabb<double>{{-1, -9, 0}, {1, 9, 0}},
                    {{-1, -y, 0}, {1, -y, 0}, {1, y, 0}, {-1, y, 0}});
    }
    checkRegion(Sphere<double>{{3, 5, 3}, 5}, wide);
    checkRegion(Capsule<double>{V(-1), V(1), 1}, ground);
    checkRegion(Capsule<double>{{5, 5, 0}, {6, 5, 0}, 1}, wide);
    checkRegion(Sphere<double>{V(0), 1}, cube);
    checkRegion(Sphere<double>{V(0), 1}, Sphere<double>{V(1), 1});
}
