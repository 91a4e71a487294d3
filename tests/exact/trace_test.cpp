#include "core/support/convex_cases.hpp"
#include "core/support/expect.hpp"
#include "core/support/fields.hpp"

#include <graze/convert.hpp>
#include <graze/precompiled.hpp>
#include <graze/trace.hpp>

#include <algorithm>
#include <cmath>
#include <set>

using namespace graze;
using namespace graze::test;

namespace {

bool isSameStep(const TraceStep& x, const TraceStep& y) {
    return x.step == y.step && x.index == y.index && x.stage == y.stage && x.swapped == y.swapped;
}

/// Whether two records agree up to their end, or up to a decision that comes out differently.
bool lineUp(const Trace& x, const Trace& y) {
    const auto [i, j] = std::ranges::mismatch(x, y, [](const TraceStep& p, const TraceStep& q) {
        return isSameStep(p, q) && p.outcome == q.outcome;
    });
    return i == x.end() || j == y.end() ? x.size() == y.size() : isSameStep(*i, *j);
}

} // namespace

TEST_CASE("A trace follows the kernel, in the scene's own units") {
    const double scale = GENERATE(1.0, 0x1p-60, 0x1p60);
    const AnyShape<double> ray = Ray<double>{V(0), {4096, 0, 0}};
    const AnyShape<double> ball = Sphere<double>{V(2, 3, 0) * scale, scale};
    for (const Trace& steps :
         {trace(convert<float>(ray), convert<float>(ball)), trace(ray, ball), exact::trace(ray, ball)}) {
        REQUIRE(steps.size() == 6);
        CHECK((steps[0].step == Step::NoDirection && steps[0].swapped && steps[0].values[0] == 4096));
        CHECK((steps[1].step == Step::BeforeStart && steps[1].relation == Relation::AtMost &&
               !steps[1].outcome));
        CHECK(steps[1].values == std::vector{2 * scale, 0.0});
        CHECK((steps[2].step == Step::Projection && !steps[2].isDecision()));
        CHECK(steps[2].values == std::vector{2 * scale / 4096});
        CHECK(steps[2].figure.marks == std::vector{V(2, 0, 0) * scale});
        CHECK((steps[4].step == Step::WithinReach && steps[4].stage == Stage::Verdict));
        CHECK(steps[4].values == std::vector{9 * scale * scale, scale * scale});
        CHECK((steps[5].step == Step::Distance && steps[5].values == std::vector{2 * scale}));
    }
}

TEST_CASE("The traces of the three precisions line up until a decision differs") {
    for (const Family family : {Family::General, Family::Touching}) {
        for (const auto& [a, b] : makeCases<float>(family, 3)) {
            INFO(describe(convert<double>(a), convert<double>(b)));
            const Trace truth = exact::trace(convert<double>(a), convert<double>(b));
            REQUIRE(lineUp(trace(a, b), truth));
            REQUIRE(lineUp(trace(convert<double>(a), convert<double>(b)), truth));
        }
    }
}

TEST_CASE("Traces end in the real answers, hold no NaN, and between them use every step") {
    std::set<Step> seen;
    for (const Family family : {Family::Grid, Family::Thin, Family::Flat}) {
        for (const auto& [a, b] : makeCases<double>(family, 8)) {
            INFO(describe(a, b));
            const QueryOptions<double> options{0.5, family == Family::Flat};
            const Answers<double> answers = precompiled::evaluate(a, b, options);
            for (const TraceStep& step : trace(a, b, options)) {
                seen.insert(step.step);
                const bool sound =
                    std::ranges::none_of(step.values, [](double x) { return std::isnan(x); }) &&
                    std::isfinite(lengthOf(step.figure.origin) + lengthOf(step.figure.direction)) &&
                    (!step.isDecision() || step.values.size() == 2) &&
                    (step.step != Step::Distance || step.values[0] == answers.closest.distance) &&
                    (step.step != Step::WithinTolerance || step.outcome == answers.intersects);
                if (!sound) {
                    FAIL("step " << static_cast<int>(step.step));
                }
            }
        }
    }
    std::mt19937 random(1);
    for (std::size_t i = 0; i < convexKindCount * convexKindCount; ++i) {
        const Convex a = randomConvex(i % convexKindCount, random, i % 2 == 0, true);
        const Convex b = randomConvex(i / convexKindCount, random, i % 2 == 0, false);
        for (const TraceStep& step : trace(a, b)) {
            seen.insert(step.step);
            REQUIRE(std::ranges::none_of(step.values, [](double x) { return std::isnan(x); }));
            REQUIRE((step.step != Step::ConvexDistance ||
                     step.values[0] == precompiled::closestPoints(a, b).distance));
            REQUIRE((step.step != Step::CoresMeet || step.outcome == precompiled::evaluate(a, b).intersects));
        }
    }
    const Convex wall = Aabb<double>{{3, -1, -1}, {4, 1, 1}};
    for (const Motion<double>& motion : {Motion<double>{{5, 0, 0}}, Motion<double>{{5, 0, 0}, {0, 0, 2}}}) {
        const Convex rod = moving(Convex(Capsule<double>{{0, -1, 0}, {0, 1, 0}, 0.25}), motion);
        for (const TraceStep& step : trace(rod, wall)) {
            seen.insert(step.step);
            REQUIRE((step.step != Step::ImpactTime ||
                     step.values.at(0) == precompiled::evaluate(rod, wall).impact.value().t));
        }
    }
    CHECK(seen.size() == stepCount);
}
