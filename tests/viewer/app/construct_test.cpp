// Building a figure in the interface.
#include "support/catch.hpp"
#include "support/ui_driver.hpp"

#include "formats/scene/scene_write.hpp"
#include "scene/measure.hpp"
#include "support/stride.hpp"

namespace graze::viewer {
namespace {

constexpr const char* threePoints =
    R"({"dimension": 2, "camera": {"eye": [2, 1, 12], "target": [2, 1, 0]}, "shapes": [
    {"name": "A", "type": "point", "position": [0, 0]},
    {"name": "B", "type": "point", "position": [4, 0]},
    {"name": "C", "type": "point", "position": [0, 3]}]})";

Vec spotOf(UiDriver& ui, std::string_view name) {
    return ui.shape<Point<double>>(name).position;
}

void buildOn(UiDriver& ui, std::initializer_list<Vec> places, std::string_view entry) {
    ui.press(Key::Escape);
    for (const Vec& place : places) {
        ui.click(ui.at(place), withShift);
    }
    ui.click("Construct ▾");
    ui.click(entry);
}

TEST_CASE("a midpoint is made in a few clicks, follows a drag, and is undone with it", "[construct]") {
    UiDriver ui(threePoints);
    ui.click("Construct");
    CHECK(ui.shows("Select what to build on"));
    CHECK_FALSE(ui.shows("Midpoint"));
    buildOn(ui, {{0, 0, 0}, {4, 0, 0}}, "Midpoint");
    CHECK(ui.shows("Midpoint of A and B"));
    const std::string built = writeScene(ui.scene());

    ui.drag(ui.at({4, 0, 0}), ui.at({4, 2, 0}), withCtrl);
    CHECK(spotOf(ui, "M") == Vec(2, 1, 0));
    ui.press('Z', withCtrl);
    CHECK(writeScene(ui.scene()) == built);

    ui.click(ui.at({2, 0, 0}));
    CHECK(ui.workspace().editor.overlay().handles.empty());
    ui.run("pair.touch");
    CHECK(ui.shows("M follows other shapes"));
    ui.click("Free");
    ui.drag(ui.at({2, 0, 0}), ui.at({2, 2, 0}), withCtrl);
    CHECK(spotOf(ui, "M") == Vec(2, 2, 0));
}

TEST_CASE("a point slides on a segment, shows its parameter and leaves a trace", "[construct]") {
    UiDriver ui(threePoints);
    buildOn(ui, {{0, 0, 0}, {4, 0, 0}}, "Segment between them");
    ui.press('C');
    ui.click("Point on AB");
    CHECK(ui.shows("$t$ = 0.3"));
    ui.click("Trace");
    ui.drag(ui.at(spotOf(ui, "D")), ui.at({3, 1.5, 0}), withCtrl);
    CHECK(spotOf(ui, "D") == Vec(3, 0, 0));
    CHECK(ui.shows("$t$ = 0.75"));
    ui.drag(ui.at({3, 0, 0}), ui.at({5, -1, 0}));
    CHECK(spotOf(ui, "D") == Vec(4, 0, 0));
    ui.fill("t", "0.5");

    ui.moveTo(ui.at({4, 0, 0}));
    ui.button(true);
    for (const double y : {1.0, 2.0, 3.0}) {
        ui.moveTo(ui.at({4, y, 0}));
        ui.settle();
    }
    ui.button(false);
    ui.settle();
    const Theme& theme = themeFor(false);
    const Color trace = glm::mix(theme.colorOf(*ui.scene().findByName("D")), theme.background, 0.3F);
    CHECK(looksLike(pixelOf(ui.screenshot(), ui.at({2, 0.75, 0})), trace));
    ui.run("construct.clear_traces");
    CHECK_FALSE(looksLike(pixelOf(ui.screenshot(), ui.at({2, 0.75, 0})), trace));
}

