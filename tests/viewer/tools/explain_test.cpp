#include "support/catch.hpp"
#include "support/stride.hpp"
#include "text/formula/formula.hpp"
#include "tools/explain/reader.hpp"
#include "tools/hunt/cases.hpp"

#include <algorithm>
#include <set>

namespace graze::viewer {
namespace {

using enum Arithmetic;

PairReport reportFor(const Geometry& a, const Geometry& b, Precision precision = Precision::Float32,
                     const std::string& nameOfA = "one", double tolerance = 0, int dimension = 3) {
    Scene scene{.precision = precision, .dimension = dimension};
    const ShapeId first = scene.add({.name = nameOfA, .geometry = rounded(a, precision)});
    const ShapeId second = scene.add({.name = "two", .geometry = rounded(b, precision)});
    return reportOn(scene, scene.find(first), scene.find(second), tolerance);
}

std::string words(const std::string& prose) {
    return plainText(parseProse(prose));
}

/// The first step of that kind in the exact run.
Story storyOf(const Explanation& explanation, StepKind kind) {
    const std::vector<RecordedStep>& steps = explanation.run(Exact)->steps;
    const auto found = std::ranges::find_if(steps, [&](const RecordedStep& step) { return step.is(kind); });
    REQUIRE(found != steps.end());
    return explanation.story({Exact, static_cast<std::size_t>(found - steps.begin())});
}

/// Tells each step whose kind and circumstances are still rare, and notes the kinds.
struct Audit {
    std::map<std::tuple<StepKind, Stage, bool, graze::detail::Part, ShapeKind, ShapeKind>, int> told;
    std::set<StepKind> kinds;

    void tell(const Explanation& explanation, StepRef at) {
        const RecordedStep& step = explanation.step(at);
        const PairCase& pair = explanation.report().pair;
        if (++told[{step.place.kind, step.place.stage, step.outcome, step.mover.part, kindOf(pair.a),
                    kindOf(pair.b)}] > 4) {
            return;
        }
        const Story story = explanation.story(at);
        INFO(story.key << ": " << story.title << '\n' << story.text << '\n' << story.formula);
        REQUIRE(!words(story.title).empty());
        REQUIRE(words(story.text).ends_with('.'));
        REQUIRE(!plainText(parseFormula(story.formula + story.given)).empty());
        REQUIRE(words(story.conclusion).empty() != step.isDecision());
        REQUIRE((!story.sketch.marks.empty() || story.sketch.difference));
        kinds.insert(step.place.kind);
    }

