// Exact answers against the oracle. Hits, depths and overlaps are held against their definitions.
#include "core/support/expect.hpp"
#include "core/support/fields.hpp"
#include "exact/oracle.hpp"

#include <graze/exact.hpp>
#include <graze/exact/rational.hpp>

#include <cmath>
#include <limits>

using namespace graze;
using namespace graze::test;

namespace {

using Any = AnyShape<double>;
constexpr double infinity = std::numeric_limits<double>::infinity();

double below(double x) {
    return std::nextafter(x, -infinity);
}

double above(double x) {
    return std::nextafter(x, infinity);
}

/// Whether a point is within an ulp or two of a set.
bool liesOn(const V& p, const ConvexSet& set) {
    const double size = largestOf(p);
    return !std::isfinite(size) || areWithin({{toExact(p)}}, set, 2 * (size - below(size)));
}

void checkDistances(const Any& a, const Any& b, const Answers<double>& answers) {
    const ConvexSet setA = ConvexSet::of(a);
    const ConvexSet setB = ConvexSet::of(b);
    const mpq_class squared = squaredCoreDistance(setA, setB);
    const auto isWithin = [&](double distance) {
        const mpq_class reach = setA.radius + setB.radius + distance;
        return squared <= reach * reach;
    };
    REQUIRE(answers.intersects == isWithin(0));
    REQUIRE(exact::intersects(a, b) == answers.intersects);
    REQUIRE(exact::closestCores(a, b)->distanceSquared == squared);

    const double distance = answers.closest.distance;
    REQUIRE((std::isinf(distance) || isWithin(above(distance))));
    REQUIRE((distance == 0 || !isWithin(below(distance))));
    if (std::isfinite(distance)) {
        REQUIRE(exact::intersects(a, b, distance) == isWithin(distance));
    }
    REQUIRE(liesOn(answers.closest.pointA, setA));
    REQUIRE(liesOn(answers.closest.pointB, setB));
}

void checkHit(const Any& a, const ConvexSet& b, const Hit<double>& hit) {
    if (!std::isfinite(hit.t) || !std::isfinite(hit.exit.value_or(0))) {
        return;
    }
    const auto meets = [&](const std::optional<mpq_class>& low, const std::optional<mpq_class>& high) {
        return areWithin(ConvexSet::stretch(a, low, high), b);
    };
    const mpq_class far = mpq_class(1) << 9000U;
    REQUIRE(meets(below(hit.t), above(hit.t)));
    REQUIRE((meets({}, mpq_class(-far)) || !meets({}, below(hit.t))));
    REQUIRE(liesOn(hit.point, b));
    if (hit.exit) {
        REQUIRE((meets(below(*hit.exit), above(*hit.exit)) && !meets(above(*hit.exit), {})));
    } else {
        REQUIRE(meets(far, {}));
    }
}

/// A longer move along the normal parts them, and no shorter one does, there or in the other directions
/// tried.
void checkDepth(const Any& a, const Any& b, const Penetration<double>& found, bool planar) {
    const ConvexSet setA = ConvexSet::of(a);
    const ConvexSet setB = ConvexSet::of(b);
    const double margin = 1e-9 * std::max({sizeOf(a), sizeOf(b), 1e-9});
    REQUIRE(std::abs(lengthOf(found.normal) - 1) < 1e-15);
    if (found.depth) {
        REQUIRE_FALSE(areWithin(setA, setB.movedBy(found.normal * (*found.depth + margin))));
    }
    const double shorter = found.depth.value_or(1e9) - margin;
    const double z = planar ? 0 : 1;
    for (const V& direction : {found.normal, -found.normal, V(1, 2, 3 * z), V(-3, 1, -z), V(1, -2, z)}) {
        REQUIRE((shorter < 0 || areWithin(setA, setB.movedBy(glm::normalize(direction) * shorter))));
    }
}

/// The overlap as a shape's worth of points, for the kinds that have them.
std::optional<ConvexSet> asSet(const Overlap<double>& overlap) {
    ConvexSet set;
    for (const V& p : overlap.points) {
        set.corners.push_back(toExact(p));
    }
    return set.corners.empty() ? std::nullopt : std::optional(set);
}

} // namespace

TEST_CASE("Exact verdicts, distances, points and hits agree with the oracle") {
    for (const Family family : families) {
        for (const auto& [a, b] : makeCases<double>(family, family == Family::Grid   ? 12
                                                            : family == Family::Wild ? 1
                                                                                     : 2)) {
            INFO(describe(a, b));
            const Answers<double> answers = exact::evaluate(a, b);
            checkDistances(a, b, answers);
            if (answers.hit) {
                checkHit(a, ConvexSet::of(b), *answers.hit);
            }
        }
    }
}

TEST_CASE("Exact depths are the shortest moves that part the shapes") {
    for (const Family family : {Family::General, Family::Grid, Family::Turned, Family::Flat}) {
        const bool planar = family == Family::Flat;
        for (const auto& [a, b] : makeCases<double>(family, 3)) {
            INFO(describe(a, b));
            if (const auto found = planar ? exact::penetration2D(a, b) : exact::penetration(a, b)) {
                checkDepth(a, b, *found, planar);
            }
        }
    }
}

TEST_CASE("An exact overlap lies in both shapes, and holds every lattice point that both do") {
    std::vector<Point<double>> lattice;
    lattice.reserve(343);
    for (int i = 0; i < 343; ++i) {
        lattice.push_back({Vec3<int>(i % 7, i / 7 % 7, i / 49) - 3});
    }
    for (const auto& [a, b] : makeCases<double>(Family::Grid, 12)) {
        INFO(describe(a, b));
        const auto overlap = exact::overlap(a, b);
        const auto shared = overlap ? asSet(*overlap) : std::nullopt;
        if (!shared) {
            continue;
        }
        for (const V& corner : overlap->points) {
            REQUIRE((liesOn(corner, ConvexSet::of(a)) && liesOn(corner, ConvexSet::of(b))));
        }
        for (const Any point : lattice) {
            if (exact::intersects(point, a) && exact::intersects(point, b)) {
                REQUIRE(areWithin(ConvexSet::of(point), *shared, 1e-14));
            }
        }
    }
}
