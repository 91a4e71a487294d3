// Uses all of graze::core as a release had it. Add to this program, but never change what it expects.
#include <graze/graze.hpp>

namespace library = graze;

#include "queries.hpp"

namespace {

using namespace compatibility;

static_assert(Shape<Obb<float>> && !Shape<AnyShape<float>> && !Shape<int>);
static_assert(LinearShape<Segment<double>> && !LinearShape<Capsule<double>>);
static_assert(ShapeLike<Ray<float>, Aabb<float>> && !ShapeLike<Ray<float>, Aabb<double>>);
static_assert(std::same_as<ScalarOf<Ray<float>>, float> && std::same_as<Vec3<double>, glm::dvec3>);

/// The names and the order of each shape's fields, through a change of precision.
template <class T, class To>
void fields() {
    const Vec3<T> u(1, 2, 3);
    const Vec3<T> v(4, 5, 6);
    const Vec3<T> w(7, 8, 9);
    const Point<To> point = convert<To>(Point<T>{u});
    CHECK(isNear(point.position, u));
    const Line<To> line = convert<To>(Line<T>{u, v});
    CHECK(isNear(line.origin, u) && isNear(line.direction, v));
    const Ray<To> ray = convert<To>(Ray<T>{u, v});
    CHECK(isNear(ray.origin, u) && isNear(ray.direction, v));
    const Segment<To> segment = convert<To>(Segment<T>{u, v});
    CHECK(isNear(segment.a, u) && isNear(segment.b, v));
    const Plane<To> plane = convert<To>(Plane<T>{u, 4});
    CHECK(isNear(plane.normal, u) && plane.w == 4);
    const Triangle<To> triangle = convert<To>(Triangle<T>{u, v, w});
    CHECK(isNear(triangle.a, u) && isNear(triangle.b, v) && isNear(triangle.c, w));
    const Sphere<To> sphere = convert<To>(Sphere<T>{u, 4});
    CHECK(isNear(sphere.center, u) && sphere.radius == 4);
    const Aabb<To> aabb = convert<To>(Aabb<T>{u, v});
    CHECK(isNear(aabb.min, u) && isNear(aabb.max, v));
    const Obb<To> obb = convert<To>(Obb<T>{u, v, glm::qua<T>(1, 0, 0, 2)});
    CHECK(isNear(obb.center, u) && isNear(obb.halfExtents, v) && obb.rotation.w == 1 && obb.rotation.z == 2);
    const Capsule<To> capsule = convert<To>(Capsule<T>{u, v, 7});
    CHECK(isNear(capsule.a, u) && isNear(capsule.b, v) && capsule.radius == 7);
    CHECK(std::get<Sphere<To>>(convert<To>(AnyShape<T>(Sphere<T>{u, 4}))).radius == 4);

    CHECK(Plane<T>::fromEquation({1, 2, 3, 4}).w == 4 && Plane<T>::fromEquation({1, 2, 3, 4}).normal == u);
    CHECK(Plane<T>::fromHesse({1, 2, 3, 4}).w == -4 && Plane<T>::fromHesse({1, 2, 3, 4}).normal == u);
}

template <class T>
void validation() {
    const Vec3<T> zero(0);
    const Vec3<T> one(1);
    const Vec3<T> bad(std::numeric_limits<T>::infinity());
    CHECK(validate(Point<T>{bad}).value().field == "position");
    CHECK(validate(Line<T>{bad, one}).value().field == "origin");
    CHECK(validate(Ray<T>{one, bad}).value().field == "direction");
    CHECK(validate(Segment<T>{one, bad}).value().field == "b");
    CHECK(validate(Plane<T>{zero, 1}).value().cause == "normal is zero");
    CHECK(validate(Triangle<T>{one, one, bad}).value().field == "c");
    CHECK(validate(Sphere<T>{one, -1}) == Defect{"radius", "radius is negative"});
    CHECK(validate(Aabb<T>{one, zero}).value().field == "min");
    CHECK(validate(Obb<T>{one, -one, glm::qua<T>(1, 0, 0, 0)}).value().field == "half_extents");
    CHECK(validate(Capsule<T>{one, one, -1}).value().field == "radius");
    CHECK(validate(AnyShape<T>(Point<T>{bad})).has_value() && !validate(AnyShape<T>(Ray<T>{one, zero})));
}

void features() {
    CHECK(toString(Feature{FeatureKind::Point}) == "point");
    CHECK(toString(Feature{FeatureKind::Origin}) == "origin");
    CHECK(toString(Feature{FeatureKind::Vertex, 4}) == "vertex c");
    CHECK(toString(Feature{.kind = FeatureKind::Edge, .corners = 3}) == "edge ab");
    CHECK(toString(Feature{.kind = FeatureKind::Face, .sides = {0, 0, -1}}) == "face -z");
    CHECK(toString(Feature{FeatureKind::Surface}) == "surface");
    CHECK(toString(Feature{FeatureKind::Cap, 2}) == "cap b");
    CHECK(toString(Feature{FeatureKind::Side}) == "side");
    CHECK(Feature{} == Feature{FeatureKind::Interior} && toString(Feature{}) == "interior");
}

template <class V>
void lineDistances(const V& a, const V& b, const V& point) {
    CHECK(isNear(Distance::pointPoint(b, point), 5) && isNear(Distance::pointPointSquared(b, point), 25));
    CHECK(isNear(Distance::linePoint(a, b, point), 4) && isNear(Distance::linePointSquared(a, b, point), 16));
    CHECK(isNear(Distance::lineSegmentPoint(a, b, point), 5));
    CHECK(isNear(Distance::lineSegmentPointSquared(a, b, point), 25));
}

template <class T>
void namedDistances() {
    lineDistances<glm::vec<2, T>>({1, 1}, {2, 1}, {5, 5});
    lineDistances<Vec3<T>>({1, 0, 1}, {2, 0, 1}, {5, 0, 5});

    // The plane z = 3, and a point 2 behind it.
    const Vec3<T> point(7, 7, 1);
    CHECK(isNear(Distance::pointPlaneScaled(point, {0, 0, 2, -6}), -4));
    CHECK(isNear(Distance::pointPlane(point, {0, 0, 2, -6}), -2));
    CHECK(isNear(Distance::pointPlaneNormalized(point, {0, 0, 1, -3}), -2));
    const PlaneSide<T> side = planeSide(Point<T>{point}, Plane<T>{{0, 0, 2}, -6});
    CHECK(isNear(side.signedDistance, -2) && isNear(side.scaledDistance, -4));
}

/// A point lies in the primitive that follows it, and one that is 3 above it does not, except by a tolerance.
#define CHECK_POINT(test, ...)                                                                               \
    CHECK(test(mark, __VA_ARGS__) && !test(high, __VA_ARGS__));                                              \
    CHECK(test(high, __VA_ARGS__, 3.5) && !test(high, __VA_ARGS__, 1.5))

/// From `start`, both forms first meet the primitive at `mark`. From `aside` they miss it, and fill nothing.
#define CHECK_LINEAR(test, expected, start, aside, ...)                                                      \
    {                                                                                                        \
        T length = -1;                                                                                       \
        Vec3<T> hit(-1);                                                                                     \
        CHECK(test(start[0], start[1], __VA_ARGS__) && !test(aside[0], aside[1], __VA_ARGS__));              \
        CHECK(!test(aside[0], aside[1], __VA_ARGS__, length, hit) && length == -1 && hit == Vec3<T>(-1));    \
        CHECK(test(start[0], start[1], __VA_ARGS__, length, hit));                                           \
        CHECK(isNear(length, expected) && isNear(hit, mark));                                                \
    }

/// Primitives that all hold `mark`, and none of which reaches above it.
template <class T>
struct NamedTests {
    Vec3<T> mark{1, 1, 2};
    Vec3<T> pos{-1, 1, 2}; // Of a line, a ray and a segment along x.
    Vec3<T> dir{1, 0, 0};
    Vec3<T> end{3, 1, 2};
    Vec3<T> p1{0, 0, 2};
    Vec3<T> p2{4, 0, 2};
    Vec3<T> p3{0, 4, 2};
    Vec3<T> center{1, 1, 0};
    T radius = 2;
    Vec3<T> min{0, 0, 0};
    Vec3<T> max{2, 2, 2};
    glm::vec<4, T> plane{0, 0, 1, 2};

