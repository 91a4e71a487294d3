// Motion meets every tool, on every type of shape.
#include "support/catch.hpp"
#include "support/stride.hpp"

#include "analysis/recording/marks.hpp"
#include "analysis/subjects/built_in.hpp"
#include "formats/scene/scene_read.hpp"
#include "formats/scene/scene_write.hpp"
#include "scene/motion.hpp"
#include "scene/transform.hpp"
#include "tools/explain/explanation.hpp"
#include "tools/export/export.hpp"
#include "tools/hunt/hunt.hpp"
#include "tools/map/live_map.hpp"
#include "tools/precise/constructions.hpp"

#include <graze/exact.hpp>

namespace graze::viewer {
namespace {

/// The shape goes through a box: straight, turning, or with each corner on its own.
Scene sweepOf(ShapeKind kind, int how) {
    Geometry shape = translated(unitGeometry(kind), {0.125, 4, 0.25});
    shape.motion = {{0, -8, 0}, how == 1 ? Vec(0, 1, 0.5) : Vec(0)};
    if (how == 2) {
        shape.motion = {.to = {{Vec(0, -4, 0), Vec(1, -3, 0), Vec(0, -5, 1)}}};
    }
    Scene scene;
    scene.add({.name = "mover", .geometry = shape});
    scene.add({.name = "wall", .geometry = Aabb<double>{{-2, -0.25, -2}, {2, 0, 2}}});
    return scene;
}

TEST_CASE("a motion of any type is saved, explained, mapped, exported and made to graze", "[motion]") {
    testing::Stride stride;
    for (const ShapeKind kind : allShapeKinds) {
        for (int how = 0; how < (hasCorners(unitGeometry(kind)) ? 3 : 2); ++how) {
            if (stride.skips()) {
                continue;
            }
            INFO(typeKey(kind) << ' ' << how);
            const Scene scene = sweepOf(kind, how);
            const std::string saved = writeScene(scene);
            CHECK(saved.find(R"("graze": 2)") != std::string::npos);
            CHECK(writeScene(readScene({"saved", saved}).scene) == saved);

            const PairReport report = reportOn(scene, scene.shapes[0], scene.shapes[1]);
            REQUIRE(report.exact.impact);
            CHECK(report.float32->impact.value().t == Approx(report.exact.impact->t).margin(1e-4));
            CHECK(worstOf(judge(claimOf(report.float64, true), report.pair, report.exact)) == nullptr);

            const Explanation explanation(report);
            const Run& run = *explanation.run(Arithmetic::Float64);
            CHECK(run.steps.back().is(Step::ImpactTime));
            for (std::size_t i = 0; i < run.steps.size(); ++i) {
                CHECK(explanation.story({Arithmetic::Float64, i}).key != "unnamed");
            }

            Exporter exporter({});
            exporter.add(scene);
            CHECK(exporter.text().find("firstImpact(mover, mover_motion, wall, wall_motion)") !=
                  std::string::npos);

            if (how == 0 && !isUnbounded(kind)) {
                Progress progress;
                const VerdictMap map = mapVerdicts(
                    *makeSubject({"graze"}), planMap(report.pair, report.exact, {.steps = 6}), progress);
                CHECK((map.count(Cell::Hit) > 0 && map.count(Cell::Apart) > 0));

                const Geometry grazing = makeGraze(report.pair).geometry;
                const auto impact = exact::firstImpact(grazing, report.pair.b);
                REQUIRE(impact);
                CHECK(signedDistanceOf(pairAt({grazing, report.pair.b}, (impact->t + *impact->exit) / 2)) >
                      -1e-9);
            }
        }
    }
}

TEST_CASE("any type that steps through a thin wall is marked, unless it was teleported",
          "[motion][recording]") {
    for (const ShapeKind kind : allShapeKinds) {
        const auto frameAt = [&](double x, double angle) {
            Scene scene;
            const Geometry shape = rotated(resized(unitGeometry(kind), Vec(0), 0.1), Vec(0), {0, 1, 0},
                                           kind == ShapeKind::Aabb ? 0 : angle);
            scene.add({.name = "mover", .geometry = translated(shape, {x, 0, 0})});
            scene.add({.name = "wall", .geometry = Aabb<double>{{4.95, -1, -1}, {5.05, 1, 1}}});
            return scene;
        };
        if (isUnbounded(kind)) {
            continue;
        }
        INFO(typeKey(kind));
        const Scene before = frameAt(4.3, 0.25);
        Scene after = frameAt(6.3, 0.75);
        const std::vector<Mark> marks = findMarks(after, &before);
        REQUIRE(marks.size() == 1);
        CHECK(marks[0].shapes == std::vector<std::string>{"mover", "wall"});
        const Scene sweep = sweepScene(marks[0], after, before);
        CHECK(exact::firstImpact(sweep.shapes[0]->geometry, sweep.shapes[1]->geometry).value().t ==
              Approx(0.3).margin(0.05));
        CHECK(lengthOf(supportOf(placeAt(sweep.shapes[0]->geometry, 1), {1, 0.1, 0.2}) -
                       supportOf(after.shapes[0]->geometry, {1, 0.1, 0.2})) < 0.02);
        CHECK(findMarks(frameAt(4.7, 0.75), &before).empty());

        Shape jumped = *after.shapes[0];
        jumped.teleported = true;
        after.replace(jumped);
        CHECK(findMarks(after, &before).empty());
    }
}

TEST_CASE("each textbook sweep is right on a plain case, tells its steps, and is faulted by a hunt",
          "[motion]") {
    const Geometry face = Triangle<double>{{-1, 0, -1}, {2, 0, -1}, {-1, 0, 2}};
    const auto falling = [](const Geometry& shape) { return moving(shape, Motion<double>{{0, -4, 0}}); };
    for (const auto& [name, pair] :
         {std::pair{"advancement", PairCase{falling(Aabb<double>{{0, 1, 0}, {1, 2, 1}}), face}},
          {"swept-sphere", {falling(Sphere<double>{{0, 2, 0}, 1}), face}},
          {"swept-sphere", {falling(Sphere<double>{{-1.6, 1.8, 0}, 1}), face}},
          {"cubic", {falling(Point<double>{{0, 1, 0}}), face}},
          {"cubic",
           {falling(Segment<double>{{0, 1, -1}, {0, 1, 1}}), Segment<double>{{-1, 0, 0}, {1, 0, 0}}}}}) {
        INFO(name);
        const SubjectInfo& info = builtInSubject(name).info;
        CHECK(runTextbook(*info.textbook, pair).impact.value().t.value() == Approx(0.25).margin(1e-4));
        const auto shape = [](const Geometry& geometry) {
            return std::make_shared<const Shape>(Shape{.name = "it", .geometry = geometry});
        };
        const Explanation explanation(reportOn(shape(pair.a), shape(pair.b), pair), info.textbook);
        for (std::size_t i = 0; i < explanation.run(Arithmetic::Exact)->steps.size(); ++i) {
            CHECK(!explanation.story({Arithmetic::Exact, i}).formula.empty());
        }
        Progress progress;
        const HuntPlan plan{
            {withMotion(huntModel({kindOf(pair.a), kindOf(pair.b)}, Precision::Float32), info)},
            false,
            1,
            120};
        CHECK_FALSE(hunt(*makeSubject({name}), plan, progress).findings.empty());
    }
}

} // namespace
} // namespace graze::viewer
