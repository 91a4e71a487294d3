#include "analysis/textbook/textbook.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace graze::viewer {
namespace {

using enum Textbook;

const Triangle<double> corner{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}};
const Aabb<double> cube{{0, 0, 0}, {1, 1, 1}};
const Segment<double> stick{{0, 0, 0}, {4, 0, 0}};
const Obb<double> diamond{{0, 0, 0}, {1, 1, 1}, glm::dquat(12, 0, 0, 5)};

Claim inFloat(Textbook algorithm, const Geometry& a, const Geometry& b) {
    return runTextbook(algorithm, {a, b, Precision::Float32});
}

struct Example {
    Textbook algorithm;
    PairCase pair;
    Claim truth;
};

const std::vector<Example> easyCases{
    {MollerTrumbore, {Ray<double>{{1, 1, 2}, {0, 0, -1}}, corner}, {.intersects = true, .t = 2}},
    {MollerTrumbore, {corner, Ray<double>{{3, 3, 2}, {0, 0, -1}}}, {false}},
    {Slab, {Ray<double>{{-1, 0.5, 0.5}, {2, 0, 0}}, cube}, {.intersects = true, .t = 0.5}},
    {Slab, {Ray<double>{{-1, 0.5, 0.5}, {-2, 0, 0}}, cube}, {false}},
    {Quadratic,
     {Ray<double>{{-9, 3, 0}, {1, 0, 0}}, Sphere<double>{{0, 0, 0}, 5}},
     {.intersects = true, .t = 5}},
    {Pythagoras, {Point<double>{{1, 3, 4}}, stick}, {.distance = 5}},
    {Pythagoras, {Point<double>{{7, 4, 0}}, stick}, {.distance = 5}},
    {TwoByTwo, {stick, Segment<double>{{1, -1, 2}, {1, 1, 2}}}, {.distance = 2}},
    {TwoByTwo, {stick, Segment<double>{{1, 5, 4}, {1, 3, 4}}}, {.distance = 5}},
    {Barycentric, {Point<double>{{1, 1, 0}}, corner}, {true}},
    {Barycentric, {Point<double>{{1, 1, 1}}, corner}, {false}},
    {SeparatingAxes, {diamond, Aabb<double>{{1.3, -1, -1}, {2, 1, 1}}}, {true}},
    {SeparatingAxes, {diamond, Aabb<double>{{1.5, -1, -1}, {2, 1, 1}}}, {false}},
};

Geometry falling(const Geometry& shape) {
    return moving(shape, Motion<double>{.translation = {0, 0, -4}});
}

/// The t of each is that of its impact.
const std::vector<Example> easySweeps{
    {Advancement, {falling(Sphere<double>{{1, 1, 3}, 1}), corner}, {.t = 0.5}},
    {SweptSphere, {falling(Sphere<double>{{1, -0.6, 2.8}, 1}), corner}, {.t = 0.5}},
    {Cubic, {falling(Point<double>{{1, 1, 1}}), corner}, {.t = 0.25}},
};

TEST_CASE("the textbook algorithms are right on easy input in every arithmetic, and use every step") {
    std::set<TextbookStep> seen;
    for (const auto& [algorithm, pair, truth] : easyCases) {
        for (const Arithmetic arithmetic : {Arithmetic::Float32, Arithmetic::Float64, Arithmetic::Exact}) {
            CAPTURE(algorithm, arithmetic);
            const auto record = traceTextbook(algorithm, pair, arithmetic);
            REQUIRE(record);
            CHECK(record->answer.intersects == truth.intersects);
            CHECK(record->answer.distance == truth.distance);
            CHECK(record->answer.t == truth.t);
            for (const RecordedStep& step : record->steps) {
                seen.insert(std::get<TextbookStep>(step.place.kind));
            }
        }
    }
    for (const auto& [algorithm, pair, truth] : easySweeps) {
        for (const Arithmetic arithmetic : {Arithmetic::Float32, Arithmetic::Float64}) {
            CAPTURE(algorithm, arithmetic);
            const auto record = traceTextbook(algorithm, pair, arithmetic);
            REQUIRE(record);
            CHECK(record->answer.impact.value().t.value() == Approx(*truth.t).margin(1e-3));
            for (const RecordedStep& step : record->steps) {
                seen.insert(std::get<TextbookStep>(step.place.kind));
            }
        }
    }
    CHECK(seen.size() == textbookStepCount);
}

