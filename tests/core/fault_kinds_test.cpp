// The kinds of fault behind the inputs of reported_test.cpp, each over many inputs.
#include "core/support/expect.hpp"
#include "core/support/fields.hpp"

#include <graze/convert.hpp>
#include <graze/exact.hpp>
#include <graze/precompiled.hpp>

#include <cmath>

using namespace graze;
using namespace graze::test;

namespace {

using Any = AnyShape<double>;

/// Checks in float and double, at three scales, and under turns that permute the axes without rounding.
void checkEverywhere(Any a, Any b, double distance) {
    const glm::dquat cycle{0.5, 0.5, 0.5, 0.5};
    for (int turn = 0; turn < 3; ++turn) {
        for (const double scale : {0x1p-90, 1.0, 0x1p90}) {
            checkDistance(scaled(a, scale), scaled(b, scale), distance * scale);
            checkDistance(convert<float>(scaled(a, scale)), convert<float>(scaled(b, scale)),
                          distance * scale);
        }
        a = turned(a, cycle);
        b = turned(b, cycle);
    }
}

/// Every shape that can be the segment from p to q.
std::vector<Any> segmentsInDisguise(const V& p, const V& q) {
    return {Segment<double>{p, q},
            Capsule<double>{q, p, 0},
            Triangle<double>{p, q, q},
            Triangle<double>{p, p, q},
            Triangle<double>{p, (p + q) / 2.0, q},
            Triangle<double>{q, p, (p + q) / 2.0}};
}

} // namespace

TEST_CASE("Parallel edges and faces") {
    for (const double slide : {-1.0, 0.0, 0.5, 1.0}) {
        checkEverywhere(Obb<double>{{slide, 4, 0}, V(0.5), unturned}, Obb<double>{V(0), V(0.5), {1, 0, 1, 0}},
                        3);
        checkEverywhere(Obb<double>{{6, 8, slide}, V(1), threeFourFive},
                        Obb<double>{V(0), V(1), threeFourFive}, 8);
        checkEverywhere(Segment<double>{{0, 0, slide}, {0, 0, 9}}, Segment<double>{{3, 4, 2}, {3, 4, -2}}, 5);
        checkEverywhere(Ray<double>{{0, 0, slide}, {0, 0, -3}}, Line<double>{{3, 4, 2}, {0, 0, 7}}, 5);
        checkEverywhere(Triangle<double>{{0, 0, slide}, {1, 0, slide}, {0, 1, slide}},
                        Aabb<double>{V(-2), V(2)}, 0);
    }
}

TEST_CASE("Exactly parallel is parallel, however the products round") {
    for (int i = 0; i < 20; ++i) {
        // n·d = pq + pq − 2pq only if the unequal terms p(q + 1) and p(q − 1) are not rounded.
        const auto p = static_cast<float>(8191 + 2 * i);
        const float q = 12347;
        const Plane<float> plane{{p, p, -2 * p}, 0};
        checkDistance<float>(Line<float>{{1, 1, -2}, {q + 1, q - 1, q}}, plane, std::sqrt(6.0));
    }
}

TEST_CASE("Shapes in one plane") {
    const Triangle<double> big{{0, 0, 0}, {8, 0, 8}, {0, 8, 8}};
    checkEverywhere(big, Triangle<double>{{1, 1, 2}, {2, 1, 3}, {1, 2, 3}}, 0);
    checkEverywhere(big, Triangle<double>{{-1, 2, 1}, {9, 2, 11}, {9, 3, 12}}, 0);
    checkEverywhere(big, Triangle<double>{{5, 5, 10}, {9, 5, 14}, {5, 9, 14}}, std::sqrt(6.0));
    checkEverywhere(big, Ray<double>{{-3, 1, -2}, {1, 0, 1}}, 0);
    checkEverywhere(big, Ray<double>{{-1, -1, -2}, {-1, 0, -1}}, std::sqrt(6.0));
    checkEverywhere(big, Segment<double>{{1, 1, 2}, {2, 1, 3}}, 0);
}

TEST_CASE("Rays on, in and along a box") {
    const Aabb<double> box{V(0), V(2)};
    for (const double y : {0.0, 1.0, 2.0}) {
        for (const double zero : {0.0, -0.0}) {
            checkEverywhere(Ray<double>{{-1, y, 2}, {1, zero, zero}}, box, 0);
            checkEverywhere(Ray<double>{{0, y, 1}, {-1, zero, zero}}, box, 0);
            checkEverywhere(Ray<double>{{1, y, 1}, {255, zero, 1}}, box, 0);
            checkEverywhere(Ray<double>{{-1, y, 1}, {-1, zero, zero}}, box, 1);
        }
    }
}

