// The queries that graze and graze::exact both have. The including file says which with `namespace library`.
#pragma once

#include "check.hpp"

#include <graze/results.hpp>
#include <graze/shapes.hpp>

#include <cmath>
#include <concepts>
#include <limits>

namespace compatibility {

using namespace graze;

/// To 256 roundings of the largest coordinate, which is 10 in these programs.
template <std::floating_point T>
bool isNear(T actual, double expected) {
    return std::abs(actual - expected) <= 2560 * std::numeric_limits<T>::epsilon();
}

template <class T>
bool isNear(const Vec3<T>& actual, const Vec3<double>& expected) {
    return isNear(actual.x, expected.x) && isNear(actual.y, expected.y) && isNear(actual.z, expected.z);
}

template <class T>
bool isParallel(const Vec3<T>& actual, const Vec3<double>& unit) {
    return isNear(glm::normalize(actual), unit) || isNear(glm::normalize(actual), -unit);
}

/// Shapes are given in T, as their own types or as AnyShape, and answers must come in R.
template <class T, class R, bool AtRunTime>
struct Queries {
    template <class S>
    using Given = std::conditional_t<AtRunTime, AnyShape<T>, S>;

    Given<Point<T>> point = Point<T>{{3, 4, 0}};
    Given<Ray<T>> ray = Ray<T>{{0, 0, 5}, {0, 0, -2}};
    Given<Segment<T>> segment = Segment<T>{{-2, 0, 0}, {6, 0, 0}};
    Given<Line<T>> line = Line<T>{{2, 0, 0}, {4, 0, 0}};
    Given<Plane<T>> ground = Plane<T>{{0, 0, 2}, 0};
    Given<Plane<T>> wall = Plane<T>{{1, 0, 0}, -1};
    Given<Triangle<T>> triangle = Triangle<T>{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}};
    Given<Sphere<T>> ball = Sphere<T>{{0, 0, 0}, 1};
    Given<Aabb<T>> slab = Aabb<T>{{-4, -2, -1}, {4, 2, 1}};
    /// A quarter turn about z, so that it reaches to x = 2.
    Given<Obb<T>> turned = Obb<T>{{0, 0, 0}, {1, 2, 3}, glm::qua<T>(1, 0, 0, 1)};
    Given<Capsule<T>> capsule = Capsule<T>{{5, 0, 0}, {7, 0, 0}, 1};

    void distances() const {
        const std::same_as<R> auto distance = library::distance(point, ball);
        const std::same_as<R> auto squared = library::distanceSquared(ball, point);
        CHECK(isNear(distance, 4) && isNear(squared, 16));
        CHECK(isNear(library::distance(turned, capsule), 2));

        CHECK(library::intersects(ray, ball));
        CHECK(!library::intersects(point, ball));
        CHECK(library::intersects(point, ball, 4.5));
        CHECK(!library::intersects(point, ball, 3.5));

        const ClosestPoints<R> closest = library::closestPoints(capsule, triangle);
        CHECK(isNear(closest.pointA, {4, 0, 0}) && isNear(closest.pointB, {4, 0, 0}));
        const ClosestPoints<R> apart = library::closestPoints(point, slab);
        CHECK(isNear(apart.pointA, {3, 4, 0}) && isNear(apart.pointB, {3, 2, 0}));
        CHECK(isNear(apart.distance, 2) && isNear(apart.distanceSquared, 4));
        CHECK(apart.featureA == Feature{FeatureKind::Point} && toString(apart.featureB) == "face +y");
    }

    void hits() const {
        const Hit<R> hit = library::firstHit(ray, ball).value();
        CHECK(isNear(hit.t, 2) && isNear(hit.point, {0, 0, 1}));
        CHECK(isNear(hit.distance, 4) && isNear(hit.exit.value(), 3));
        CHECK(isNear(library::firstHit(segment, ball).value().distance, 0.125));
        const Hit<R> along = library::firstHit(line, ground).value();
        CHECK(along.t == 0 && !along.exit);
        CHECK(!library::firstHit(ray, wall));
    }

    void penetrations() const {
        const Penetration<R> out = library::penetration(ball, wall).value();
        CHECK(isNear(out.depth.value(), 0) && isNear(out.normal, {1, 0, 0}));
        CHECK(isNear(library::penetration(slab, ball).value().depth.value(), 2));
        CHECK(isNear(library::penetration2D(slab, ball).value().depth.value(), 3));
        CHECK(!library::penetration(ground, wall).value().depth);
        CHECK(!library::penetration(point, ball) && !library::penetration2D(point, ball));
    }

    void overlaps() const {
        const Overlap<R> crossing = library::overlap(line, wall).value();
        CHECK(crossing.kind == OverlapKind::Point && isNear(crossing.points.at(0), {1, 0, 0}));
        const Overlap<R> chord = library::overlap(ray, ball).value();
        CHECK(chord.kind == OverlapKind::Segment && chord.points.size() == 2);
        CHECK(isNear(chord.points.at(0), {0, 0, 1}) && isNear(chord.points.at(1), {0, 0, -1}));
        const Overlap<R> half = library::overlap(ray, ray).value();
        CHECK(half.kind == OverlapKind::Ray && isNear(half.origin, {0, 0, 5}));
        CHECK(isNear(glm::normalize(half.direction), {0, 0, -1}));
        const Overlap<R> corner = library::overlap(ground, wall).value();
        CHECK(corner.kind == OverlapKind::Line && isParallel(corner.direction, {0, 1, 0}));
        CHECK(isNear(corner.origin.x, 1) && isNear(corner.origin.z, 0));
        const Overlap<R> section = library::overlap(ground, slab).value();
        CHECK(section.kind == OverlapKind::Polygon && section.points.size() == 4);
        const Overlap<R> disc = library::overlap(ball, ground).value();
        CHECK(disc.kind == OverlapKind::Disc && isNear(disc.center, {0, 0, 0}) && isNear(disc.radius, 1));
        CHECK(isParallel(disc.normal, {0, 0, 1}));
        const Overlap<R> whole = library::overlap(wall, wall).value();
        CHECK(whole.kind == OverlapKind::Plane && isNear(whole.w / whole.normal.x, -1));
        CHECK(library::overlap(slab, ball).value().kind == OverlapKind::Region);
        CHECK(!library::overlap(point, ball));
    }

    /// `evaluate` is passed in, as graze::precompiled has one too.
    void everything(auto evaluate) const {
        const Answers<R> through = evaluate(ray, ball);
        CHECK(through.intersects && through.closest.distance == 0 && isNear(through.hit.value().t, 2));
        CHECK(isNear(through.penetration.value().depth.value(), 1));
        CHECK(through.overlap.value().kind == OverlapKind::Segment && !through.planeSide);

        const Answers<R> within = evaluate(point, wall, QueryOptions<R>{.tolerance = 3, .planar = false});
        CHECK(within.intersects && !within.hit && !within.penetration && !within.overlap);
        CHECK(isNear(within.planeSide.value().signedDistance, 2));

        const Answers<R> flat = evaluate(slab, ball, QueryOptions<R>{0, true});
        CHECK(isNear(flat.penetration.value().depth.value(), 3));
    }

    void singly() const {
        distances();
        hits();
        penetrations();
        overlaps();
    }
};

} // namespace compatibility
