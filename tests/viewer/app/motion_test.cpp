#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "support/ui_driver.hpp"

#include "scene/motion.hpp"

#include <fmt/format.h>

#include <numbers>

namespace graze::viewer {
namespace {

constexpr const char* ballAndWall = R"({"dimension": 2, "camera": {"eye": [0, 0, 14]}, "shapes": [
    {"name": "ball", "type": "sphere", "center": [-3, 0], "radius": 0.5},
    {"name": "wall", "type": "aabb", "min": [0, -1], "max": [0.25, 1]}]})";

TEST_CASE("a motion is added, dragged, turned, scrubbed, magnified and made to graze", "[motion][threads]") {
    UiDriver ui(ballAndWall);
    const auto motion = [&] { return ui.scene().findByName("ball")->geometry.motion.value(); };
    ui.click(ui.at({-3.2, -0.2, 0}));
    ui.press('V');
    CHECK(ui.shows("Will hit"));

    ui.drag(ui.at(Vec(-3, 0, 0) + motion().translation), ui.at({2, 0, 0}), withCtrl);
    CHECK(motion().translation == Vec(5, 0, 0));
    CHECK(ui.workspace().validPair()->exact.impact.value().t == 0.5);

    const Rect slider = ui.locate("time slider");
    ui.click(slider.min + Pixel(8, 20));
    CHECK(ui.workspace().time == 0);
    ui.click("back to the impact");
    ui.press('M');
    CHECK(ui.shows("Magnified at t = 0.5"));
    ui.press('M');

    ui.click("Make graze");
    CHECK(std::abs(ui.shape<Sphere<double>>("ball").center.y) == 1.5);
    ui.press('Z', withCtrl);

    ui.click("Turns");
    ui.waitUntil([&] { return ui.workspace().validPair() != nullptr; });
    const Vec knob =
        turnArc(ui.scene().findByName("ball")->geometry, ui.workspace().view.projection()).back() -
        Vec(-3, 0, 0);
    ui.drag(ui.at(Vec(-3, 0, 0) + knob), ui.at(Vec(-3 - knob.y, knob.x, 0)), withCtrl);
    CHECK(motion().turn.z == Approx(std::numbers::pi));
    ui.click("Motion");
    CHECK(ui.shows("Apart"));
}

TEST_CASE("a recording plots its own values, takes a margin for all frames, and opens a tunnel as a sweep",
          "[motion][threads]") {
    const graze::testing::ScratchFolder folder;
    std::string frames;
    for (const double x : {1.0, 2.0, 3.0, 4.0, 4.3, 6.3}) {
        frames += fmt::format(
            R"({{"shapes": [{{"name": "ball", "type": "sphere", "center": [{0}, 0, 0], "radius": 0.1}}, {{"name": "wall", "type": "aabb", "min": [4.95, -1, -1], "max": [5.05, 1, 1]}}], )"
            R"("queries": [{{"a": "ball", "b": "wall", "reported": {{"distance": {1}}}}}], "values": {{"speed": {0}}}, "arrows": [{{"name": "v", "from": [{0}, 0, 0], "vector": [1, 0, 0]}}]}})"
            "\n",
            x, std::abs(x - 5) - 0.15 - 0.02);
    }
    UiDriver ui(folder.write("run.jsonl", frames));
    ui.waitUntil([&] { return ui.shows("6 wrong") && ui.shows("Declare margin 0.02"); });
    ui.click("Declare margin 0.02");
    ui.waitUntil([&] { return ui.shows("1 tunnelled") && !ui.shows("wrong"); });
    ui.click("plotted");
    ui.waitUntil([&] { return ui.shows("speed"); });

    ui.press('N');
    ui.click("Open as a moving scene");
    CHECK(ui.workspace().validPair()->exact.impact.value().t == Approx(0.275));
    CHECK(ui.workspace().document.modified());
}

} // namespace
} // namespace graze::viewer
