// Meshes in the window.
#include "core/support/meshes.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "support/ui_driver.hpp"

#include "scene/measure.hpp"

namespace graze::viewer {
namespace {

constexpr const char* ballOnFloor = R"({"camera": {"eye": [0, 16, 12]}, "shapes": [
    {"name": "ball", "type": "sphere", "center": [0.5, 0.5, 0.2], "radius": 1},
    {"name": "floor", "type": "mesh", "points": [[-3, 0, -3], [3, 0, -3], [3, 0, 3], [-3, 0, 3], [9, 0.1, 9]],
     "triangles": [[0, 2, 1], [0, 3, 2], [2, 3, 4]]}]})";

TEST_CASE("a mesh is picked down to a triangle, shows its flaws, and moves by a pose", "[mesh][threads]") {
    UiDriver ui(ballOnFloor);
    const auto before = ui.shape<Mesh<double>>("floor");
    ui.click(ui.at({2, 0, -2.5}));
    ui.waitUntil([&] { return ui.shows("5 open edges"); });
    CHECK(ui.shows("Triangle under the pointer"));
    const auto edgeIsLit = [&] {
        return looksLike(pixelOf(ui.screenshot(), ui.at({3, 0.05, 6})), themeFor(false).wrong, 0.3F);
    };
    CHECK_FALSE(edgeIsLit());
    ui.click("5 open edges");
    CHECK(edgeIsLit());
    ui.click("wireframe");
    ui.click("colour edges");
    CHECK(ui.shows("concave"));
    CHECK(finishDrawing());

    ui.drag(ui.at({2, 0, -2.5}), ui.at({3, 0, -2.5}));
    CHECK(ui.scene().findByName("floor")->geometry.pose.value().position.x > 0.5);
    CHECK(ui.shape<Mesh<double>>("floor").triangles().data() == before.triangles().data());
    ui.click("Solid");
    CHECK(ui.shows("must be closed"));
}

TEST_CASE("Isolate keeps the triangles that matter, and Explain tells how they were found", "[mesh]") {
    UiDriver ui(ballOnFloor);
    const Evaluation<double> whole = ui.workspace().results.current()->exact;
    ui.click("Explain");
    CHECK(ui.shows("Triangle 0 decides"));
    ui.run("mesh.isolate");
    CHECK(ui.scene().shapes.size() == 3);
    CHECK(ui.shape<Triangle<double>>("floor.1").b == Vec(-3, 0, 3));
    CHECK(ui.workspace().results.current()->exact.penetration->depth == whole.penetration->depth);
}

TEST_CASE("every command about a pair runs on two meshes without a pose", "[mesh]") {
    Scene scene;
    scene.add({.name = "ring", .geometry = test::bumpyRing<double>(3).mesh()});
    scene.add({.name = "crate", .geometry = test::cube<double>(-4, 4).mesh(true)});
    UiDriver ui("welcome", {}, {640, 480});
    Workspace& workspace = ui.workspace();
    for (const Command& command : workspace.commands.all()) {
        if (command.menu.starts_with("Pair")) {
            INFO(command.id);
            ui.workbench().files().show({{scene}});
            workspace.selection.set({1});
            ui.workbench().advance(1);
            workspace.commands.request(command.id);
            ui.workbench().advance(1);
            ui.frame();
            while (workspace.dialogs.isOpen() || ui.workbench().ui().hasPopup()) {
                ui.press(Key::Escape);
            }
            CHECK(std::ranges::none_of(ui.scene().shapes, [](const ShapePtr& shape) {
                return flawOf(shape->geometry).has_value();
            }));
        }
    }
}

TEST_CASE("a dropped mesh file is shown before it is added", "[mesh]") {
    const testing::ScratchFolder folder;
    UiDriver ui(ballOnFloor);
    ui.workbench().files().open(folder.write("part.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n"));
    ui.waitUntil([&] { return ui.shows("Add to scene"); });
    ui.click("Add to scene");
    CHECK(ui.shape<Mesh<double>>("part").triangles().size() == 2);
}

} // namespace
} // namespace graze::viewer
