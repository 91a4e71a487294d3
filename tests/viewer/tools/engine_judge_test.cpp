// Answers as engines give them: deepest points, manifolds, margins and conventions, and impacts.
#include "support/catch.hpp"

#include "analysis/judging/diagnosis.hpp"
#include "formats/scene/claim_json.hpp"
#include "formats/scene/scene_read.hpp"
#include "formats/scene/scene_write.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

constexpr std::string_view touchingBoxes =
    R"({"type": "aabb", "min": [0, 0, 0], "max": [1, 1, 1]}, {"type": "aabb", "min": [1, 0, 0], "max": [2, 1, 1]})";
constexpr std::string_view sunkenBalls =
    R"({"type": "sphere", "center": [0, 0, 0], "radius": 1}, {"type": "sphere", "center": [1.5, 0, 0], "radius": 1})";
constexpr std::string_view tiltedBox = R"({"type": "aabb", "min": [-4, -1, -4], "max": [4, 0, 4]},
    {"type": "hull", "points": [[-1, -0.5, 0], [1, -0.25, 0], [0, 2, 1], [0, 2, -1]]})";
constexpr std::string_view ballOnSeam =
    R"({"type": "mesh", "points": [[-9, 0, -9], [0, 0, -9], [0, 0, 9], [9, 0, 9], [-9, 0, 9], [9, 0, -9]],
    "triangles": [[0, 2, 1], [1, 2, 3]]}, {"type": "sphere", "center": [3, 4, 3], "radius": 5.5})";
constexpr std::string_view ballOnRidge =
    R"({"type": "mesh", "points": [[-9, -9, 0], [0, 0, -9], [0, 0, 9], [9, -9, 0]],
    "triangles": [[0, 2, 1], [1, 2, 3]]}, {"type": "sphere", "center": [1.4, 4.8, 0], "radius": 5.5})";
constexpr std::string_view rayInBall =
    R"({"type": "ray", "origin": [0, 0, 0], "direction": [1, 0, 0]}, {"type": "sphere", "center": [0, 0, 0], "radius": 2})";
constexpr std::string_view rayOnBack = R"({"type": "ray", "origin": [0.2, 0.2, -1], "direction": [0, 0, 1]},
    {"type": "triangle", "a": [0, 0, 0], "b": [1, 0, 0], "c": [0, 1, 0]})";
constexpr std::string_view bulletAndWall =
    R"({"type": "triangle", "a": [5, -9, -9], "b": [5, 9, -9], "c": [5, 0, 9]},
    {"type": "point", "position": [4, 0, 0], "motion": {"translation": [4, 0, 0]}})";
constexpr std::string_view grazingBall = R"({"type": "point", "position": [0, 0, 0]},
    {"type": "sphere", "center": [-1, 1, 0], "radius": 1, "motion": {"translation": [2, 0, 0]}})";

Scene sceneWith(std::string_view shapes, std::string_view reported, std::string_view conventions) {
    const std::string text = fmt::format(R"({{"conventions": {{{}}}, "shapes": [{}]}})", conventions, shapes);
    Scene scene = readScene({"test", text}).scene;
    const std::string claim = fmt::format("{{{}}}", reported);
    const Source source{"claim", claim};
    Warnings warnings;
    scene.queryFor(1, 2).reported = readClaim({source, parseJson(source), "", warnings}, 3);
    return scene;
}

/// The worst class, or "right". A saved copy and the quick judge must say the same.
std::string classOf(std::string_view shapes, std::string_view reported, std::string_view conventions = "") {
    const std::string saved = writeScene(sceneWith(shapes, reported, conventions));
    const Scene scene = readScene({"saved", saved}).scene;
    CHECK(writeScene(scene) == saved);
    const Query& query = scene.queries[0];
    const std::vector<Judgement> judgements = judge(query.reported, pairCase(scene, query), Rigour::Exact);
    CHECK(worstFault(judge(query.reported, pairCase(scene, query), Rigour::Quick)) == worstFault(judgements));
    if (const Judgement* worst = worstOf(judgements)) {
        CHECK(worst->reason.size() > 8);
        return std::string(worst->className());
    }
    return std::ranges::any_of(judgements, &Judgement::withinMargin) ? "margin" : "right";
}

TEST_CASE("a normal must be a way out, at depth 0 too", "[judge]") {
    CHECK(classOf(touchingBoxes, R"("depth": 0, "normal": [3, 0, 0])") == "right");
    CHECK(classOf(touchingBoxes, R"("depth": 0, "normal": [0, -1, 0])") == "gross");
    CHECK(classOf(touchingBoxes, R"("depth": 0, "normal": [0, 0, 0])") == "gross");
    CHECK(classOf(touchingBoxes, R"("normal": [-1, 0, 0])") == "gross");
    CHECK(classOf(touchingBoxes, R"("normal": [-1, 0, 0])", R"("normal": "b-to-a")") == "right");
    CHECK(classOf(touchingBoxes, R"("normal": [null, 0, 0])") == "nan");
    CHECK(classOf(touchingBoxes, R"("distance": null)") == "nan");
}

TEST_CASE("with a depth, the points may be the deepest", "[judge]") {
    CHECK(classOf(sunkenBalls, R"("distance": -0.5, "point_a": [1, 0, 0], "point_b": [0.5, 0, 0])") ==
          "right");
    CHECK(classOf(sunkenBalls, R"("depth": 0.5, "point_a": [0.75, 0, 0], "point_b": [0.75, 0, 0])") ==
          "right");
    CHECK(classOf(sunkenBalls, R"("distance": 0, "point_a": [1, 0, 0], "point_b": [0.5, 0, 0])") == "gross");
    CHECK(classOf(sunkenBalls, R"("depth": 0.5, "point_a": [0, 0, 0], "point_b": [1.5, 0, 0])") == "gross");
}

