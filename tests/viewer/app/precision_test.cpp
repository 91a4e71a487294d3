#include "support/catch.hpp"
#include "support/ui_driver.hpp"

#include "formats/scene/scene_write.hpp"

#include <fmt/format.h>

using namespace graze;
using namespace graze::viewer;

namespace {

std::string sceneOf(std::string_view first, std::string_view second, std::string_view more = "") {
    return fmt::format(R"({{{} "shapes": [{{"name": "one", {}}}, {{"name": "two", {}}}]}})", more, first,
                       second);
}

constexpr std::string_view rod = R"("type": "segment", "a": [1, 3, -2], "b": [2, 4, 3])";
constexpr std::string_view rail = R"("type": "segment", "a": [-2, 1, 0], "b": [5, 2, 1])";

void select(UiDriver& ui, std::string_view name) {
    ui.workspace().selection.set({ui.scene().findByName(name)->id});
    ui.settle();
}

/// Where the colours of the two shapes are on an upright line of the viewport, in pixels from its middle.
std::array<double, 2> outlinesAbove(UiDriver& ui) {
    const Theme& theme = themeFor(false);
    const Image image = ui.screenshot();
    const Pixel middle = ui.workbench().layout().viewport.center();
    std::array<double, 2> found{infinity, infinity};
    for (int rise = -200; rise <= 200; ++rise) {
        const Color color = pixelOf(image, middle - Pixel(220, rise));
        if (looksLike(color, theme.palette[0])) {
            found[0] = rise;
        } else if (looksLike(color, theme.palette[1]) ||
                   looksLike(color, theme.shared)) { // A sheet inside the first.
            found[1] = rise;
        }
    }
    return found;
}

} // namespace

TEST_CASE("a construction changes the selected shape, says how well, and is one step of undo", "[precise]") {
    UiDriver ui(sceneOf(rod, rail));
    select(ui, "two");
    const std::string before = writeScene(ui.scene());
    const ShapePtr partner = ui.scene().shapes[0];
    for (const auto& [command, notice, remark] :
         {std::array<std::string_view, 3>{"pair.touch", "two touches one exactly.", "Touching"},
          {"pair.parallel", "two is parallel to one exactly.", "They are exactly parallel"},
          {"pair.perpendicular", "two is perpendicular to one exactly.", "They are exactly perpendicular"},
          {"pair.coplanar", "two is coplanar with one exactly.", "They are exactly coplanar"},
          {"pair.collapse", "two has exactly no length.", "two has collapsed to a point"}}) {
        ui.run(command);
        CHECK(ui.workspace().notices.message() == notice);
        CHECK(ui.shows(remark));
        CHECK(ui.scene().shapes[0] == partner);
        ui.press('Z', withCtrl);
        CHECK(writeScene(ui.scene()) == before);
    }
    ui.press('L');
    ui.click("Make touch");
    CHECK(ui.shows("two is locked"));
    CHECK(ui.shows("Apart"));
}

TEST_CASE("Results writes a short form, and make touch states the gap that it leaves", "[precise]") {
    UiDriver ui(sceneOf(R"("type": "point", "position": [2, 0, 0])",
                        R"("type": "plane", "normal": [3, 0, 0], "w": -1)"));
    CHECK(ui.shows("d = 5/3   d² = 25/9"));
    CHECK(!ui.workspace().commands.find("pair.parallel")->isEnabled());
    ui.press('T');
    CHECK(ui.shows("one touches two but for a gap of 1.9e-17"));
}

TEST_CASE("the magnifier draws faces and curves one ulp apart, follows an edit, and flies back",
          "[precise]") {
    const std::string_view floor =
        GENERATE(R"("type": "sphere", "center": [0, 0, 0], "radius": 1)",
                 R"("type": "aabb", "min": [-1, -1, -1], "max": [1, 1, 1])",
                 R"("type": "triangle", "a": [-2, 1, -1], "b": [2, 1, -1], "c": [0, 1, 3])");
    UiDriver ui(sceneOf(R"("type": "sphere", "center": [0, 1.5000000000000002, 0], "radius": 0.5)", floor));
    select(ui, "one");
    const Camera before = ui.workspace().view.camera();
    ui.click("Magnify gap");
    CHECK(ui.shows("gap 2.22e-16"));
    const auto [upper, lower] = outlinesAbove(ui);
    CHECK(upper - lower > 60);
    CHECK(upper - lower < 200);

    ui.moveTo(ui.locate("center.y").center());
    ui.settle();
    ui.press(Key::Down);
    CHECK(ui.shows("touching exactly"));
    ui.press(Key::Down);
    CHECK(ui.shows("overlap 2.22e-16"));
    const auto [sunk, still] = outlinesAbove(ui);
    CHECK(still == Approx(lower).margin(2));
    CHECK(still - sunk == Approx(upper - lower).margin(3));

    ui.press(Key::Escape);
    CHECK(!ui.shows("Magnified"));
    CHECK(ui.workspace().view.camera() == before);
    CHECK(!ui.workspace().selection.empty());
}

TEST_CASE("the slice has contours and regions, and moves by its knob or its field", "[precise]") {
    UiDriver ui(sceneOf(R"("type": "triangle", "a": [-1, 0, 0], "b": [1, 0, 0], "c": [0, 2, 0])", rail));
    select(ui, "one");
    const std::string before = writeScene(ui.scene());
    ui.press('D');
    CHECK(ui.shows("A contour every"));
    ui.click("features");
    CHECK(ui.shows("edge bc"));
    ui.fill("slice", "1/8");
    CHECK(ui.shows("0.125"));

    const Camera camera = ui.workspace().view.camera();
    Vec knob = camera.target + camera.basis * Vec(0.17, -0.19, 0) * camera.distance;
    knob.z = 0.125;
    ui.drag(ui.at(knob), ui.at(knob + Vec(0, 0, 0.625)));
    CHECK(ui.shows("0.75"));
    CHECK(ui.workspace().view.camera() == camera);
    CHECK(writeScene(ui.scene()) == before);
}

TEST_CASE("Results plots the distance during the last drag", "[precise]") {
    UiDriver ui(sceneOf(R"("type": "point", "position": [-3, 1, 0])",
                        R"("type": "point", "position": [0, 0, 0])",
                        R"("dimension": 2, "camera": {"eye": [0, 0, 20], "target": [0, 0, 0]},)"));
    CHECK(!ui.shows("DISTANCE DURING"));
    ui.moveTo(ui.at({-3, 1, 0}));
    ui.button(true);
    for (const double x : {-2.0, 0.0, 4.0}) {
        ui.moveTo(ui.at({x, 1, 0}));
        ui.settle();
    }
    CHECK(ui.shows("DISTANCE DURING THIS DRAG"));
    ui.button(false);
    ui.settle();
    ui.click("Details"); // The plot has gone under them.
    ui.moveTo(ui.locate("DISTANCE DURING THE LAST DRAG").min + Pixel(9, 50));
    ui.settle();
    CHECK(ui.shows("distance 3.162278\nleast 1"));
}
