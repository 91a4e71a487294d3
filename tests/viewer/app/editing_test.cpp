#include "support/catch.hpp"
#include "support/ui_driver.hpp"

#include "formats/scene/scene_write.hpp"

using namespace graze;
using namespace graze::viewer;

TEST_CASE("the first scene invites a drag that brings the distance to 0 and shows a disc") {
    UiDriver ui;
    CHECK(ui.shows("Drag the ball"));
    CHECK(ui.shows("share a segment"));
    CHECK(ui.shows("Apart"));
    const auto ramp = ui.shape<Triangle<double>>("ramp");
    ui.drag(ui.at(ui.shape<Sphere<double>>("ball").center), ui.at((ramp.a + ramp.b + ramp.c) / 3.0));
    CHECK(ui.shows("d 0  d² 0"));
    CHECK((ui.shows("They share a") && ui.shows("disc")));
    CHECK(ui.shows("Penetrating"));
    CHECK(finishDrawing());
}

TEST_CASE("fields take expressions, slide, and step by one ulp, and each edit can be undone") {
    UiDriver ui;
    const std::string before = writeScene(ui.scene());
    ui.click("ball – ramp");
    ui.click(Pixel(120, 112));
    ui.fill("center.x", "1+2^-23");
    CHECK(ui.shape<Sphere<double>>("ball").center.x == 1 + 0x1p-23);
    ui.press(Key::Up);
    CHECK(ui.shape<Sphere<double>>("ball").center.x == 1 + 0x1p-23 + 0x1p-52);

    const Pixel radius = ui.locate("radius").center();
    ui.drag(radius, radius + Pixel(30, 0));
    CHECK(ui.shape<Sphere<double>>("ball").radius == 0.85);

    ui.fill("radius", "2 +");
    CHECK(ui.shows("Cannot read 2 +"));
    CHECK(ui.shape<Sphere<double>>("ball").radius == 0.85);

    ui.fill("Name", "100%s ##x");
    CHECK(ui.shows("surface of 100%s ##x"));
    for (int i = 0; i < 4; ++i) {
        ui.press('Z', withCtrl);
    }
    CHECK(writeScene(ui.scene()) == before);
}

TEST_CASE("the first scene's ball meets the triangle wherever on it the drag ends") {
    UiDriver ui;
    const auto ramp = ui.shape<Triangle<double>>("ramp");
    for (const Vec& corner : {ramp.a, ramp.b, ramp.c}) {
        ui.drag(ui.at(ui.shape<Sphere<double>>("ball").center),
                ui.at((ramp.a + ramp.b + ramp.c + 7.0 * corner) / 10.0));
        CHECK(ui.shows("Penetrating"));
        ui.press('Z', withCtrl);
    }
}

TEST_CASE("the pair's buttons stay put when a warning appears, which leads to its step") {
    UiDriver ui(R"({"precision": "float32", "shapes": [
        {"type": "ray", "origin": [0.1, 0.2, 5], "direction": [0.04, 0.06, -1]},
        {"type": "triangle", "a": [-1, 1.8, 0], "b": [1.6, -0.8, 0], "c": [2, 2, 0]}]})");
    const double before = ui.locate("Magnify gap").min.y;
    ui.click("Make touch");
    CHECK(ui.shows("float32 sees a false hit"));
    CHECK(ui.locate("Magnify gap").min.y == before);
    ui.click("Show the step that goes wrong →");
    CHECK(ui.workspace().tab == "Explain");
    CHECK(ui.shows("but the exact run says"));
}

TEST_CASE("Esc cancels the drag of a number") {
    UiDriver ui;
    ui.click("ball");
    const Pixel radius = ui.locate("radius").center();
    ui.moveTo(radius);
    ui.button(true);
    ui.moveTo(radius + Pixel(30, 0));
    ui.settle();
    REQUIRE(ui.shape<Sphere<double>>("ball").radius == 0.85);
    ui.press(Key::Escape);
    ui.moveTo(radius + Pixel(50, 0));
    ui.button(false);
    ui.settle();
    CHECK(ui.shape<Sphere<double>>("ball").radius == 0.55);
    CHECK_FALSE(ui.workspace().document.modified());
    CHECK_FALSE(ui.workspace().selection.empty());
}

TEST_CASE("notes wrap as they are typed, and keep only the user's own line breaks") {
    UiDriver ui;
    const std::string before = ui.scene().notes;
    const std::string more = "A second line, which is long enough that it has to wrap in the panel. Ωμέγα";
    const double height = ui.locate("scene Notes").size().y;
    ui.click("scene Notes");
    ui.press(Key::End, withCtrl);
    ui.press(Key::Enter);
    ui.type(more);
    ui.type("!");
    ui.press(Key::Backspace);
    CHECK(ui.locate("scene Notes").size().y > height + 30);
    SECTION("a click on a shape keeps them") {
        ui.click(ui.at(ui.shape<Sphere<double>>("ball").center));
        CHECK(ui.scene().notes == before + '\n' + more);
        CHECK(ui.shows("Radius"));
    }
    SECTION("Esc drops them") {
        ui.press(Key::Escape);
        CHECK(ui.scene().notes == before);
    }
}

TEST_CASE("a typed number is kept when another shape is clicked") {
    UiDriver ui;
    ui.click("ball");
    ui.click("radius");
    ui.type("0.25");
    ui.click(ui.at(ui.shape<Aabb<double>>("crate").max - 0.2));
    CHECK(ui.shape<Sphere<double>>("ball").radius == 0.25);
    CHECK(ui.shows("min.x"));
}

TEST_CASE("a small window still shows the whole of the first scene") {
    UiDriver ui("welcome", {}, {800, 520});
    const Rect view = ui.workbench().layout().viewport;
    CHECK(view.size().x == 280);
    CHECK(view.contains(ui.at(ui.shape<Triangle<double>>("ramp").a)));
    CHECK(view.contains(ui.at(ui.shape<Aabb<double>>("crate").max)));
    CHECK(ui.locate("Make touch").max.y < ui.locate("sort by ALL PAIRS").min.y);
}

TEST_CASE("an example's wrong answer is not put down to the user") {
    UiDriver ui("ray-facing-away");
    CHECK(ui.shows("The reported answer sees a false hit"));
    CHECK(ui.shows("reported t"));
    CHECK_FALSE(ui.shows("The expected answer is right"));
    ui.click("Your code's answer");
    CHECK(ui.shows("tolerance field")); // The form has scrolled into view.
    CHECK(ui.shows("The expected answer is right"));
}

TEST_CASE("framing a scene with nothing to show leads back to the origin") {
    UiDriver ui(R"({"shapes": [{"name": "far", "type": "sphere", "center": [1e30, 0, 0], "radius": 1e20}]})");
    const View& view = ui.workspace().view;
    ui.click("far");
    ui.press('H');
    ui.press('F');
    CHECK(view.camera().target.x == 1e30); // A hidden selection is no reason to leave.
    ui.press('F', withShift);
    CHECK(view.camera().target == Vec(0));
    CHECK(view.camera().distance == Camera{}.distance);
}
