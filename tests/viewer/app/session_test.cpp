// Files, panels and switches, through the real interface.
#include "support/catch.hpp"
#include "support/crowd.hpp"
#include "support/scratch_folder.hpp"
#include "support/ui_driver.hpp"

#include "formats/scene/scene_write.hpp"

#include <algorithm>

using namespace graze;
using namespace graze::viewer;
using graze::testing::ScratchFolder;

namespace {

const std::string pointAndPlane = R"({"shapes": [{"name": "p", "type": "point", "position": [1, 2, 0.1]},
    {"name": "floor", "type": "plane", "normal": [0, 4, 0], "w": -2}]})";

void drop(UiDriver& ui, const std::string& path) {
    ui.workbench().push({FilesDropped{{path}}});
    ui.settle();
    ui.waitUntil([&] { return !ui.shows("Opening"); });
}

} // namespace

TEST_CASE("every kind of shape is added, recoloured, hidden, locked, duplicated and deleted, and undo "
          "restores all") {
    UiDriver ui(R"({"shapes": []})", {}, {900, 600});
    const std::string before = writeScene(ui.scene());
    for (const ShapeKind kind : allShapeKinds) {
        ui.run("add." + std::string(typeKey(kind)));
        ui.click(ui.workbench().layout().viewport.center());
        REQUIRE(kindOf(ui.scene().shapes.back()->geometry) == kind);
        ui.press('D', withCtrl);
        CHECK(ui.scene().shapes.size() == 2);
        ui.run("edit.select_all");
        ui.press(Key::Delete);
        REQUIRE(ui.scene().shapes.empty());
    }
    ui.press('Z', withCtrl);
    ui.click(Pixel(100, 139));
    ui.click("Color");
    ui.click("pink");
    ui.press('H');
    ui.click("Locked");
    ui.press(Key::Delete);
    const auto& shape = *ui.scene().shapes.back();
    CHECK((shape.color == ShapeColor(PaletteColor{4}) && !shape.visible && shape.locked));
    CHECK(ui.shows("Kept 1 locked shape"));
    while (!ui.workspace().document.undoLabel().empty()) {
        ui.workspace().document.undo();
    }
    CHECK(writeScene(ui.scene()) == before);
}

TEST_CASE("a point and a plane show three distances, both vec4 forms and their calls") {
    UiDriver ui(pointAndPlane, {}, {1280, 900});
    for (const char* words : {"1.5", "Distance::pointPlaneScaled", "Distance::pointPlaneNormalized",
                              "(0, 4, 0, -2)", "(0, 1, 0, 0.5)", "pointIntersectsPlane"}) {
        CHECK(ui.shows(words));
    }
    ui.click("6");
    CHECK(ui.clipboard == "6");
    ui.click(Pixel(100, 139));
    ui.fill("equation", "2x + y - 2z = 3");
    CHECK(ui.shape<Plane<double>>("floor").normal == Vec(2, 1, -2));
}

TEST_CASE("the table of pairs sorts, and a click selects a pair") {
    UiDriver ui;
    CHECK(ui.locate("probe – crate").min.y < ui.locate("ball – ramp").min.y);
    ui.click("sort by ALL PAIRS");
    CHECK(ui.locate("ball – crate").min.y < ui.locate("ball – ramp").min.y);
    ui.click("ball – crate");
    CHECK(ui.workspace().selection.ids() == std::vector<ShapeId>{1, 3});
    CHECK(ui.shows("of crate"));
}

TEST_CASE("a typed answer is judged, drawn and kept") {
    UiDriver ui(pointAndPlane, {}, {1280, 1000});
    ui.click("Your code's answer");
    ui.fill("reported distance", "3/2");
    CHECK(ui.shows("The reported answer is right"));
    ui.fill("reported point_b", "1, 0.75, 0.1");
    CHECK(ui.shows("point on floor is 0.25 off its shape"));
    CHECK(ui.shows("reported point b"));
    ui.fill("accuracy field", "0.3");
    CHECK(ui.shows("The reported answer is right"));
    CHECK(writeScene(ui.scene()).find(R"("reported": {"distance": 1.5, "point_b": [1, 0.75, 0.1]})") !=
          std::string::npos);
}

TEST_CASE("narrowing and flattening say what they do, and can be undone") {
    UiDriver ui(pointAndPlane);
    const std::string before = writeScene(ui.scene());
    ui.run("edit.float32");
    CHECK(ui.shows("by at most 1.5e-9 (p)"));
    ui.click("2D");
    CHECK(ui.shows("This would flatten p, moving a point by up to 0.1"));
    ui.click("Flatten");
    CHECK(ui.workspace().view.camera().flat);
    ui.press('Z', withCtrl);
    ui.press('Z', withCtrl);
    CHECK(writeScene(ui.scene()) == before);
    CHECK_FALSE(ui.workspace().view.camera().flat);
}