    Vec3<T> high{1, 1, 5};
    std::array<Vec3<T>, 2> down{high, Vec3<T>(0, 0, -2)};
    std::array<Vec3<T>, 2> drop{high, Vec3<T>(1, 1, 1)};
    std::array<Vec3<T>, 2> level{high, Vec3<T>(0, 1, 0)};
    std::array<Vec3<T>, 2> up{high, Vec3<T>(0, 0, 2)};
    std::array<Vec3<T>, 2> stub{high, Vec3<T>(1, 1, 4)};

    void points() const {
        CHECK_POINT(pointIntersectsPoint, mark);
        CHECK_POINT(pointIntersectsLine, pos, -dir);
        CHECK_POINT(pointIntersectsRay, pos, dir);
        CHECK_POINT(pointIntersectsLineSegment, pos, end);
        CHECK_POINT(pointIntersectsTriangle, p1, p2, p3);
        CHECK_POINT(pointIntersectsSphere, center, radius);
        CHECK_POINT(pointIntersectsAABB, min, max);
        CHECK_POINT(pointIntersectsPlane, plane);
        CHECK_POINT(pointIntersectsCube, center, 4);
        CHECK_POINT(pointIntersectsBox, center, Vec3<T>(1, 1, 4));
    }

    void lines() const {
        CHECK_LINEAR(lineIntersectsLine, -3, up, level, pos, -dir);
        CHECK_LINEAR(lineIntersectsRay, -3, up, level, pos, dir);
        CHECK_LINEAR(lineIntersectsLineSegment, -3, up, level, pos, end);
        CHECK_LINEAR(lineIntersectsTriangle, -3, up, level, p1, p2, p3);
        CHECK_LINEAR(lineIntersectsSphere, 3, down, level, center, radius);
        CHECK_LINEAR(lineIntersectsAABB, 3, down, level, min, max);
        CHECK_LINEAR(lineIntersectsPlane, -3, up, level, plane);
    }

