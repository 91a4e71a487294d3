// What someone meets in their first minutes.
#include "formats/lesson/lesson.hpp"
#include "formats/scene/scene_read.hpp"
#include "formats/scene/scene_write.hpp"
#include "scene/measure.hpp"
#include "support/catch.hpp"
#include "support/ui_driver.hpp"

#include <graze/exact.hpp>

namespace graze::viewer {
namespace {

void selectBall(UiDriver& ui) {
    ui.workspace().selection.set({ui.scene().findByName("ball")->id});
    ui.settle();
}

TEST_CASE("for an overlap, Results leads with the depth and the parts in contact", "[newcomer]") {
    UiDriver ui(R"({"shapes": [{"name": "ball", "type": "sphere", "center": [0, 0.75, 0], "radius": 1},
                               {"name": "crate", "type": "aabb", "min": [-2, -2, -2], "max": [2, 0, 2]}]})");
    CHECK(ui.shows("0.250000"));
    CHECK(ui.shows("Contact: surface of ball, face +y of crate"));
    CHECK_FALSE(ui.shows("Squared"));
}

TEST_CASE("a field takes a whole vector, and a shape that goes out of view says how to find it",
          "[newcomer]") {
    UiDriver ui;
    selectBall(ui);
    CHECK_FALSE(ui.shows("out of view"));
    ui.fill("center.y", "(101.2, 0.72, 50.3)");
    CHECK(ui.shape<Sphere<double>>("ball").center == Vec(101.2, 0.72, 50.3));
    CHECK(ui.shows("ball is out of view. F shows it"));
    ui.press('F');
    CHECK_FALSE(ui.shows("out of view"));

    UiDriver turnedAway(
        R"({"camera": {"eye": [0, 0, 5], "target": [0, 0, 9]}, "shapes": [{"type": "point", "position": [0, 0, 0]}]})");
    CHECK(turnedAway.shows("All shapes are out of view"));
}

TEST_CASE("a new plane is not the grid and spares the shapes, and what is put on it has short numbers",
          "[newcomer]") {
    UiDriver ui;
    ui.run("add.plane");
    ui.click(ui.at({3, 0, 4}));
    const ShapePtr plane = ui.scene().findByName("plane");
    CHECK(glm::cross(normalOf(plane->geometry), Vec(0, 1, 0)) != Vec(0));
    for (const std::string_view name : {"ball", "ramp", "crate"}) {
        CHECK_FALSE(exact::intersects(plane->geometry, ui.scene().findByName(name)->geometry));
    }
    for (const ShapeKind kind : {ShapeKind::Point, ShapeKind::Sphere, ShapeKind::Triangle}) {
        ui.workspace().editor.startPlacing(kind);
        ui.click(ui.at(anchorOf(plane->geometry, ui.workspace().view.camera().target)) + Pixel(37, 61));
        const Geometry& placed = ui.scene().shapes.back()->geometry;
        for (const Vec& vertex : verticesOf(placed)) {
            CAPTURE(shortestText(vertex));
            CHECK(shortestText(vertex).size() < 30);
        }
        ui.press('Z', withCtrl);
    }
}

TEST_CASE("a press anywhere on a small solid drags it freely, whichever way it is seen", "[newcomer]") {
    UiDriver ui;
    selectBall(ui);
    for (int view = 0; view < 3; ++view) {
        const auto ball = ui.shape<Sphere<double>>("ball");
        const double radius = ball.radius / ui.workspace().view.projection().pixelSize(ball.center);
        for (int i = 0; i < 24; ++i) {
            ui.moveTo(ui.at(ball.center) +
                      Pixel(std::cos(i), std::sin(i)) * (radius * (0.3 + 0.15 * (i % 4))));
            ui.workbench().advance(0.05);
            const std::optional<Handle> hot = ui.workspace().editor.overlay().hotHandle;
            CHECK((!hot || hot->kind == HandleKind::Radius));
        }
        ui.workspace().view.jumpTo(orbited(ui.workspace().view.camera(), 0.6, 0.1));
    }
}

TEST_CASE("two labels never run together", "[newcomer]") {
    UiDriver ui;
    const Rect corner = ui.locate("c");
    const std::vector<ShownItem>& items = ui.workbench().ui().shownItems();
    const Rect name = std::ranges::find(items, "ramp", &ShownItem::name)->rect;
    CHECK(glm::distance(corner.center(), name.center()) > 50);
}

