#include "support/catch.hpp"
#include "support/stride.hpp"

#include "analysis/pair_numbers.hpp"
#include "platform/failure.hpp"
#include "scene/measure.hpp"
#include "scene/shapes/random_parts.hpp"
#include "scene/transform.hpp"
#include "tools/precise/bearings.hpp"
#include "tools/precise/close_up.hpp"
#include "tools/precise/constructions.hpp"
#include "tools/precise/remarks.hpp"

#include <graze/exact.hpp>

#include <functional>

using namespace graze;
using namespace graze::viewer;

namespace {

using Seg = Segment<double>;

struct Setting {
    Precision precision;
    int dimension;
    bool whole;   ///< Small whole numbers, or else all the digits that a drag leaves.
    double place; ///< How far from the origin.
};

constexpr std::array<Setting, 7> settings{{{Precision::Float64, 3, true, 0},
                                           {Precision::Float32, 3, true, 0},
                                           {Precision::Float64, 3, true, 1e9},
                                           {Precision::Float64, 2, true, 0},
                                           {Precision::Float64, 3, false, 0},
                                           {Precision::Float32, 3, false, 0},
                                           {Precision::Float32, 2, false, 0}}};

/// Valid, and neither collapsed nor flat.
Geometry anyShape(ShapeKind kind, const Setting& setting, Random& random) {
    while (true) {
        Geometry shape = unitGeometry(kind, setting.dimension);
        for (const Field& field : fieldsOf(shape)) {
            const bool size = field.role == FieldRole::Radius || field.role == FieldRole::HalfExtents;
            for (int i = 0; i < field.size(); ++i) {
                field.component(shape, i) =
                    random.whole(size ? 1 : -4, size ? 2 : 4) + (setting.whole ? 0 : random.fraction());
            }
        }
        shape = rounded(translated(shape, Vec(setting.place)), setting.precision);
        shape = setting.dimension == 2 ? flattened(shape) : shape;
        if (!flawOf(shape) && (kind == ShapeKind::Point || kind == ShapeKind::Sphere || !isSimple(kind) ||
                               !precise::bearingsOf(shape, setting.dimension).empty())) {
            return shape;
        }
    }
}

void forEveryPair(const std::function<void(const PairCase&, const Setting&)>& check) {
    Random random(7);
    testing::Stride stride;
    int others = 0;
    for (const Setting& setting : settings) {
        for (const ShapeKind a : shapeKindsFor(setting.dimension)) {
            for (const ShapeKind b : shapeKindsFor(setting.dimension)) {
                if (!isSimple(std::max(a, b)) && ++others % 3 != 0) { // They take longer, so they take turns.
                    continue;
                }
                const PairCase pair{anyShape(a, setting, random), anyShape(b, setting, random),
                                    setting.precision, setting.dimension};
                INFO(numbersText(pair.a, pair.precision, 3)
                     << "; " << numbersText(pair.b, pair.precision, 3) << "; " << toString(pair.precision));
                if (!stride.skips()) {
                    check(pair, setting);
                }
            }
        }
    }
}

PairCase after(PairCase pair, const Construction& made) {
    REQUIRE(!flawOf(made.geometry, pair.dimension));
    REQUIRE(sameBits(made.geometry, rounded(made.geometry, pair.precision)));
    pair.a = made.geometry;
    return pair;
}

double roundingOf(const PairCase& pair) {
    return ulp(std::max({largestCoordinate(pair.a), largestCoordinate(pair.b), 1.0}), pair.precision);
}

double missOf(const Evaluation<double>& answers) {
    return answers.penetration ? *answers.penetration->depth : answers.closest.distance;
}

bool isPlain(const Geometry& geometry) {
    return !isSolid(kindOf(geometry)) || kindOf(geometry) == ShapeKind::Aabb;
}

double diameterOf(const Geometry& geometry) {
    double longest = 0;
    for (const Span& edge : isUnbounded(kindOf(geometry)) ? std::vector<Span>() : edgesOf(geometry)) {
        longest = std::max(longest, lengthOf(edge.direction));
    }
    return longest;
}

/// Told without the code under test: the directions that a shape's numbers give, as lines through 0, meet
/// in more than a point if they are parallel.
bool parallelLines(const Vec& a, const Vec& b) {
    return exact::overlap(Line<double>{Vec(0), a}, Line<double>{Vec(0), b})->kind == OverlapKind::Line;
}

} // namespace

