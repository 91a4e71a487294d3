#include "analysis/recording/recording.hpp"
#include "formats/scene/scene_write.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

#include <cmath>
#include <thread>

using namespace graze;
using namespace graze::viewer;

namespace {

const Triangle<double> floorTriangle{{-9, 0, -9}, {9, 0, -9}, {0, 0, 9}};

Scene sceneOf(const Geometry& mover, const Geometry& barrier = floorTriangle, int dimension = 3) {
    Scene scene{.dimension = dimension};
    scene.add({.name = "ball", .geometry = mover});
    scene.add({.name = "floor", .geometry = barrier});
    return scene;
}

Sphere<double> ballAt(double y, double x = 0) {
    return {{x, y, 0}, 0.5};
}

MarkSet marksOf(const Scene& before, const Scene& after) {
    MarkSet found = 0;
    for (const Mark& mark : findMarks(after, &before)) {
        found |= bitOf(mark.kind);
    }
    return found;
}

std::string lineAt(double y) {
    return writeScene(sceneOf(ballAt(y)), SceneLayout::OneLine) + '\n';
}

template <class Done>
bool waitUntil(const Recording& recording, Survey& survey, Done done) {
    for (int round = 0; round < 12000; ++round) {
        recording.refresh(survey);
        if (survey.complete() && done()) {
            return true;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return false;
}

constexpr MarkSet tunnelled = bitOf(MarkKind::Tunnelled);

} // namespace

TEST_CASE("a centre that crosses a barrier with no contact has tunnelled") {
    CHECK(marksOf(sceneOf(ballAt(1)), sceneOf(ballAt(-1))) == tunnelled);
    CHECK(marksOf(sceneOf(ballAt(0.5)), sceneOf(ballAt(-1))) == 0);
    CHECK(marksOf(sceneOf(ballAt(1)), sceneOf(ballAt(-0.5))) == 0);
    CHECK(marksOf(sceneOf(ballAt(2)), sceneOf(ballAt(1))) == 0);
    CHECK(marksOf(sceneOf(ballAt(1, 20)), sceneOf(ballAt(-1, 20))) == 0);
    const Plane<double> ground{{0, 2, 0}, 0};
    CHECK(marksOf(sceneOf(ballAt(1, 20), ground), sceneOf(ballAt(-1, 20), ground)) == tunnelled);
    const Segment<double> wall{{-9, 0, 0}, {9, 0, 0}};
    CHECK(marksOf(sceneOf(ballAt(1), wall, 2), sceneOf(ballAt(-1), wall, 2)) == tunnelled);
}

TEST_CASE("tunnelling is judged as the barrier sees it") {
    const Triangle<double> lifted{{-9, 4, -9}, {9, 4, -9}, {0, 4, 9}};
    CHECK(marksOf(sceneOf(ballAt(1)), sceneOf(ballAt(1), lifted)) == tunnelled);
    CHECK(marksOf(sceneOf(ballAt(1)), sceneOf(ballAt(5), lifted)) == 0);
    CHECK(marksOf(sceneOf(ballAt(1), Plane<double>{{0, 1, 0}, 0}),
                  sceneOf(ballAt(5), Plane<double>{{0, 1, 0}, -4})) == 0);
    CHECK(marksOf(sceneOf(ballAt(1), Plane<double>{{0, 1, 0}, 0}),
                  sceneOf(ballAt(1), Plane<double>{{0, 1, 0}, -4})) == tunnelled);
    // The same plane with its normal turned round has not moved.
    CHECK(marksOf(sceneOf(ballAt(1), Plane<double>{{0, 1, 0}, 0}),
                  sceneOf(ballAt(1), Plane<double>{{0, -1, 0}, 0})) == 0);
}

TEST_CASE("wrong answers and invalid shapes are marked") {
    Scene scene = sceneOf(ballAt(0.25));
    scene.queryFor(1, 2).reported.intersects = true;
    CHECK(findMarks(scene, nullptr).empty());
    scene.queryFor(1, 2).reported.intersects = false;
    CHECK(marksOf(scene, scene) == bitOf(MarkKind::Wrong));
    CHECK(findMarks(scene, nullptr).at(0).shapes == std::vector<std::string>{"ball", "floor"});
    scene.setGeometry(1, ballAt(std::nan("")));
    CHECK(marksOf(sceneOf(ballAt(1)), scene) == bitOf(MarkKind::Invalid));
}

TEST_CASE("a recording is surveyed, followed as it grows, and read afresh after a new run", "[threads]") {
    const testing::ScratchFolder folder;
    const std::string growing = lineAt(-3);
    const std::string path =
        folder.write("run.jsonl", lineAt(2) + "damaged\n" + lineAt(1) + lineAt(-1) + growing.substr(0, 40));
    Recording recording(path, "run");
    recording.measure("floor", "ball");
    Survey survey;
    REQUIRE(waitUntil(recording, survey, [&] { return survey.distances.size() == 4; }));
    CHECK(survey.marks == std::vector<MarkSet>{0, bitOf(MarkKind::Damaged), 0, tunnelled});
    CHECK((survey.distances[0] == 1.5 && std::isnan(survey.distances[1]) && survey.distances[3] == 0.5));
    CHECK(survey.nextMark(1, true) == 3);
    CHECK(survey.nextMark(3, false) == 1);
    CHECK_FALSE(survey.nextMark(1, false));
    CHECK(recording.index().warning().starts_with("run:5:"));
    CHECK_THROWS_AS(recording.index().read(1), Failure);

    folder.append("run.jsonl", growing.substr(40));
    REQUIRE(waitUntil(recording, survey, [&] { return survey.frames == 5; }));
    CHECK(survey.distances.back() == 2.5);
    CHECK(recording.index().warning().empty());

    std::string longer;
    for (int frame = 0; frame < 9; ++frame) {
        longer += lineAt(7);
    }
    folder.write("run.jsonl", longer);
    REQUIRE(waitUntil(recording, survey, [&] { return survey.frames == 9; }));
    CHECK(survey.marks == std::vector<MarkSet>(9, 0));
    CHECK(survey.distances == std::vector<double>(9, 6.5));
}
