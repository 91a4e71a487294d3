#include "formats/lesson/lesson.hpp"
#include "formats/scene/scene_write.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "support/ui_driver.hpp"

namespace graze::viewer {
namespace {

void dragPoint(UiDriver& ui, std::string_view name, const Vec& to) {
    ui.drag(ui.at(ui.shape<Point<double>>(name).position), ui.at(to));
}

void nudgeBall(UiDriver& ui) {
    const Pixel ball = ui.at(ui.shape<Sphere<double>>("ball").center);
    ui.drag(ball, ball + Pixel(40, 0));
}

TEST_CASE("a student goes through a lesson, and gets their own scene back", "[learn]") {
    UiDriver ui;
    const std::string saved = writeScene(ui.scene());
    nudgeBall(ui);
    const std::string edited = writeScene(ui.scene());
    const Camera camera = ui.workspace().view.camera();
    ui.click("Learn");
    ui.click("Point to point");

    ui.click("Hint");
    CHECK(ui.shows("Legs of 4 and 3"));
    const Vec a = ui.shape<Point<double>>("a").position;
    dragPoint(ui, "b", a + Vec(3, 3, 0));
    CHECK_FALSE(ui.shows("DONE"));
    dragPoint(ui, "b", a + Vec(4, 3, 0));
    CHECK(ui.shows("DONE"));
    ui.click("Next");

    CHECK_FALSE(ui.shows("d² 36"));
    ui.fill("Your answer", "10");
    CHECK(ui.shows("NOT QUITE"));
    ui.fill("Your answer", "sqrt(36)");
    CHECK(ui.shows("DONE"));
    CHECK(ui.shows("Answer: 6"));
    CHECK(ui.shows("d² 36"));
    ui.press(Key::PageDown);

    ui.click("Show me");
    CHECK(ui.shows("DONE"));
    ui.click("Reset");
    CHECK(ui.shows("TRY IT"));
    ui.click("Next");
    ui.fill("Your answer", "25");
    ui.click("Finish");

    CHECK(ui.shows("✓"));
    CHECK(writeScene(ui.scene()) == edited);
    CHECK(ui.workspace().view.camera() == camera);
    CHECK(ui.workbench().title() == "*Welcome - Graze");
    ui.press('Z', withCtrl);
    CHECK(writeScene(ui.scene()) == saved);
}

TEST_CASE("quitting from a lesson asks about the user's scene, and not about the lesson's", "[learn]") {
    UiDriver ui;
    const bool edited = GENERATE(false, true);
    if (edited) {
        nudgeBall(ui);
    }
    ui.run("lesson.point-to-segment");
    dragPoint(ui, "p", {1, 1, 0});
    ui.press('Q', withCtrl);
    CHECK(ui.workspace().quitting != edited);
    CHECK(ui.shows("Welcome has changes") == edited);
}

TEST_CASE("a recording is back at its frame after a lesson", "[learn]") {
    const testing::ScratchFolder folder;
    UiDriver ui(folder.write("run.jsonl", R"({"label": "one", "shapes": []}
{"label": "two", "shapes": []}
{"label": "three", "shapes": []}
)"));
    const auto stepTo = [&](std::string_view label) {
        ui.waitUntil([&] {
            if (ui.scene().label != label) {
                ui.press(Key::Right);
            }
            return ui.scene().label == label;
        });
    };
    stepTo("two");
    ui.run("lesson.triangles");
    CHECK_FALSE(ui.workbench().files().recording());
    ui.run("lesson.leave");
    CHECK(ui.workbench().files().recording()->frame == 1);
    stepTo("three");
}

TEST_CASE("a lesson says so when its shape is gone, and Reset mends it", "[learn]") {
    UiDriver ui("point-to-segment");
    ui.click(ui.at(ui.shape<Point<double>>("p").position));
    ui.press(Key::Delete);
    CHECK(ui.shows("there is no shape or value called \"p\""));
    ui.click("Reset");
    CHECK(ui.shows("TRY IT"));
}

TEST_CASE("presenting keeps the step on screen, turns pages, and hides answers", "[learn]") {
    UiDriver ui("point-to-line-2d", {.presenting = true});
    CHECK(ui.shows("The perp-dot product is an area"));
    CHECK_FALSE(ui.shows("Results"));
    ui.press('B');
    CHECK(ui.shows("= ?"));
    CHECK_FALSE(ui.shows("d² "));
    ui.press('B');
    CHECK(ui.shows("d² "));
    ui.drag(1.5 * ui.at(ui.shape<Point<double>>("p").position), 1.5 * ui.at({5, 1, 0}));
    CHECK(ui.shows("DONE"));
    for (const Key key : {Key::PageUp, Key::PageDown, Key::PageDown, Key::PageDown, Key::PageDown}) {
        ui.press(key);
    }
    ui.click(1.5 * ui.locate("Choice 1").center());
    CHECK(ui.shows("NOT QUITE"));
    ui.click(1.5 * ui.locate("Choice 2").center());
    CHECK(ui.shows("DONE"));
    ui.press(Key::PageUp);
    CHECK(ui.shows("Work one out"));
}

TEST_CASE("views become the steps of a file that opens as a lesson", "[learn]") {
    const testing::ScratchFolder folder;
    const Path file = folder.path() / "урок.json";
    UiDriver ui;
    ui.click("Learn");
    ui.click("Add this view as a step");
    ui.fill("Formula", "r = `bal.radius`");
    CHECK(ui.shows("did you mean \"ball\"?"));
    ui.fill("Formula", "r = `ball.radius`");
    ui.fill("File name", file.string());
    ui.click("Add this view as a step");
    ui.fill("Step title", "100%s ##2");

    const LessonPtr lesson = openSceneFile(file).lesson;
    REQUIRE(lesson->steps.size() == 2);
    CHECK(lesson->steps[1].title == "100%s ##2");
    ui.run("lesson.play_own");
    ui.waitUntil([&] { return ui.shows("r = 0.55"); });
    CHECK(ui.workbench().title() == "My lesson - Graze");
    CHECK_FALSE(ui.workbench().files().path()); // Save must not put a scene in the lesson's place.
}

TEST_CASE("a copy of a built-in lesson is edited, and a new step keeps what is showing", "[learn]") {
    const testing::ScratchFolder folder;
    const Path file = folder.path() / "mine.json";
    UiDriver ui("point-to-point", {}, {1280, 900});
    ui.click("Edit a copy");
    ui.fill("File name", file.string());
    CHECK(readFile(file) == builtInLessons()[0].content);

    ui.click("Edit step");
    ui.fill("Step title", "Pythagoras");
    CHECK(ui.shows("Pythagoras"));
    CHECK(ui.shows("TRY IT"));
    ui.click("Show me");
    ui.run("lesson.add_step");
    ui.fill("Step title", "Five");
    const LessonPtr lesson = openSceneFile(file).lesson;
    REQUIRE(lesson->steps.size() == 5);
    CHECK(lesson->steps[0].title == "Pythagoras");
    const LessonStep& added = lesson->steps[4];
    CHECK((added.marks.size() == 4 && added.formulas.size() == 2 && added.values.size() == 2 && !added.goal));

    CHECK(ui.shows("Five"));
    ui.workspace().document.edit("Add",
                                 [](Scene& scene) { addShape(scene, Sphere<double>{{0, 0, 0}, 1}, "disc"); });
    ui.press(Key::PageUp);
    ui.click("Edit step…");
    ui.click("Save");
    ui.press(Key::PageUp);
    CHECK_FALSE(ui.scene().findByName("disc"));
    ui.press(Key::PageDown);
    CHECK(ui.scene().findByName("disc"));
}

TEST_CASE("the points of the lesson on two segments slide", "[learn]") {
    UiDriver ui("two-segments");
    dragPoint(ui, "P", {0, 0, 0});
    dragPoint(ui, "Q", {0, 2, 0});
    CHECK(ui.shows("DONE"));
    ui.click("Explain");
    ui.click("step 2");
    CHECK(ui.shows("s = (((o₂ − o₁) × v)"));
}

TEST_CASE("while the answers are hidden, no other tool gives them away", "[learn]") {
    UiDriver ui("ray-sphere", {.subject = {"quadratic"}});
    ui.waitUntil([&] { return ui.shows("subject's t"); });
    SECTION("the subject's marks") {
        ui.press('B');
        CHECK_FALSE(ui.shows("subject's t"));
    }
    SECTION("the notes") {
        REQUIRE(ui.shows("scene Notes"));
        ui.press('B');
        CHECK_FALSE(ui.shows("scene Notes"));
    }
    SECTION("Explain") {
        ui.click("Explain");
        ui.press(Key::PageDown);
        REQUIRE(ui.shows("float32 run"));
        CHECK_FALSE(ui.shows("subject's t"));
        ui.press('B');
        CHECK_FALSE(ui.shows("float32 run"));
        CHECK(ui.shows("B shows them"));
        ui.press('B');
        CHECK(ui.shows("float32 run"));
    }
    SECTION("the slice") {
        ui.press('D');
        REQUIRE(ui.shows("A contour every"));
        ui.press('B');
        CHECK_FALSE(ui.shows("A contour every"));
        ui.press('B');
        CHECK(ui.shows("A contour every"));
    }
    SECTION("the magnifier") {
        ui.press('M');
        REQUIRE(ui.shows("Magnified"));
        ui.press('B');
        CHECK_FALSE(ui.shows("Magnified"));
        ui.press('M');
        CHECK_FALSE(ui.shows("Magnified"));
    }
}

TEST_CASE("the menus list the examples and lessons by their titles", "[learn]") {
    UiDriver ui;
    ui.click("Examples");
    ui.click("Classic mistakes");
    ui.moveTo(ui.locate("The sign of a plane").center());
    ui.settle();
    CHECK(ui.shows("in Hesse form"));
    CHECK(ui.workspace().commands.find("lesson.point-to-plane")->text() == "5. Point to plane");
}

} // namespace
} // namespace graze::viewer