TEST_CASE("make touch is exact or states what is left, for every pair", "[precise]") {
    forEveryPair([](const PairCase& pair, const Setting& setting) {
        const Evaluation<double> before = exactAnswers(pair);
        if (contactStateOf(before) == ContactState::Crossing) {
            CHECK_THROWS_AS(makeTouch(pair), Failure);
            return;
        }
        const Construction made = makeTouch(pair);
        const PairCase moved = after(pair, made);
        const Evaluation<double> now = exactAnswers(moved);
        CHECK(made.exact() == (contactStateOf(now) == ContactState::Touching));
        CHECK(missOf(now) <= 2 * roundingOf(moved));
        if (!made.exact()) {
            CHECK(made.remainder ==
                  (now.intersects ? "an overlap of " : "a gap of ") + briefText(missOf(now), 2));
        }
        if (!hasEquation(kindOf(pair.a))) {
            CHECK(displacement(pair.a, made.geometry) == Approx(missOf(before)).margin(0.02));
        }
        // Only a radius or a turned box can ask for a number that is not a binary fraction.
        if (setting.whole && isPlain(pair.a) && isPlain(pair.b) && kindOf(pair.b) != ShapeKind::Plane) {
            CHECK(made.exact());
        }
    });
}

TEST_CASE("make touch finds the exact places that take more than rounding", "[precise]") {
    const auto touches = [](const PairCase& pair) {
        const PairCase moved = after(pair, makeTouch(pair));
        return contactStateOf(exactAnswers(moved)) == ContactState::Touching;
    };
    const Sphere<double> ball{{0, 0, 0}, 5};
    CHECK(touches({Point<double>{{1, 1, 7}}, Plane<double>{{2, 1, -2}, -3}}));
    CHECK(touches({Point<double>{{0.1, 0.7, 7.3}}, Plane<double>{{1, 1, 1}, -1}}));
    CHECK(touches({Sphere<double>{{1, 1, 7}, 1}, Plane<double>{{2, 1, -2}, -3}}));
    CHECK(touches({Point<double>{{6, 8, 0}}, ball, Precision::Float32, 2}));
    CHECK(touches({Point<double>{{0.375, 0.5, 0}}, ball, Precision::Float32, 2}));
    CHECK(touches({Sphere<double>{{0, 0, 0}, 1}, ball}));
    CHECK(touches({Point<double>{{1, 9, 2}}, Obb<double>{{0, 0, 0}, {5, 5, 5}, {3, 1, 0, 0}}}));
    CHECK(touches({Seg{{0.1, 1.3, -2.7}, {0.7, 2.1, 3.3}}, Seg{{-3, 0, 1}, {4, 1, 0}}}));
    CHECK(touches({Plane<double>{{1, 0, 0}, 0}, Plane<double>{{3, 0, 0}, -1}}));

    // No binary fraction has 3x = 1.
    const Construction third = makeTouch({Point<double>{{2, 0, 0}}, Plane<double>{{3, 0, 0}, -1}});
    CHECK(std::get<Point<double>>(third.geometry.shape).position == Vec(1.0 / 3, 0, 0));
    CHECK(third.remainder == "a gap of 1.9e-17");

    CHECK_THROWS_AS(makeTouch({Point<double>{{0, 0, 0}}, Plane<double>{{1e-300, 0, 0}, -1e300}}), Failure);
}

TEST_CASE("make parallel and perpendicular are exact or state the angle, for every pair", "[precise]") {
    forEveryPair([](const PairCase& pair, const Setting& setting) {
        for (const bool parallel : {true, false}) {
            INFO((parallel ? "parallel" : "perpendicular"));
            const auto make = parallel ? makeParallel : makePerpendicular;
            if (!canAlign(pair)) {
                CHECK_THROWS_AS(make(pair), Failure);
                continue;
            }
            const Construction made = make(pair);
            const PairCase turned = after(pair, made);
            const auto found = precise::alignmentOf(turned.a, turned.b, parallel, pair.dimension).value();
            CHECK(made.exact() == found.holds());
            CHECK(std::sqrt(found.sineSquared.get_d()) < 16 * roundingOf(turned));
            CHECK(diameterOf(turned.a) == Approx(diameterOf(pair.a)).epsilon(0.003));
            if (!hasEquation(kindOf(pair.a))) {
                CHECK(lengthOf(anchorOf(turned.a) - anchorOf(pair.a)) < 0.02);
            }
            // A box's axes have rational lengths, and so cannot follow every direction.
            if (setting.whole && !isBox(kindOf(pair.a))) {
                CHECK(made.exact());
            }
        }
    });
}

TEST_CASE("parallel and perpendicular mean what the exact queries say", "[precise]") {
    const Seg skew{{0.3, 2, 1}, {4, 2.5, -1}};
    const Plane<double> plane{{2, 1, -2}, -30};
    const auto edge = [](const Construction& made) { return spanOf(made.geometry)->direction; };
    CHECK(parallelLines(edge(makeParallel({skew, Seg{{0, 0, 0}, {3, 1, 7}}})), {3, 1, 7}));
    CHECK(parallelLines(edge(makePerpendicular({skew, plane})), plane.normal));
    CHECK(!exact::intersects(Line<double>{skew.a, edge(makeParallel({skew, plane}))}, plane));

    const Ray<double> dragged{{0, 0, 0}, {0.1, 0.7, 1e-20}};
    CHECK(
        parallelLines(edge(makeParallel({Line<double>{{1, 0, 0}, {1, 0, 0}}, dragged})), dragged.direction));
    CHECK(!exact::intersects(makeParallel({Plane<double>{{0.3, 1, 0}, 0}, plane}).geometry, Geometry(plane)));

    const Construction box = makeParallel({Aabb<double>{{0, 0, 0}, {2, 2, 2}}, plane});
    CHECK(exact::overlap(makeTouch({plane, box.geometry}).geometry, box.geometry)->points.size() == 4);
    CHECK(makeParallel({Aabb<double>{{0, 0, 0}, {1, 2, 3}}, Plane<double>{{1, 1, 1}, 0}})
              .remainder.starts_with("an angle of "));
}

