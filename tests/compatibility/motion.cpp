// Uses motion as a release had it. Add to this program, but never change what it expects.
#include "check.hpp"

#include <graze/exact.hpp>
#include <graze/motion.hpp>
#include <graze/trace.hpp>

#include <algorithm>

int main() {
    return compatibility::run([] {
        using namespace graze;
        const Sphere<float> ball{{-3, 0, 0}, 1};
        const Point<float> mark{{0, 0, 0}};
        const Motion<float> straight{.translation = {8, 0, 0}};
        const Impact<float> impact = firstImpact(ball, straight, mark, {}).value();
        CHECK(impact.t == 0.25F && impact.exit == 0.5F && impact.point.x == 0 && impact.normal.x == 1);
        CHECK(impact.certain && !impact.triangleA && !impact.triangleB && straight.onlyTranslates());
        CHECK(!exact::firstImpact(ball, straight, mark, {}, ImpactOptions{.withExit = false})->exit);

        const AnyPosed<float> swinging = moving(ball, {.turn = {0, 0, 1}, .pivot = Vec3<float>(-3, 3, 0)});
        CHECK(swinging.motion->turns() && exact::everTouch(swinging, Point<float>{{0, 1.5F, 0}}));
        CHECK(placedAt(moving(ball, straight), 0.5).pose->position.x == 4);
        const AnyPosed<float> cloth = moving(mark, {.to = {{Vec3<float>(-4, 0, 0), {}, {}}}});
        CHECK(std::abs(exact::evaluate(cloth, ball).impact->t - 0.5) < 1e-9 && !validate(cloth));

        const auto has = [](const Trace& steps, Step step) {
            return std::ranges::count(steps, step, &TraceStep::step) > 0 &&
                   steps.back().stage == Stage::Impact;
        };
        const Trace swept = exact::trace(moving(ball, straight), mark);
        CHECK(has(swept, Step::SweepGap) && has(swept, Step::FallsShort) && has(swept, Step::ImpactTime));
        CHECK(has(exact::trace(cloth, ball), Step::SweepClear));
    });
}