TEST_CASE("the plot of a drag is under the details, and goes when its pair changes", "[newcomer]") {
    UiDriver ui("welcome", {}, {1280, 900});
    const Pixel ball = ui.at(ui.shape<Sphere<double>>("ball").center);
    ui.drag(ball, ball - Pixel(30, 0));
    CHECK(ui.locate("DISTANCE DURING THE LAST DRAG").min.y > ui.locate("Details").min.y);
    ui.fill("radius", "0.3");
    CHECK_FALSE(ui.shows("LAST DRAG"));
}

TEST_CASE("a long equation is shown whole, with fewer digits", "[newcomer]") {
    UiDriver ui(
        R"({"shapes": [{"type": "plane", "normal": [0.5773502691896258, 0.5773502691896258, -0.5], "w": 1.25}]})");
    ui.run("edit.select_all");
    const std::vector<ShownItem>& items = ui.workbench().ui().shownItems();
    const auto shown =
        std::ranges::find_if(items, [](const ShownItem& item) { return item.name.ends_with("z ≈ -1.25"); });
    REQUIRE(shown != items.end());
    CHECK(shown->rect.max.x <= ui.locate("equation").max.x);
}

TEST_CASE("a corner is dragged by itself even if its shape is not selected", "[newcomer]") {
    UiDriver ui;
    selectBall(ui);
    const auto before = ui.shape<Triangle<double>>("ramp");
    ui.drag(ui.at(before.c), ui.at(before.c) + Pixel(-40, 10));
    const auto after = ui.shape<Triangle<double>>("ramp");
    CHECK((after.a == before.a && after.b == before.b && after.c != before.c));
}

TEST_CASE("a gap that comes of rounding a follower is said to", "[newcomer]") {
    UiDriver ui(R"({"shapes": [{"name": "rod", "type": "segment", "a": [0.1, 0.7, 0], "b": [2.2, 0.1, 0]},
        {"name": "M", "type": "point", "from": {"rule": "midpoint", "of": ["rod"]}}]})");
    ui.workspace().selection.set({ui.scene().shapes[0]->id, ui.scene().shapes[1]->id});
    ui.settle();
    CHECK(ui.shows("only the rounding of M"));
}

TEST_CASE("a name can be left out, and a picture is the same whatever is selected", "[newcomer]") {
    UiDriver ui(R"({"shapes": [{"name": "ball", "type": "sphere", "center": [0, 2, 0], "radius": 1}]})");
    const std::string unselected = ui.workbench().svg({600, 400}, 1);
    selectBall(ui);
    CHECK(ui.workbench().svg({600, 400}, 1) == unselected);
    ui.click("Show its name");
    CHECK(ui.workbench().svg({600, 400}, 1).find(">ball<") == std::string::npos);
    CHECK_FALSE(readScene({"saved", writeScene(ui.scene())}).scene.shapes[0]->showsName);
}

TEST_CASE("a trace is back after a lesson", "[newcomer]") {
    UiDriver ui(R"({"shapes": [{"name": "P", "type": "point", "position": [0, 0, 0], "trace": true}]})");
    ui.drag(ui.at({0, 0, 0}), ui.at({0, 0, 0}) + Pixel(90, -40));
    const std::string before = ui.workbench().svg({600, 400}, 1);
    ui.run("lesson.two-boxes");
    ui.run("lesson.leave");
    CHECK(ui.workbench().svg({600, 400}, 1) == before);
    ui.run("construct.clear_traces");
    CHECK(ui.workbench().svg({600, 400}, 1) != before);
}

TEST_CASE("Explain is at hand in every step of a lesson that has a pair, whatever is selected",
          "[newcomer]") {
    UiDriver ui("two-boxes");
    ui.drag(ui.at(ui.shape<Point<double>>("tip").position), ui.at({6, 1.8, 0}));
    CHECK(ui.shows("DONE"));
    CHECK(ui.workspace().commands.find("lesson.explain")->isEnabled());
    for (const BuiltIn& lesson : builtInLessons()) {
        const LessonPtr opened = openExample(lesson.name).lesson;
        for (const LessonStep& step : opened->steps) {
            Document document;
            document.reset(step.startingScene());
            LiveResults results;
            results.update(document, step.selection, std::chrono::hours(1));
            const bool hasPair = results.current() != nullptr;
            for (const ShapePtr& shape : document.scene().shapes) {
                CAPTURE(lesson.name, step.title, shape->name);
                results.update(document, std::array{shape->id}, std::chrono::hours(1));
                CHECK((results.current() || !hasPair));
            }
        }
    }
}

} // namespace
} // namespace graze::viewer
