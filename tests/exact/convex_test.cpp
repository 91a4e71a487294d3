// Hulls, half-spaces, curved shapes and poses, against the kernels and against a support function of the
// tests'.
#include "core/support/convex_cases.hpp"
#include "core/support/expect.hpp"

#include <graze/exact.hpp>
#include <graze/precompiled.hpp>
#include <graze/validate.hpp>

#include <algorithm>
#include <span>

namespace graze::test {
namespace {

/// Calls check with shapes of every ordered pair of types, with and without poses and whole numbers.
template <class Check>
void forEachConvexPair(unsigned rounds, const Check& check) {
    std::mt19937 random(3);
    for (std::size_t i = 0; i < convexKindCount * convexKindCount * rounds; ++i) {
        const std::size_t round = i / (convexKindCount * convexKindCount);
        const Convex a = randomConvex(i % convexKindCount, random, round % 2 == 0, round % 4 >= 2);
        const Convex b =
            randomConvex(i / convexKindCount % convexKindCount, random, round % 2 == 0, round % 3 == 1);
        INFO("case " << i << ": types " << a.shape.index() << " and " << b.shape.index());
        check(a, b);
    }
}

double gapTo(const V& point, const Convex& shape) {
    return precompiled::closestPoints(Convex(Point<double>{point}), shape).distance;
}

/// A spiral of directions, and rings of them ever closer to one.
std::vector<V> directionsAround(const V& best) {
    std::vector<V> all;
    for (int i = 0; i < 300; ++i) {
        const double z = 1 - (2 * i + 1) / 300.0;
        const V spread(std::sqrt(1 - z * z) * std::cos(2.4 * i), std::sqrt(1 - z * z) * std::sin(2.4 * i), z);
        all.insert(all.end(), {spread, glm::normalize(best + spread * std::ldexp(1.0, -1 - i % 14))});
    }
    return all;
}

bool withinUlps(double value, double other) {
    return std::abs(value - other) <= 0x1p-51 * std::abs(other);
}

TEST_CASE("A pose that changes nothing gives the kernels' answers by way of GJK and EPA") {
    for (const Family family : {Family::Grid, Family::Nudged, Family::Thin, Family::Extreme, Family::Flat}) {
        for (const auto& [a, b] : makeCases<double>(family, 2)) {
            INFO(describe(a, b));
            const QueryOptions<double> options{0, family == Family::Flat};
            const Answers<double> known = exact::evaluate(a, b, options);
            const Convex posed = movedBy(a, V(0));
            const Evaluation<double> found = exact::evaluate(posed, Convex(b), options);
            REQUIRE(found.intersects == known.intersects);
            REQUIRE(exact::intersects(posed, Convex(b)) == known.intersects);
            REQUIRE((found.closest.distance == known.closest.distance ||
                     withinUlps(found.closest.distance, known.closest.distance)));
            if (!known.intersects) {
                continue;
            }
            REQUIRE(found.penetration->depth.has_value() == known.penetration->depth.has_value());
            REQUIRE(withinUlps(found.penetration->depth.value_or(1), known.penetration->depth.value_or(1)));
            REQUIRE(found.overlap->kind == known.overlap->kind);
            REQUIRE(found.overlap->points.size() == known.overlap->points.size());
            REQUIRE(found.hit.has_value() == known.hit.has_value());
            REQUIRE((!known.hit || found.hit->t == known.hit->t || withinUlps(found.hit->t, known.hit->t)));
        }
    }
}

TEST_CASE("No direction parts two bounded shapes farther than their distance, or sooner than their depth") {
    forEachConvexPair(6, [](const Convex& a, const Convex& b) {
        if (!isBounded(a) || !isBounded(b)) {
            return;
        }
        const Evaluation<double> all = exact::evaluate(a, b);
        const auto overlapAlong = [&](const V& n) { return reachAlong(a, n) + reachAlong(b, -n); };
        const V best = all.intersects ? all.penetration->normal
                                      : glm::normalize(all.closest.pointB - all.closest.pointA);
        const double least = all.intersects ? *all.penetration->depth : -all.closest.distance;
        REQUIRE(std::abs(overlapAlong(best) - least) < 1e-9);
        REQUIRE(overlapAlong(std::ranges::min(directionsAround(best), {}, overlapAlong)) > least - 1e-9);
        REQUIRE(gapTo(all.closest.pointA, a) + gapTo(all.closest.pointB, b) < 1e-8);
        REQUIRE(all.certain.has_value() == (isCurved(a) || isCurved(b)));
    });
}

TEST_CASE("The depth of a line or ray in a curved shape is the least over all directions") {
    std::mt19937 random(5);
    int deep = 0;
    for (std::size_t i = 0; i < 360; ++i) {
        const Convex shape = randomConvex(convexKindCount - 1 - i % 3, random, i % 5 == 0, i % 4 == 0);
        const auto [origin, direction] =
            std::get<Ray<double>>(randomConvex(2, random, i % 5 == 0, false).shape);
        const Ray<double> ray{cornersOf(shape).back() + origin / 4.0, direction};
        const bool isLine = i % 2 == 0;
        const auto found =
            exact::penetration(isLine ? Convex(Line<double>{ray.origin, direction}) : ray, shape);
        if (!found || !isCurved(shape) || direction == V(0)) {
            continue;
        }
        INFO("case " << i);
        // Only a move across a line parts it from the shape, and for a ray also one against its direction.
        const auto overlapAlong = [&](V n) {
            const double along = glm::dot(n, direction) / glm::dot(direction, direction);
            n = glm::normalize(isLine || along > 0 ? n - direction * along : n);
            return glm::dot(n, ray.origin) + reachAlong(shape, -n);
        };
        REQUIRE(std::abs(overlapAlong(found->normal) - *found->depth) < 1e-9);
        REQUIRE(overlapAlong(std::ranges::min(directionsAround(found->normal), {}, overlapAlong)) >
                *found->depth - 1e-9);
        deep += *found->depth > 0.01 ? 1 : 0;
    }
    CHECK(deep > 30);
}

TEST_CASE("The depth of two cones that almost share an axis is the least around it") {
    const Cone<float> outer{
        {0.8600766F, -0.7971897F, -1.0708928F}, {-0.004446325F, 0.0041212193F, 0.005536178F}, 0.77490485F};
    const Cone<float> inner{
        {0.570026F, -0.52834696F, -0.70974696F}, {0.9579389F, -0.88789654F, -1.1927425F}, 0.63430184F};
    // By a dense search over all directions.
    CHECK(std::abs(exact::penetration(outer, inner)->depth.value() - 0.3550668579) < 1e-9);
}

TEST_CASE("Plain answers for any two shapes are within their stated accuracy") {
    forEachConvexPair(6, [](const Convex& wideA, const Convex& wideB) {
        const auto narrowA = convert<float>(wideA);
        const auto narrowB = convert<float>(wideB);
        const Convex a = convert<double>(narrowA);
        const Convex b = convert<double>(narrowB);
        if (!isBounded(a) && !isBounded(b)) { // Their closest points may be anywhere.
            return;
        }
        const auto signedGap = [](const auto& all) {
            return all.penetration ? -double{all.penetration->depth.value()} : all.closest.distance;
        };
        const double truth = signedGap(exact::evaluate(a, b));
        REQUIRE(std::abs(signedGap(precompiled::evaluate(a, b)) - truth) < 4e-9);
        REQUIRE(std::abs(signedGap(precompiled::evaluate(narrowA, narrowB)) - truth) < 4e-4);
    });
}

/// Points of a that may be corners of what it shares with b: its corners, and those of its chords nearest
/// b's.
std::vector<V> candidatesOn(const Convex& a, const Convex& b) {
    const auto chordsOf = [](const Convex& shape) {
        std::vector<Segment<double>> chords;
        const std::vector<V> corners = cornersOf(shape);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            std::ranges::transform(std::span(corners).first(i + 1), std::back_inserter(chords),
                                   [&](const V& other) { return Segment<double>{corners[i], other}; });
        }
        return chords;
    };
    std::vector<V> points = cornersOf(a);
    std::ranges::copy(cornersOf(b), std::back_inserter(points));
    const std::vector<Segment<double>> others = chordsOf(b);
    for (const Segment<double>& chord : chordsOf(a)) {
        for (const Segment<double>& other : others) {
            if (const auto closest = precompiled::closestPoints(chord, other); closest.distance < 1e-12) {
                points.push_back(closest.pointA);
            }
        }
    }
    return points;
}

TEST_CASE("A patch holds all that the shapes share after the move, and nothing else") {
    std::array<int, 8> kinds{};
    const auto check = [&](const Convex& a, const Convex& b) {
        const Evaluation<double> all = exact::evaluate(a, b);
        REQUIRE(all.patch.has_value() == (all.penetration && all.penetration->depth));
        if (!all.patch || all.patch->points.empty()) {
            return;
        }
        ++kinds[static_cast<std::size_t>(all.patch->kind)];
        const Convex moved = movedBy(b, all.penetration->normal * *all.penetration->depth);
        for (const V& point :
             all.patch->points) { // Along a curved surface, a place is less sure than a depth.
            REQUIRE(gapTo(point, a) + gapTo(point, moved) < (all.certain ? 1e-4 : 1e-12));
        }
        for (const V& point : candidatesOn(a, moved)) {
            if (gapTo(point, a) + gapTo(point, moved) < 1e-13) {
                REQUIRE(gapTo(point, Hull<double>{all.patch->points}) < 1e-4);
            }
        }
    };
    forEachConvexPair(6, check);
    for (const auto& [a, b] : makeCases<double>(Family::Grid, 6)) {
        INFO(describe(a, b));
        check(a, b);
    }
    std::mt19937 random(2);
    for (int i = 0; i < 300; ++i) { // Hulls whose faces lie along the axes, as those of boxes do.
        const auto box = [&] {
            return randomConvex(Convex(Aabb<double>{}).shape.index(), random, true, false);
        };
        std::vector<V> corners = cornersOf(box());
        corners.erase(corners.begin() + i % 8);
        INFO("hull " << i);
        check(Hull<double>{corners, 0.5 * (i % 2)}, movedBy(box(), V(0.25)));
    }
    CHECK(std::ranges::count(kinds, 0) == 5); // Points, segments and polygons were among them.
}

TEST_CASE("Contacts of curved shapes that people type are certain, and have their patch") {
    const Aabb<double> table{{-4, -2, -4}, {4, 0, 4}};
    const Halfspace<double> floor{{0, 1, 0}, 0};
    const Cylinder<double> standing{{1, 0, 1}, {1, 3, 1}, 2};
    const Cylinder<double> lying{{-1, 1, 0}, {2, 1, 1}, 1};
    using enum OverlapKind;
    const std::vector<std::tuple<Convex, Convex, OverlapKind, double>> cases{
        {standing, table, Disc, 0},
        {floor, standing, Disc, 0},
        {lying, table, Segment, 0},
        {lying, floor, Segment, 0},
        {movedBy(standing, {3, 0, 0}), table, Region, 0},
        {movedBy(standing, {5, 0, 0}), table, Point, 0},
        {movedBy(standing, {0, -0.5, 0}), table, Disc, 0.5},
        {movedBy(lying, {0, -0.25, 0}), floor, Segment, 0.25},
        {standing, movedBy(standing, {4, 1, 0}), Segment, 0},
        {standing, Cylinder<double>{{1, 3, 0}, {1, 4, 0}, 1}, Disc, 0},
        {standing, Aabb<double>{{0, 3, 0}, {1, 4, 1}}, Polygon, 0},
        {standing, Sphere<double>{{6, 7, 1}, 5}, Point, 0},
        {Cone<double>{{0, 0, 0}, {0, 2, 0}, 1}, table, Point, 0},
        {Cone<double>{{0, 2, 0}, {0, 0, 0}, 1}, table, Disc, 0},
        {Cone<double>{{0, 4, 0}, {0, 0, 0}, 3}, Halfspace<double>{{-4, -3, 0}, 12}, Segment, 0},
    };
    for (int i = 0; const auto& [a, b, kind, depth] : cases) {
        INFO("case " << i++);
        const Evaluation<double> all = exact::evaluate(a, b);
        REQUIRE(all.intersects);
        CHECK(all.certain == true);
        CHECK(all.penetration->depth == depth);
        CHECK(all.patch->kind == kind);
        CHECK(precompiled::evaluate(a, b).patch.value_or(*all.patch).kind == kind);
    }
    CHECK(exact::patch(standing, table)->radius == 2);
    CHECK(exact::patch(standing, table)->center == V(1, 0, 1));
}

TEST_CASE("A verdict that cannot be proved says so, and the gaps beside it are proved") {
    const Cylinder<double> roller{{0, 0, 0}, {1, 1, 0}, 1};
    const auto beside = [&](double height) {
        return exact::evaluate(
            roller, posed(Segment<double>{{-9, 0.5, 1}, {9, 0.5, 1}}, Pose<double>{{0, 0, height}}));
    };
    CHECK((beside(0x1p-70).certain == true && !beside(0x1p-70).intersects));
    CHECK((beside(-0x1p-70).certain == true && beside(-0x1p-70).intersects));
    CHECK(beside(0x1p-200).intersects == (beside(0x1p-200).certain == false));
    const Evaluation<double> hair =
        exact::evaluate(Cylinder<double>{{0, 0, 0}, {0, 0, 1}, 5},
                        posed(Sphere<double>{{6, 8, 0.5}, 5}, Pose<double>{{0x1p-300, 0, 0}}));
    CHECK(hair.intersects);
    CHECK(hair.certain == false);
}

TEST_CASE("A pose is applied without rounding") {
    const Pose<double> far{{0x1p60, 0, 0}};
    CHECK(exact::distance(posed(Point<double>{{0.25, 0, 0}}, far), Point<double>{{0x1p60, 0, 0}}) == 0.25);
    const Pose<double> turn{.rotation = threeFourFive, .scale = V(5)};
    CHECK(exact::intersects(posed(Point<double>{{1, 0, 0}}, turn), Point<double>{{3, 4, 0}}));
    CHECK(exact::distance(posed(Sphere<double>{V(0), 1}, turn), Point<double>{{7, 0, 0}}) == 2);
    const Pose<double> mirror{.scale = {1, -2, 1}};
    CHECK(exact::distance(posed(Halfspace<double>{{0, 1, 0}, -1}, mirror), Point<double>{{0, -5, 0}}) == 3);
}

TEST_CASE("A hull of 10000 points answers, and names its features") {
    Hull<double> hull;
    for (int i = 0; i < 10'000; ++i) {
        const auto [row, column] = std::div(i, 100);
        hull.points.emplace_back(column, row, column * column + row * row);
    }
    const ClosestPoints<double> closest = exact::closestPoints(hull, Point<double>{{0, 0, -2}});
    CHECK(closest.distance == 2);
    CHECK(toString(closest.featureA) == "vertex 0");
    CHECK(toString(exact::closestPoints(hull, Point<double>{{0.5, -1, 0.5}}).featureA) == "edge 0-1");
    CHECK(exact::penetration(hull, Halfspace<double>{{0, 0, 1}, -3}).value().depth == 3);
    CHECK(exact::intersects(hull, movedBy(hull, V(1, 1, 500))));
    hull.points.emplace_back(0);
    CHECK(validate(hull)->field == "points");
}

TEST_CASE("Invalid new shapes and poses name their cause, and meet nothing") {
    const Sphere<double> ball{V(0), 1};
    const std::vector<std::pair<Convex, std::string_view>> cases{
        {Hull<double>{}, "from 1 to 10000"},
        {Hull<double>{{V(0), V(std::nan(""))}}, "not finite"},
        {Halfspace<double>{V(0), 1}, "normal is zero"},
        {Cylinder<double>{V(1), V(1), 1}, "no axis"},
        {Cone<double>{V(0), V(1), -1}, "negative"},
        {posed(ball, Pose<double>{.scale = {1, 1.002, 1}}), "ellipsoid"},
        {posed(ball, Pose<double>{.rows = {{V(2, 0, 0), V(0, 2, 0), V(0, 0, 2)}}}), "stretch"},
        {posed(Point<double>{V(0)}, Pose<double>{.rows = {{V(1, 2, 3), V(4, 5, 6), V(7, 8, 9)}}}),
         "singular"},
        {posed(ball, Pose<double>{.rotation = {0, 0, 0, 0}}), "rotation of zero"},
    };
    for (const auto& [shape, cause] : cases) {
        INFO(cause);
        CHECK(validate(shape).value().cause.find(cause) != std::string_view::npos);
        CHECK(!exact::intersects(shape, ball));
        CHECK(std::isnan(exact::distance(ball, shape)));
        precompiled::evaluate(shape, Convex(ball)); // Any answer will do, but it must end.
    }
    CHECK(!validate(posed(ball, Pose<double>{.scale = {-3, 3.002, 3}})));
}

} // namespace
} // namespace graze::test
