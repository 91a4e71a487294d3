// Hulls, half-spaces, curved shapes and poses in the window.
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "support/stride.hpp"
#include "support/ui_driver.hpp"

#include "formats/scene/scene_write.hpp"
#include "scene/measure.hpp"

#include <set>

namespace graze::viewer {
namespace {

TEST_CASE("a hull is made of the selection, gains and loses points, and takes a pose", "[convex]") {
    UiDriver ui(R"({"shapes": [{"name": "p", "type": "point", "position": [0, 2, 0]},
        {"name": "t", "type": "triangle", "a": [-1, 0, 0], "b": [1, 0, 1], "c": [1, 0, -1]},
        {"name": "ball", "type": "sphere", "center": [4, 0, 0], "radius": 1}]})");
    const std::string before = writeScene(ui.scene());
    ui.run("edit.select_all");
    ui.run("edit.hull");
    CHECK(ui.workspace().notices.message() == "A hull has one radius, and that of ball differs.");
    ui.workspace().selection.set({1, 2});
    ui.run("edit.hull");
    const auto points = [&] { return ui.shape<Hull<double>>("hull").points; };
    CHECK(points() == std::vector<Vec>{{0, 2, 0}, {-1, 0, 0}, {1, 0, 1}, {1, 0, -1}});

    ui.click("Add point");
    CHECK(edgesOf(ui.scene().shapes.back()->geometry).size() == 9);
    ui.fill("points[4].y", "7");
    CHECK(points().back().y == 7);
    ui.press(Key::Delete);
    ui.click("Remove point");
    CHECK(points().size() == 3);

    ui.click("Pose");
    ui.fill("pose.position.x", "5");
    CHECK(points().front() == Vec(0, 2, 0));
    CHECK(verticesOf(ui.scene().shapes.back()->geometry).front() == Vec(5, 2, 0));
    for (int step = 0; step < 7; ++step) {
        ui.press('Z', withCtrl);
    }
    CHECK(writeScene(ui.scene()) == before);
}

TEST_CASE("a verdict that is not proved says so", "[convex]") {
    UiDriver ui(R"({"shapes": [{"type": "cylinder", "a": [0, 0, 0], "b": [0, 0, 1], "radius": 5},
        {"type": "sphere", "center": [6, 8, 0.5], "radius": 5, "pose": {"position": [1e-90, 0, 0]}}]})");
    CHECK(ui.shows("Not proved"));
    CHECK(!ui.shows("Touching"));
}

TEST_CASE("a large hull's exact answers arrive in the background, and nothing acts on old ones",
          "[convex][threads]") {
    Scene scene;
    scene.add({.name = "coin", .geometry = Hull<double>{circlePoints(Vec(0), {0, 1, 0}, 1, 400)}});
    scene.add({.name = "p", .geometry = Point<double>{{0, 2, 0}}});
    UiDriver ui(writeScene(scene), {}, {640, 480});
    Workspace& workspace = ui.workspace();
    const auto distance = [&] {
        return workspace.validPair() ? workspace.validPair()->exact.closest.distance : 0;
    };
    ui.waitUntil([&] { return distance() == 2; });
    workspace.document.edit("Move", [](Scene& edited) { edited.setGeometry(2, Point<double>{{0, 3, 0}}); });
    workspace.results.update(workspace.document, {}, {});
    CHECK(workspace.results.current() != nullptr);
    CHECK(distance() != 2);
    ui.waitUntil([&] { return distance() == 3; });
    CHECK(!workspace.results.waiting());
}

TEST_CASE("every command about a shape or a pair runs on every type, with a pose, at rest or moving",
          "[convex]") {
    graze::testing::Stride stride;
    const graze::testing::ScratchFolder folder;
    UiDriver ui("welcome", {}, {640, 480});
    Workspace& workspace = ui.workspace();
    for (const ShapeKind kind : allShapeKinds) {
        Scene scene{.precision = Precision::Float32};
        const auto pose = Pose<double>{{0.5, 0.25, 0}, {4, 1, 0, 1}};
        scene.add({.name = "other",
                   .geometry = unitGeometry(
                       allShapeKinds[allShapeKinds.size() - 1 - static_cast<std::size_t>(kind) % 5])});
        Geometry it{unitGeometry(kind).shape, pose};
        if (static_cast<int>(kind) % 2 == 1) {
            it.motion = {{-1, 0.5, 0}};
        }
        scene.add({.name = "it", .geometry = it});
        for (const Command& command : workspace.commands.all()) {
            if (!command.menu.starts_with("Pair") && !command.id.starts_with("edit.")) {
                continue;
            }
            if (stride.skips()) {
                continue;
            }
            INFO(typeKey(kind) << ' ' << command.id);
            ui.workbench().files().show({{scene}});
            workspace.selection.set({2});
            ui.workbench().advance(1);
            for (int times = command.checked ? 2 : 1; times > 0; --times) { // A switch goes back.
                workspace.commands.request(command.id);
                ui.workbench().advance(1);
            }
            while (workspace.dialogs.isOpen() || ui.workbench().ui().hasPopup()) {
                ui.press(Key::Escape);
            }
            const std::string saved = writeScene(ui.scene());
            REQUIRE(writeScene(readScene({"saved", saved}).scene) == saved);
        }
        ui.draw();
        CHECK(finishDrawing());
    }
}

TEST_CASE("Explain goes through the rounds of GJK and EPA, beside the Minkowski difference", "[convex]") {
    UiDriver ui(R"({"shapes": [{"type": "hull", "points": [[0, 0, 0], [2, 0, 0], [0, 2, 0], [0, 0, 2]]},
        {"type": "aabb", "min": [0, 0, 0], "max": [1, 1, 1], "pose": {"position": [0.5, 0.4, 0.3]}}]})");
    ui.click("Explain");
    std::set<std::string> seen;
    while (ui.workspace().commands.find("explain.next")->isEnabled()) {
        ui.press(Key::PageDown);
        for (const char* words :
             {"Minkowski difference b − a", "support point along", "the nearest face", "at least"}) {
            seen.insert(ui.shows(words) ? words : "");
        }
    }
    CHECK(seen.size() == 5);
}

} // namespace
} // namespace graze::viewer