TEST_CASE("a file that fails to load leaves the scene, and one that loads asks about unsaved changes",
          "[threads]") {
    const ScratchFolder folder;
    UiDriver ui(pointAndPlane);
    ui.run("edit.float32");
    drop(ui, folder.write("bad.json", "{\n\"shapes\": [oops]}"));
    CHECK(ui.shows("bad.json:2:12: oops is not a number"));
    CHECK(ui.scene().shapes.size() == 2);

    ui.press('O', withCtrl);
    ui.fill("File name", folder.write("empty.json", R"({"shapes": []})"));
    ui.waitUntil([&] { return ui.shows("Save your changes?"); });
    ui.click("Discard");
    CHECK(ui.workbench().title() == "empty.json - Graze");
}

TEST_CASE("saving never silently replaces another program's changes, and a failed save says why") {
    const ScratchFolder folder;
    const std::string path = folder.write("scene.json", pointAndPlane);
    UiDriver ui(path);
    ui.run("edit.float32");
    folder.write("scene.json", "theirs");
    std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) + std::chrono::seconds(2));
    ui.press('S', withCtrl);
    CHECK(readFile(path) == "theirs");
    ui.click("Overwrite");
    CHECK(openSceneFile(path).scene.precision == Precision::Float32);

    ui.run("edit.float64");
    std::filesystem::remove_all(folder.path());
    ui.press('S', withCtrl);
    CHECK(ui.shows("scene.json: cannot write: No such file or directory"));
    CHECK(ui.workspace().document.modified());
}

TEST_CASE("the view is saved as a PNG of the size asked for") {
    const ScratchFolder folder;
    UiDriver ui;
    ui.press('P', withCtrl);
    ui.fill("Picture size", "300x200");
    ui.fill("File name", (folder.path() / "view").string());
    CHECK(readFile(folder.path() / "view.png").substr(16, 8) == std::string("\0\0\x01\x2C\0\0\0\xC8", 8));
}

TEST_CASE("two open windows keep their recovery copies apart, and neither offers the other's", "[threads]") {
    const ScratchFolder folder;
    const auto copies = [&] {
        return std::ranges::count_if(std::filesystem::directory_iterator(folder.path()),
                                     [](const auto& entry) { return entry.path().extension() == ".json"; });
    };
    UiDriver first(pointAndPlane, {.recoveryFolder = folder.path()});
    first.run("edit.float32");
    first.waitUntil([&] { return copies() == 1; });
    {
        UiDriver second("welcome", {.recoveryFolder = folder.path()});
        CHECK_FALSE(second.shows("Recover"));
        second.run("edit.float32");
        second.waitUntil([&] { return copies() == 2; });
    } // It ends without being closed.
    UiDriver third(pointAndPlane, {.recoveryFolder = folder.path()});
    third.click("Recover");
    CHECK(third.scene().title == "Welcome");
    CHECK(third.scene().precision == Precision::Float32);
    first.run("edit.undo");
    first.waitUntil([&] { return copies() == 1; });
}

TEST_CASE("in a large scene the lists draw only the rows in view") {
    UiDriver ui(writeScene(crowd(3000, 2)));
    ui.waitUntil([&] { return ui.workspace().results.table().complete(); });
    CHECK(ui.shows("3003 shapes"));
    CHECK(ui.workbench().ui().shownItems().size() < 400);
}

TEST_CASE("every command has a menu entry, and no two share a key while both are enabled") {
    UiDriver ui;
    ui.press(Key::F1);
    CHECK(ui.shows("Ctrl+Shift+Z"));
    ui.press(Key::Escape);
    CHECK_FALSE(ui.shows("Ctrl+Shift+Z"));
    ui.run("edit.select_all");
    std::set<std::string> keys;
    for (const Command& command : ui.workspace().commands.all()) {
        INFO(command.id);
        CHECK((command.text().empty() || !command.menu.empty()));
        CHECK((command.shortcut.key == Key::None || !command.isEnabled() ||
               keys.insert(toString(command.shortcut)).second));
    }
}

TEST_CASE("a pair that float32 gets wrong is marked, and says so in a sentence") {
    UiDriver ui(R"({"shapes": [{"type": "point", "position": [0, 1.0000000031, 0]},
        {"type": "plane", "normal": [0, 1, 0], "distance": 1}]})");
    CHECK(ui.shows("float32 sees a false hit: they are 3.1e-9 apart"));
    CHECK(ui.shows("✗ meet"));
    CHECK(ui.locate("point – plane").contains(ui.locate("▲").center()));
}