TEST_CASE("A direction's length and a normal's length change nothing") {
    for (const double length : {0x1p-30, 0.25, 255.0, 0x1p30}) {
        checkEverywhere(Ray<double>{V(1), {0, 0, length}}, Sphere<double>{V(0), 2}, 0);
        checkEverywhere(Ray<double>{{0, 0, 5}, {0, 0, length}}, Sphere<double>{V(0), 2}, 3);
        checkEverywhere(Ray<double>{{0, 2, 0}, V(length)}, Plane<double>{{0, length, 0}, 2 * length}, 4);
        checkEverywhere(Ray<double>{{0, 2, 0}, V(-length)}, Plane<double>{{0, length, 0}, 2 * length}, 0);
    }
}

TEST_CASE("A triangle may be far smaller or larger than what meets it") {
    for (const double size : {0x1p-30, 0x1p-12, 0x1p14, 0x1p30}) {
        const Triangle<double> triangle{V(0), {4 * size, 0, 0}, {0, 4 * size, 0}};
        checkEverywhere(Ray<double>{{size, size, -1}, {0, 0, 1}}, triangle, 0);
        checkEverywhere(Point<double>{{size, size, 0}}, triangle, 0);
        checkEverywhere(Ray<double>{{-size, size, -1}, {0, 0, 1}}, triangle, size);
    }
}

TEST_CASE("A ray through an edge that two triangles share hits both") {
    for (int step = 0; step <= 8; ++step) {
        const V target = V(3, 5, 1) * (step / 8.0);
        const Ray<double> ray{{1, -2, 7}, target - V(1, -2, 7)};
        checkEverywhere(ray, Triangle<double>{V(0), {3, 5, 1}, {4, 0, 0}}, 0);
        checkEverywhere(ray, Triangle<double>{V(0), {-2, 3, 1}, {3, 5, 1}}, 0);
    }
}

TEST_CASE("A capsule meets a box with its side as well as its ends") {
    const Aabb<double> box{V(-9), V(0)};
    checkEverywhere(Capsule<double>{{-5, 10, -1}, {11, -2, -1}, 5}, box, 0);
    checkEverywhere(Capsule<double>{{-5, 10, -1}, {11, -2, -1}, 4}, box, 1);
    checkEverywhere(Capsule<double>{V(-20), V(20), 1}, box, 0);
}

TEST_CASE("A collapsed shape is what is left of it") {
    for (const Any& first : segmentsInDisguise({-2, 0, 0}, {2, 0, 0})) {
        checkEverywhere(first, Point<double>{{1, 3, 4}}, 5);
        checkEverywhere(first, Line<double>{{5, 4, 0}, V(0)}, 5);
        for (const Any& second : segmentsInDisguise({3, 0, 0}, {5, 0, 0})) {
            checkEverywhere(first, second, 1);
        }
        for (const Any& point : segmentsInDisguise({1, 0, 0}, {1, 0, 0})) {
            checkEverywhere(first, point, 0);
        }
    }
}

TEST_CASE("Nearly parallel lines in one plane cross, however far away") {
    for (int exponent = 2; exponent < 23; ++exponent) {
        const double slope = 1 + std::ldexp(1.0, -exponent);
        checkEverywhere(Line<double>{{4096, 4096, 0}, {1, 1, 0}},
                        Line<double>{{4096, 4097, 0}, {1, slope, 0}}, 0);
    }
}

TEMPLATE_TEST_CASE("Endless shapes that cross have no depth, even at an angle that underflows", "", float,
                   double) {
    using T = TestType;
    const auto depth = [](const AnyShape<T>& a, const AnyShape<T>& b, bool planar = false) {
        return precompiled::evaluate(a, b, {.planar = planar}).penetration.value().depth;
    };
    for (int exponent = 0; exponent < std::numeric_limits<T>::max_exponent; exponent += 9) {
        INFO(exponent);
        const T large = std::ldexp(T(1), exponent);
        const T small = 3 / large;
        const Plane<T> floor{{0, large, 0}, 0};
        const Line<T> rising{{0, 0, 0}, {large, small, 0}};
        CHECK_FALSE(depth(floor, rising));
        CHECK_FALSE(depth(rising, floor, true));
        CHECK_FALSE(depth(floor, Plane<T>{{small, large, 0}, 0}));
        CHECK_FALSE(depth(rising, Line<T>{{0, 0, 0}, {1, 0, 0}}, true));
        CHECK_FALSE(depth(Plane<T>{{large, small, -large}, 0}, Line<T>{{0, 0, 0}, {large, small, large}}));
        CHECK(depth(rising, Plane<T>{{-small, large, 0}, 0}) == T(0));
        CHECK(depth(rising, Plane<T>{{0, 0, small}, 0}) == T(0));
    }
}