    void rays() const {
        CHECK_LINEAR(rayIntersectsRay, 3, down, up, pos, dir);
        CHECK_LINEAR(rayIntersectsLineSegment, 3, down, up, pos, end);
        CHECK_LINEAR(rayIntersectsTriangle, 3, down, up, p1, p2, p3);
        CHECK_LINEAR(rayIntersectsSphere, 3, down, up, center, radius);
        CHECK_LINEAR(rayIntersectsAABB, 3, down, up, min, max);
        CHECK_LINEAR(rayIntersectsPlane, 3, down, up, plane);
    }

    void segments() const {
        CHECK_LINEAR(lineSegmentIntersectsLineSegment, 0.75, drop, stub, pos, end);
        CHECK_LINEAR(lineSegmentIntersectsTriangle, 0.75, drop, stub, p1, p2, p3);
        CHECK_LINEAR(lineSegmentIntersectsSphere, 0.75, drop, stub, center, radius);
        CHECK_LINEAR(lineSegmentIntersectsAABB, 0.75, drop, stub, min, max);
        CHECK_LINEAR(lineSegmentIntersectsPlane, 0.75, drop, stub, plane);
    }

    /// Each against a primitive that meets it, and then against one that is clear of it.
    void shapes() const {
        const Vec3<T> lift(0, 0, 1);
        const glm::vec<4, T> ceiling(0, 0, 1, 3);
        CHECK(triangleIntersectsTriangle(p1, p2, p3, high, center, min));
        CHECK(!triangleIntersectsTriangle(p1, p2, p3, p1 + lift, p2 + lift, high));
        CHECK(triangleIntersectsSphere(p1, p2, p3, center, 3) &&
              !triangleIntersectsSphere(p1, p2, p3, high, 2));
        CHECK(triangleIntersectsAABB(p1, p2, p3, min, max) &&
              !triangleIntersectsAABB(p1, p2, p3, min, center));
        CHECK(triangleIntersectsPlane(p1, p2, p3, plane) && !triangleIntersectsPlane(p1, p2, p3, ceiling));
        CHECK(sphereIntersectsSphere(center, 2, high, 3) && !sphereIntersectsSphere(center, 2, high, 2));
        CHECK(sphereIntersectsAABB(high, 3, min, max) && !sphereIntersectsAABB(high, 2, min, max));
        CHECK(sphereIntersectsPlane(high, 3, plane) && !sphereIntersectsPlane(high, 2, plane));
        CHECK(aabbIntersectsAABB(min, max, mark, high) && !aabbIntersectsAABB(min, max, mark + lift, high));
        CHECK(aabbIntersectsPlane(min, max, plane) && !aabbIntersectsPlane(min, max, ceiling));
        CHECK(planeIntersectsPlane(plane, {1, 0, 0, 0}) && !planeIntersectsPlane(plane, ceiling));
    }
};

template <class T>
void everythingIn() {
    validation<T>();
    Queries<T, T, false>().singly();
    const Queries<T, T, true> atRunTime;
    atRunTime.singly();
    atRunTime.everything([](const auto&... arguments) { return evaluate(arguments...); });
    namedDistances<T>();
    const NamedTests<T> named;
    named.points();
    named.lines();
    named.rays();
    named.segments();
    named.shapes();
}

} // namespace

int main() {
    return run([] {
        fields<float, double>();
        fields<double, float>();
        features();
        everythingIn<float>();
        everythingIn<double>();
    });
}
