#include "support/catch.hpp"
#include "support/ui_driver.hpp"

namespace graze::viewer {
namespace {

constexpr const char* pointAndRod = R"({"dimension": 2, "shapes": [
    {"name": "dot", "type": "point", "position": [1, 2]},
    {"name": "rod", "type": "segment", "a": [0, 0], "b": [4, 0]}]})";

constexpr const char* distantBall = R"({"precision": "float32", "shapes": [
    {"name": "shot", "type": "ray", "origin": [-8192, 1.25, 0], "direction": [1, 0, 0]},
    {"name": "ball", "type": "sphere", "center": [0, 0, 0], "radius": 1}]})";

TEST_CASE("Explain steps forward and back, draws the step and follows a drag", "[explain]") {
    UiDriver ui(pointAndRod);
    ui.click("Explain");
    CHECK(ui.shows("Drop a perpendicular from dot onto rod."));
    CHECK(ui.shows("float32, float64 and exact decide alike"));

    ui.click("step 4");
    CHECK(ui.shows("= 4 / 16 = 0.25"));
    CHECK(ui.shows("t 0.25"));
    ui.press(Key::PageUp);
    CHECK(ui.shows("No. It has not passed the end."));
    CHECK(ui.shows("past the end"));

    ui.moveTo(ui.at({1, 2, 0}));
    ui.button(true);
    ui.moveTo(ui.at({4.3, 1, 0}));
    ui.settle();
    CHECK(ui.shows("Yes. So this end is the closest point of rod."));
    ui.button(false);
    ui.click("→");
    CHECK(ui.shows("from dot to end b of rod"));
}

TEST_CASE("Explain opens on the deciding phase with the others folded, and can be presented", "[explain]") {
    UiDriver ui("two-boxes");
    ui.run("lesson.explain");
    CHECK(ui.locate("Separating axes").min.y < ui.locate("Closest points").min.y);
    CHECK(ui.shows("axis 1 has a gap"));
    CHECK_FALSE(ui.shows("step 1"));
    ui.press('P');
    ui.press(Key::PageDown);
    CHECK(ui.shows("Axis 1: a face of A"));
    CHECK_FALSE(ui.shows("A gap between shadows"));
    CHECK(ui.workbench().svg({660, 600}, 1).find(">axis<") != std::string::npos);
    for (int page = 0; page < 3; ++page) {
        ui.press(Key::PageDown);
    }
    CHECK(ui.shows("CLOSEST POINTS"));
    ui.press(Key::PageUp);
    CHECK(ui.shows("SEPARATING AXES"));
}

TEST_CASE("Explain turns to a textbook subject, and to where its precisions part", "[explain]") {
    UiDriver ui(distantBall, {.subject = {"quadratic"}});
    ui.click("Explain");
    CHECK(ui.shows("float32 parts from exact at step 6"));
    ui.click("first divergence");
    CHECK(ui.shows("float32 says no, but the exact run says yes."));
    ui.click("exact run");
    CHECK(ui.shows("Yes. The answer is a miss."));
    ui.click("Graze's kernels");
    CHECK(ui.shows("decide alike"));
}

TEST_CASE("a textbook subject's wrong answer leads from Results to its step", "[explain]") {
    UiDriver ui(distantBall, {.subject = {"quadratic"}});
    ui.waitUntil([&] { return ui.shows("quadratic sees a false hit"); });
    ui.click("Show the subject's steps →");
    CHECK(ui.shows("float32 says no, but the exact run says yes."));
}

TEST_CASE("Explain copes with a pair that goes away or is invalid", "[explain]") {
    UiDriver ui(pointAndRod);
    ui.click("Explain");
    ui.press(Key::PageDown);
    ui.run("edit.select_all");
    ui.run("edit.delete");
    ui.press(Key::PageDown);
    CHECK(ui.shows("Add a shape"));

    UiDriver invalid(R"({"shapes": [{"name": "ball", "type": "sphere", "center": [0, 0, 0], "radius": -1},
                                    {"type": "point", "position": [1, 2, 3]}]})");
    invalid.click("Explain");
    invalid.press(Key::PageDown);
    CHECK(invalid.shows("ball: radius is negative"));
}

} // namespace
} // namespace graze::viewer