    void read(const Explanation& explanation) {
        REQUIRE(!words(planOf(explanation)).empty());
        for (const Arithmetic arithmetic : allArithmetics) {
            for (std::size_t i = 0;
                 explanation.run(arithmetic) != nullptr && i < explanation.run(arithmetic)->steps.size();
                 ++i) {
                tell(explanation, {arithmetic, i});
            }
        }
        for (const StepRef first : explanation.firstDivergences()) {
            const Divergence divergence = explainDivergence(explanation, first);
            REQUIRE(!words(divergence.text + divergence.effect).empty());
            REQUIRE_NOTHROW(parseFormula(divergence.formula));
        }
    }
};

std::vector<StepKind> everyKindOfStep() {
    std::vector<StepKind> kinds;
    kinds.reserve(stepCount + textbookStepCount);
    for (std::size_t i = 0; i < stepCount; ++i) {
        kinds.emplace_back(static_cast<Step>(i));
    }
    for (int i = 0; i < textbookStepCount; ++i) {
        kinds.emplace_back(static_cast<TextbookStep>(i));
    }
    return kinds;
}

Geometry scattered(ShapeKind kind, Random& random) {
    Geometry geometry = unitGeometry(kind);
    for (const Field& field : fieldsOf(kind)) {
        for (int i = 0; i < field.size(); ++i) {
            field.component(geometry, i) += (kind == ShapeKind::Aabb ? 0.5 : 3) * random.fraction();
        }
    }
    return geometry;
}

std::string nameOf(StepKind kind) {
    return (kind.index() == 0 ? "Step " : "TextbookStep ") +
           std::to_string(std::visit([](auto step) { return static_cast<int>(step); }, kind));
}

TEST_CASE("every step that a kernel can emit has wording", "[explain]") {
    for (const StepKind kind : everyKindOfStep()) {
        INFO(nameOf(kind) << " needs an entry in tools/explain/wording");
        CHECK(hasWording(kind));
    }
}

static void auditWithTextbooks(Audit& audit, const PairReport& report, Textbook first, Textbook last) {
    REQUIRE(report.valid());
    audit.read(Explanation(report));
    for (int algorithm = static_cast<int>(first); algorithm <= static_cast<int>(last); ++algorithm) {
        if (takes(static_cast<Textbook>(algorithm), report.pair.a, report.pair.b)) {
            audit.read(Explanation(report, static_cast<Textbook>(algorithm)));
        }
    }
}

static void auditMovingCases(Audit& audit, Random& random) {
    using enum ShapeKind;
    const auto cases = [&](ShapeKind a, ShapeKind b, const Motion<double>& motion, int count) {
        PairCase model{unitGeometry(a), unitGeometry(b), Precision::Float32};
        model.b.motion = motion;
        for (int i = 0; i < count; ++i) {
            const PairCase pair = ordinaryCase(model, random);
            auditWithTextbooks(audit, reportFor(pair.a, pair.b), Textbook::Advancement, Textbook::Cubic);
        }
    };
    for (const ShapeKind kind : allShapeKinds) {
        cases(kind, Sphere, {}, kind == Triangle ? 40 : 2);
    }
    cases(Obb, Obb, {}, 6);
    cases(Sphere, Capsule, {.turn = {0, 0, 1}}, 8);
    const Motion<double> corners{.to = std::array{Vec(0), Vec(0), Vec(0)}};
    cases(Triangle, Point, corners, 30);
    cases(Segment, Segment, corners, 30);
}

static void auditAwkwardCase(Audit& audit, ShapeKind a, ShapeKind b, std::uint64_t i, Random& random) {
    // It holds every character that means something in markup or in a pattern.
    const std::string awkwardName = R"(@x #9 %9 $\frac{ {0} })";
    const auto pose = i == 1 ? std::optional(Pose<double>{}) : std::nullopt;
    const PairCase pair = anyCase({{unitGeometry(a).shape, pose},
                                   unitGeometry(b),
                                   i % 2 == 0 ? Precision::Float32 : Precision::Float64,
                                   i % 5 == 0 && !needsSpace(std::max(a, b)) ? 2 : 3},
                                  random);
    const PairReport report =
        reportFor(pair.a, pair.b, pair.precision, awkwardName, i % 8 == 0 ? 0.5 : 0, pair.dimension);
    auditWithTextbooks(audit, report, Textbook::MollerTrumbore,
                       i == 1 ? Textbook::Epa : Textbook::SeparatingAxes);
}

TEST_CASE("every step is told and drawn on awkward input of every pair", "[explain]") {
    Audit audit;
    Random random(1);
    testing::Stride stride;
    for (const ShapeKind a : allShapeKinds) {
        for (const ShapeKind b : allShapeKinds) {
            for (std::uint64_t i = 0; i < (isSimple(a) && isSimple(b) ? 41 : 2); ++i) {
                if (!stride.skips()) {
                    auditAwkwardCase(audit, a, b, i, random);
                }
            }
        }
    }
    auditMovingCases(audit, random);
    for (const StepKind kind : everyKindOfStep()) {
        INFO(nameOf(kind) << " was never reached");
        CHECK((audit.kinds.contains(kind) || testing::Stride::length() > 1));
    }
}

TEST_CASE("the point that the wording follows is the one that the kernel measured from", "[explain]") {
    int checked = 0;
    Random random(7);
    for (const ShapeKind a : allShapeKinds) {
        for (const ShapeKind b : allShapeKinds) {
            for (int i = 0; i < 10 && isSimple(a) && isSimple(b); ++i) {
                const Explanation explanation(
                    reportFor(scattered(a, random), scattered(b, random), Precision::Float64));
                for (const RecordedStep& step : explanation.run(Float64)->steps) {
                    const bool fromPoint = step.is(Step::PointToPoint) || step.is(Step::PointToLine) ||
                                           step.is(Step::PointToBox) || step.is(Step::Height);
                    if (fromPoint && !(a == ShapeKind::Plane && b == ShapeKind::Plane)) {
                        INFO(typeKey(a) << ' ' << typeKey(b) << ' ' << nameOf(step.place.kind));
                        REQUIRE(lengthOf(step.mover.point - step.figure.marks[0]) <
                                1e-9 * (1 + lengthOf(step.mover.point)));
                        ++checked;
                    }
                }
            }
        }
    }
    CHECK(checked > 1000);
}

TEST_CASE("steps name the shapes and show the run's numbers", "[explain]") {
    const Explanation explanation(
        reportFor(Capsule<double>{{0, 0, 0}, {4, 0, 0}, 0.5}, Sphere<double>{{1, 3, 0}, 1}));
    const Story projection = storyOf(explanation, Step::Projection);
    CHECK(words(projection.text) ==
          "The perpendicular from p lands on the axis of one at a + tu. Here p is the centre of two.");
    CHECK(plainText(parseFormula(projection.formula)) == "t = ((p − a) · u) / ‖u‖² = 4 / 16 = 0.25");
    CHECK(plainText(parseFormula(storyOf(explanation, Step::Distance).formula)) ==
          "distance = √D² − r₁ − r₂ = 3 − 1 − 0.5 = 1.5");
    CHECK(explanation.firstDivergences().empty());

    const Explanation corner(
        reportFor(Triangle<double>{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, Point<double>{{3, -1, 0}}));
    CHECK(words(storyOf(corner, Step::PointToPoint).text)
              .starts_with("Pythagoras gives the squared distance from two to corner b of one."));
}

Divergence firstDivergence(const Explanation& explanation, StepKind expected) {
    REQUIRE(!explanation.firstDivergences().empty());
    const StepRef first = explanation.firstDivergences().front();
    CHECK(first.run == Float32);
    CHECK(explanation.step(first).is(expected));
    return explainDivergence(explanation, first);
}

TEST_CASE("the first divergence decision is traced to its cause", "[explain]") {
    SECTION("a discriminant that cancels") {
        const Explanation explanation(
            reportFor(Ray<double>{{-8192, 1.25, 0}, {1, 0, 0}}, Sphere<double>{{0, 0, 0}, 1}),
            Textbook::Quadratic);
        const Divergence divergence = firstDivergence(explanation, TextbookStep::QuadraticHasNoRoot);
        CHECK(divergence.cause == Divergence::Cause::Cancellation);
        CHECK(summaryOf(explanation) == "float32 parts from exact at step 6");
        CHECK(words(divergence.text)
                  .ends_with(
                      "Two numbers cancel in step 5. That costs 8 digits, and float32 has only about 7."));
        CHECK(plainText(parseFormula(divergence.formula)) == "B² − 4AC = 268435456 − 268435458.25 = −2.25");
    }
    SECTION("input that float32 cannot hold") {
        const Explanation explanation(
            reportFor(Point<double>{{1 + 1e-10, 0, 0}}, Sphere<double>{{0, 0, 0}, 1}, Precision::Float64));
        CHECK(firstDivergence(explanation, Step::WithinReach).cause == Divergence::Cause::Input);
    }
    SECTION("a divergence that leaves the verdict alone") {
        const Explanation explanation(reportFor(Point<double>{{1 + 1e-10, 5, 0}},
                                                Aabb<double>{{1, 0, 0}, {2, 1, 1}}, Precision::Float64));
        CHECK(summaryOf(explanation) == "float32 parts at step 1; same verdict");
    }
    SECTION("an overflow") {
        const Explanation explanation(
            reportFor(Point<double>{{-1e20, 0, 0}}, Segment<double>{{0, 0, 0}, {1e20, 0, 0}}),
            Textbook::Pythagoras);
        CHECK(firstDivergence(explanation, TextbookStep::PythagorasIsBeforeA).cause ==
              Divergence::Cause::Range);
    }
}

TEST_CASE("a method that is wrong without rounding is called so", "[explain]") {
    const PairReport tiny = reportFor(Ray<double>{{1e-5, 1e-5, 1}, {0, 0, -1}},
                                      Triangle<double>{{0, 0, 0}, {1e-4, 0, 0}, {0, 1e-4, 0}});
    CHECK(flawWithoutRounding(Explanation(tiny, Textbook::MollerTrumbore))
              .starts_with("The method itself is wrong"));
    CHECK(flawWithoutRounding(Explanation(tiny)).empty());
}

TEST_CASE("a reader keeps to its step while the pair changes", "[explain]") {
    ExplanationReader reader;
    const auto moveTo = [&](double x) {
        reader.show(std::make_shared<PairReport>(
                        reportFor(Point<double>{{x, 1, 0}}, Segment<double>{{0, 0, 0}, {1, 0, 0}})),
                    std::nullopt);
    };
    const auto isOn = [&](Step kind) { return reader.explanation().step(reader.current().value()).is(kind); };
    moveTo(0.5);
    reader.turnTo(4);
    REQUIRE(isOn(Step::Projection));
    moveTo(-1);
    CHECK(!isOn(Step::Projection));
    moveTo(0.25);
    CHECK(isOn(Step::Projection));
    reader.turnTo(1000);
    moveTo(-1);
    CHECK(isOn(Step::Distance));
}

} // namespace
} // namespace graze::viewer