TEST_CASE("deleting a parent asks what becomes of its followers", "[construct]") {
    UiDriver ui(threePoints);
    buildOn(ui, {{0, 0, 0}, {4, 0, 0}}, "Midpoint");
    buildOn(ui, {{2, 0, 0}, {0, 3, 0}}, "Line through them");
    ui.click(ui.at({4, 0, 0}));
    ui.press(Key::Delete);
    CHECK(ui.shows("M, line follow what you are deleting"));
    SECTION("they are freed") {
        ui.click("Free");
        CHECK((!ui.scene().findByName("M")->from && ui.scene().findByName("line")->from &&
               !ui.scene().findByName("B")));
    }
    SECTION("they go too") {
        ui.click("Delete too");
        CHECK(ui.scene().shapes.size() == 2);
    }
    SECTION("nothing goes") {
        ui.click("Cancel");
        CHECK(ui.scene().shapes.size() == 5);
    }
}

TEST_CASE("a slider drives a field, and its animation is one step of undo", "[construct]") {
    UiDriver ui(threePoints);
    buildOn(ui, {{0, 3, 0}}, "Add a slider");
    ui.fill("position.x", "(A.x + B.x) * t");
    CHECK(spotOf(ui, "C").x == 2);
    CHECK(ui.shows("x = (A.x + B.x) * t"));
    const Rect track = ui.locate("slider t");
    ui.drag(track.center(), track.max);
    CHECK(spotOf(ui, "C").x == 4);
    ui.fill("t.value", "0.25");

    ui.click("play t");
    for (int frame = 0; frame < 5; ++frame) {
        ui.frame(0.1);
    }
    CHECK(spotOf(ui, "C").x > 1.4);
    ui.press('Z', withCtrl);
    CHECK(spotOf(ui, "C").x == 1);
    CHECK_FALSE(ui.workbench().wakeIn());

    ui.click("edit t");
    ui.fill("Slider name", "share");
    CHECK(ui.shows("x = (A.x + B.x) * share"));
    ui.click("Remove the slider");
    CHECK((spotOf(ui, "C").x == 1 && !ui.scene().findByName("C")->isDependent()));
}

TEST_CASE("pinned measurements stay in the picture with their live values", "[construct]") {
    UiDriver ui(threePoints);
    buildOn(ui, {{4, 0, 0}, {0, 3, 0}}, "Pin the length");
    buildOn(ui, {{4, 0, 0}, {0, 0, 0}, {0, 3, 0}}, "Pin the angle");
    ui.run("construct.pin_area");
    ui.press(Key::Escape);
    CHECK((ui.shows("5.000") && ui.shows("90.00°") && ui.shows("area 6.000")));
    ui.drag(ui.at({0, 3, 0}), ui.at({2, 2, 0}), withCtrl);
    CHECK((ui.shows("45.00°") && ui.shows("area 4.000")));
    ui.press('B');
    CHECK_FALSE(ui.shows("45.00°"));
    ui.press('B');
    ui.click("Unpin angle B, A, C");
    CHECK((!ui.shows("45.00°") && ui.shows("area 4.000")));
}

TEST_CASE("every command runs on every shape of a construction, and leaves a scene that opens again",
          "[construct]") {
    testing::Stride stride;
    UiDriver ui("welcome", {}, {640, 480});
    Workspace& w = ui.workspace();
    for (const std::string_view name : {"foot-on-a-plane", "rolling-wheel"}) {
        const OpenedScene example = openExample(name);
        for (const Command& command : w.commands.all()) {
            const std::string group = command.id.substr(0, command.id.find('.'));
            const bool isAboutShapes = group == "edit" || group == "pair" || group == "construct";
            for (std::size_t i = 0; isAboutShapes && i < example.scene.shapes.size(); i += 1 + i / 4) {
                if (stride.skips()) {
                    continue;
                }
                CAPTURE(name, command.id, i);
                ui.workbench().files().show(example);
                w.selection.set({example.scene.shapes[i]->id});
                ui.workbench().advance(1);
                w.commands.request(command.id);
                ui.workbench().advance(1);
                if (w.dialogs.isOpen() || ui.workbench().ui().hasPopup()) {
                    ui.press(w.dialogs.isOpen() && group == "edit" ? Key::Enter : Key::Escape);
                }
                const std::string saved = writeScene(ui.scene());
                CHECK(writeScene(readScene({"saved", saved}).scene) == saved);
            }
        }
    }
}

} // namespace
} // namespace graze::viewer
