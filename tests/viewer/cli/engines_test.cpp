// The options for judging an engine, and what a project takes home.
#include "viewer/cli/running.hpp"

#include "support/scratch_folder.hpp"

#include "platform/files.hpp"
#include "tools/hunt/cases.hpp"
#include "tools/hunt/hunt.hpp"

namespace graze::viewer {
namespace {

constexpr std::string_view ballsWithMargin =
    R"({"shapes": [{"name": "left one", "type": "sphere", "center": [0, 0, 0], "radius": 1},
    {"name": "right", "type": "sphere", "center": [1.5, 0, 0], "radius": 1}],
    "queries": [{"a": "left one", "b": "right", "reported": {"depth": 0.53, "normal": [-1, 0, 0]}}]})";

TEST_CASE("eval takes an accuracy and conventions, and does not pass a subject that declined everything") {
    const testing::ScratchFolder folder;
    const std::string scene = folder.write("balls.json", ballsWithMargin);
    CHECK(graze({"eval", scene, "--check", "--margin", "0.04"}).status == 1);
    CHECK(has(graze({"eval", scene, "--accuracy", "0.04"}).err, "add --normal b-to-a"));
    const Outcome declared =
        graze({"eval", scene, "--check", "--json", "--margin", "0.04", "--normal", "b-to-a"});
    CHECK(declared.status == 0);
    CHECK(has(declared.out, R"("class": "margin")"));
    CHECK(has(graze({"eval", scene, "--inside", "out"}).err, "--inside"));

    const Outcome declined = graze({"eval", "welcome", "--check", "--subject", "two-by-two"});
    CHECK((declined.status != 0 && has(declined.err, "declined everything")));
}

TEST_CASE("all that a crashed subject complained of is shown", "[posix]") {
    const Outcome crashed = graze({"eval", "welcome", "--subject-command",
                                   "echo first line >&2; printf 'x%.0s' $(seq 300) >&2; exit 3"});
    CHECK(has(crashed.out, "first line\n" + std::string(300, 'x')));
}

TEST_CASE("a hunt keeps to its sizes, counts the cases of each finding, and writes JUnit's XML") {
    for (const ShapeKind kind : allShapeKinds) {
        Random random(5);
        const CaseLimits limits{{{0.1, 10}}, false};
        const PairCase model = huntModel({kind, ShapeKind::Obb}, Precision::Float32);
        for (int i = 0; i < 5; ++i) {
            CHECK(limits.admit(anyCase(model, random, limits)));
            CHECK(strangenessOf(traitsOf(ordinaryCase(model, random))) == 0);
        }
    }
    const testing::ScratchFolder folder;
    const std::string report = (folder.path() / "report.xml").string();
    const Outcome outcome = graze({"hunt", "--subject", "slab", "--cases", "400", "--sizes", "0.1,10",
                                   "--no-collapsed", "-o", "-", "--junit", report});
    CHECK(has(outcome.err, "such case"));
    CHECK_FALSE(has(outcome.err, "collapsed"));
    CHECK(has(readFile(report), R"(<testcase classname="graze hunt" name="ray,aabb"><failure)"));
    CHECK(has(graze({"hunt", "--subject", "slab", "--sizes", "10,1", "-o", "-"}).err, "--sizes"));
    CHECK(graze({"hunt", "--pair", "sphere,obb", "--moving", "--cases", "40", "--precision", "float64",
                 "--margin", "1e-9", "--sizes", "0.1,10", "-o", "-"})
              .status == 0);
}

TEST_CASE("export writes each framework, takes names for placeholders, and warns of a lax test") {
    const testing::ScratchFolder folder;
    const std::string scene = folder.write("balls.json", ballsWithMargin);
    CHECK(has(graze({"export", scene, "--as", "gtest"}).out, "TEST(Graze, LeftOneAndRight) {"));
    CHECK(has(graze({"export", scene, "--as", "doctest"}).out, "#include <doctest/doctest.h>"));
    CHECK(has(graze({"export", scene, "--call", "f({right.radius}, {left one})"}).out,
              "f(right.radius, leftOne)"));
    CHECK(has(graze({"export", scene, "--call", "f({rihgt.radius})"}).err, R"(did you mean "right")"));
    CHECK(graze({"export", scene, "--call", "f({c})"}).status == 2);
    CHECK(has(graze({"export", scene, "--call", "f({a})", "--returns", "depth", "--accuracy", "0.2"}).err,
              "large part"));
    CHECK(has(
        graze({"export", "thin-wall", "--call", "f({a.motion.translation})", "--returns", "impact_t"}).out,
        "f(bullet_motion.translation)"));
}

TEST_CASE("a map can move a whole shape, and by itself crosses the gap") {
    const Outcome whole = graze({"map", "sphere-box", "--steps", "8", "--json"});
    CHECK_FALSE(has(whole.out, R"("hit": 0,)"));
    CHECK_FALSE(has(whole.out, R"("apart": 0,)"));
    CHECK(has(graze({"map", "thin-wall", "--x", "wall.x", "--y", "wall.y", "--range", "20", "--steps", "4",
                     "--json"})
                  .out,
              R"("field": "wall.x")"));
}

} // namespace
} // namespace graze::viewer