TEST_CASE("make coplanar is exact or states the offset, for every pair", "[precise]") {
    forEveryPair([](const PairCase& pair, const Setting& setting) {
        if (!canMakeCoplanar(pair)) {
            CHECK_THROWS_AS(makeCoplanar(pair), Failure);
            return;
        }
        const Construction made = makeCoplanar(pair);
        const PairCase laid = after(pair, made);
        const precise::Number off = precise::offPlaneSquared(laid.a, laid.b);
        CHECK(made.exact() == (sgn(off) == 0));
        CHECK(std::sqrt(off.get_d()) < 64 * roundingOf(laid));
        CHECK(diameterOf(laid.a) == Approx(diameterOf(pair.a)).epsilon(0.003));
        if (setting.whole && kindOf(pair.b) != ShapeKind::Plane) {
            CHECK(made.exact());
        }
        for (const Vec& corner : verticesOf(laid.a)) {
            if (made.exact() && kindOf(pair.b) == ShapeKind::Plane) {
                CHECK(exact::intersects(Geometry(Point<double>{corner}), pair.b));
            }
        }
    });
}

TEST_CASE("collapse takes one dimension at a time, down to a point", "[precise]") {
    constexpr std::array<int, 11> steps{0, 1, 1, 1, 0, 2, 1, 3, 3, 2, 4};
    Random random(11);
    for (const Setting& setting : settings) {
        for (const ShapeKind kind : shapeKindsFor(setting.dimension)) {
            const Geometry original = anyShape(kind, setting, random);
            Geometry shape = original;
            int count = 0;
            for (; const auto less = collapse(shape, setting.precision); ++count) {
                shape = after({shape, shape, setting.precision, setting.dimension}, {less->geometry}).a;
                if (less->lost == "area") {
                    CHECK(exact::overlap(shape, shape)->kind == OverlapKind::Segment);
                    CHECK(diameterOf(shape) == Approx(diameterOf(original)).epsilon(0.01));
                }
            }
            if (isCurved(kind) ||
                kind == ShapeKind::Halfspace) { // An axis or a border is all that may be left.
                CHECK((kind == ShapeKind::Halfspace
                           ? count == 0
                           : exact::overlap(shape, shape)->kind <= OverlapKind::Segment));
                continue;
            }
            if (kind == ShapeKind::Mesh) {
                CHECK(count == 0);
                continue;
            }
            CHECK(count <= steps[static_cast<std::size_t>(kind)]);
            CHECK(exact::overlap(shape, shape)->kind ==
                  (kind == ShapeKind::Plane ? OverlapKind::Plane : OverlapKind::Point));
        }
    }
}

TEST_CASE("degenerate shapes of any size give a valid result or a refusal", "[precise]") {
    Random random(5);
    int made = 0;
    const long rounds = 600 / testing::Stride::length();
    for (long round = 0; round < rounds; ++round) {
        const bool single = random.chance(0.5);
        const Precision precision = single ? Precision::Float32 : Precision::Float64;
        const int dimension = random.chance(0.3) ? 2 : 3;
        const double size =
            single ? random.oneOf({1e-44, 1e-20, 1, 4e37}) : random.oneOf({2e-323, 1e-160, 1, 2e307});
        const Vec far = Vec(1, -1, dimension - 2) * random.oneOf({0, 0, 0.4 * size / epsilon(precision)});
        RandomParts maker(random, precision, dimension);
        const auto shape = [&] {
            const Geometry plain = maker.through(random.among(allShapeKinds), maker.point());
            return translated(resized(random.chance(0.2) ? maker.withPose(plain) : plain, Vec(0), size), far);
        };
        const auto pair = stored({shape(), shape(), precision, dimension});
        if (!pair) {
            continue;
        }
        INFO(numbersText(pair->a, precision, 3) << "; " << numbersText(pair->b, precision, 3));
        for (const auto make : {makeTouch, makeParallel, makePerpendicular, makeCoplanar}) {
            std::optional<Construction> result;
            try {
                result = make(*pair);
            } catch (const Failure&) {
                continue;
            }
            after(*pair, *result);
            ++made;
        }
        if (const auto less = collapse(pair->a, precision)) {
            CHECK(!sameBits(after(*pair, {less->geometry}).a, pair->a));
        }
        const CloseUp closeUp(*pair);
        CHECK(isFinite(closeUp.scene(closeUp.log2Gap().value_or(0)).ends[0]));
        CHECK(closedFormsOf(*pair).distance.size() < 40);
    }
    CHECK(made > rounds / 3);
}