TEST_CASE("a list of contacts may have shallow ones, but needs the deepest", "[judge]") {
    const std::string deep =
        R"({"point_a": [-1, 0, 0], "point_b": [-1, -0.5, 0], "normal": [0, 1, 0], "depth": 0.5})";
    const std::string shallow = R"({"point": [1, -0.125, 0], "normal": [0, 1, 0], "depth": 0.25})";
    CHECK(classOf(tiltedBox, R"("contacts": [)" + deep + ", " + shallow + "]") == "right");
    CHECK(classOf(tiltedBox, R"("contacts": [)" + shallow + "]") == "gross");
    CHECK(classOf(tiltedBox, R"("contacts": [])") == "gross");
    CHECK(classOf(tiltedBox, R"("contacts": [)" + deep +
                                 R"(, {"point": [3, 0, 0], "normal": [0, 1, 0], "depth": 0.25}])") ==
          "gross");
    CHECK_THROWS(classOf(tiltedBox, R"("contacts": [{"normal": [0, 1, 0], "depth": 0.5}])"));
}

TEST_CASE("a normal across a flat seam is internal, and one over a ridge is not", "[judge][mesh]") {
    const std::string face = R"({"point": [3, 0, 3], "normal": [0, 1, 0], "depth": 1.5})";
    CHECK(classOf(ballOnSeam, R"("contacts": [)" + face + "]") == "right");
    CHECK(
        classOf(
            ballOnSeam,
            R"("contacts": [)" + face +
                R"(, {"point_a": [0, 0, 3], "point_b": [-0.3, -0.4, 3], "normal": [0.6, 0.8, 0], "depth": 0.5}])") ==
        "internal");
    CHECK(classOf(ballOnRidge,
                  R"("contacts": [{"point": [0, 0, 0], "normal": [0.28, 0.96, 0], "depth": 0.5}])") ==
          "right");
}

TEST_CASE("what is declared is not held against an engine", "[judge]") {
    CHECK(classOf(sunkenBalls, R"("depth": 0.53)") == "gross");
    CHECK(classOf(sunkenBalls, R"("depth": 0.53)", R"("margin": 0.04)") == "margin");
    CHECK(classOf(sunkenBalls, R"("depth": 0.55)", R"("margin": 0.04)") == "gross");
    CHECK(classOf(rayInBall, R"("t": 2)") == "gross");
    CHECK(classOf(rayInBall, R"("t": 2)", R"("inside": "exit")") == "right");
    CHECK(classOf(rayInBall, R"("t": 1)", R"("inside": "exit")") == "gross");
    CHECK(classOf(rayInBall, R"("intersects": false)", R"("inside": "miss")") == "right");
    CHECK(classOf(rayOnBack, R"("intersects": false)") == "gross");
    CHECK(classOf(rayOnBack, R"("intersects": false)", R"("backfaces": "miss")") == "right");
    CHECK_THROWS(classOf(rayInBall, R"("t": 2)", R"("inside": "exist")"));
    CHECK_THROWS(classOf(rayInBall, R"("t": 2)", R"("margins": 1)"));
}

TEST_CASE("an impact is judged by where the shapes then are", "[judge][motion]") {
    CHECK(classOf(bulletAndWall, R"("impact": {"t": 0.25, "point": [5, 0, 0], "normal": [-1, 0, 0]})") ==
          "right");
    CHECK(classOf(bulletAndWall, R"("impact": false)") == "gross");
    CHECK(classOf(bulletAndWall, R"("impact": {"t": 0.3})") == "gross");
    CHECK(classOf(bulletAndWall, R"("impact": {"t": 0.245})", R"("margin": 0.04)") == "margin");
    CHECK(classOf(bulletAndWall, R"("impact": {"t": 0.25, "normal": [0, 1, 0]})") == "gross");
    CHECK(classOf(bulletAndWall, R"("impact": {"t": 0.25, "point": [5, 1, 0]})") == "gross");
    CHECK(classOf(grazingBall, R"("impact": false)") == "rounding");
    CHECK(classOf(grazingBall, R"("impact": {"t": 0.50000001})") == "right");
}

TEST_CASE("the setting that explains most wrong answers is offered", "[judge]") {
    const auto flagFor = [](std::string_view shapes, std::string_view reported) {
        const Scene scene = sceneWith(shapes, reported, "");
        const PairCase pair = pairCase(scene, scene.queries[0]);
        Diagnosis diagnosis;
        for (int i = 0; i < 5; ++i) {
            diagnosis.note(scene.queries[0].reported, pair,
                           judge(scene.queries[0].reported, pair, Rigour::Exact));
        }
        return diagnosis.suggestion().value_or(Suggestion{}).flag;
    };
    CHECK(flagFor(sunkenBalls, R"("depth": 0.54)") == "--margin 0.04");
    CHECK(flagFor(sunkenBalls, R"("normal": [-1, 0, 0])") == "--normal b-to-a");
    CHECK(flagFor(rayInBall, R"("t": 2)") == "--inside exit");
    CHECK(flagFor(rayOnBack, R"("intersects": false)") == "--backfaces miss");
    CHECK(flagFor(sunkenBalls, R"("depth": 0.5)").empty());
}

} // namespace
} // namespace graze::viewer