TEST_CASE("the textbook's GJK and EPA are near the truth for every bounded convex pair at unit size") {
    for (const ShapeKind a : allShapeKinds) {
        for (const ShapeKind b : allShapeKinds) {
            for (const double x : {0.45, 3.0}) {
                const PairCase pair{unitGeometry(a),
                                    {unitGeometry(b).shape, Pose<double>{{x, 0.3, 0.2}, {5, 1, 2, 3}}}};
                INFO(typeKey(a) << ' ' << typeKey(b) << ' ' << x);
                const Claim claim = runTextbook(Textbook::Epa, pair);
                REQUIRE(claim.empty() == (isUnbounded(a) || isUnbounded(b) || hasMesh(pair)));
                if (!claim.empty()) {
                    const Evaluation<double> truth = exactAnswers(pair);
                    CHECK(claim.intersects == truth.intersects);
                    CHECK(claim.depth.value_or(*claim.distance) == Approx(gapOrDepth(truth)).margin(2e-3));
                }
            }
        }
    }
}

TEST_CASE("the textbook algorithms keep their usual weaknesses") {
    const Triangle<double> tiny{{0, 0, 0}, {2e-4, 0, 0}, {0, 2e-4, 0}};
    CHECK(inFloat(MollerTrumbore, Ray<double>{{5e-5, 5e-5, 1}, {0, 0, -1}}, tiny).intersects == false);
    CHECK(inFloat(Slab, Ray<double>{{-1, 0, 0.5}, {1, 0, 0}}, cube).intersects == false);
    CHECK(inFloat(Quadratic, Ray<double>{{-1e4, 2, 0}, {1, 0, 0}}, Sphere<double>{{0, 0, 0}, 1}).intersects ==
          true);
    CHECK(inFloat(Pythagoras, Point<double>{{2, 1e-4, 0}}, stick).distance == 0);
    CHECK(std::isnan(*inFloat(TwoByTwo, stick, Segment<double>{{1, 1, 0}, {1, 1, 0}}).distance));
    CHECK(inFloat(Barycentric, Point<double>{{9, 9, 9}}, Triangle<double>{}).intersects == true);
}

TEST_CASE("an exact trace is free of rounding, but divides by zero as floats do") {
    const PairCase distant{Ray<double>{{-1e9, 2, 0}, {1, 0, 0}}, Sphere<double>{{0, 0, 0}, 1}};
    CHECK(traceTextbook(Quadratic, distant, Arithmetic::Float64)->answer.intersects == true);
    CHECK(traceTextbook(Quadratic, distant, Arithmetic::Exact)->answer.intersects == false);
    CHECK(traceTextbook(Pythagoras, {Point<double>{{1, 1, 1}}, stick}, Arithmetic::Exact)->answer.distance ==
          std::sqrt(2.0));

    const auto slab = traceTextbook(Slab, {cube, Ray<double>{{-1, 0, 0.5}, {1, 0, 0}}}, Arithmetic::Exact);
    CHECK(slab->swapped);
    CHECK(std::ranges::any_of(slab->steps, [](const RecordedStep& step) {
        return step.is(TextbookStep::SlabAtMin) && step.place.index == 1 && std::isnan(step.values[0]);
    }));
}

TEST_CASE("a textbook algorithm declines other pairs") {
    CHECK(inFloat(Slab, corner, cube).empty());
    CHECK_FALSE(traceTextbook(SeparatingAxes, {corner, cube}, Arithmetic::Exact));
}

} // namespace
} // namespace graze::viewer
