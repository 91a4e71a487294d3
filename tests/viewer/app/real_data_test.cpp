// Pasting, and playing recordings, through the real interface.
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "support/ui_driver.hpp"

#include "formats/scene/scene_write.hpp"

using namespace graze;
using namespace graze::viewer;
using graze::testing::ScratchFolder;

namespace {

constexpr const char* emptyScene = R"({"shapes": []})";

/// A ball at that height over a floor. In odd frames the two are listed the other way round.
std::string frameLine(int number, double height, const std::string& more = "") {
    const std::string ball = R"({"name": "ball", "type": "sphere", "radius": 0.25, "center": [0, )" +
                             shortestText(height) + ", 0]}";
    const std::string floor =
        R"({"name": "floor", "type": "triangle", "a": [-3, 0, 2], "b": [3, 0, 2], "c": [0, 0, -3]})";
    return R"({"label": "step %s ## )" + std::to_string(number) + R"(", "shapes": [)" +
           (number % 2 == 0 ? ball + ", " + floor : floor + ", " + ball) + "]" + more + "}\n";
}

std::string fall() {
    return frameLine(0, 3) + frameLine(1, 2) +
           frameLine(2, 1,
                     R"(, "queries": [{"a": "ball", "b": "floor", "reported": {"intersects": true}}])") +
           frameLine(3, -1) + "Segmentation fault\n" + frameLine(5, -3);
}

double heightOf(UiDriver& ui) {
    return ui.shape<Sphere<double>>("ball").center.y;
}

std::vector<std::string> selectedNames(UiDriver& ui) {
    std::vector<std::string> names;
    for (const ShapeId id : ui.workspace().selection.ids()) {
        names.push_back(ui.scene().find(id)->name);
    }
    return names;
}

void paste(UiDriver& ui, const std::string& text) {
    ui.clipboard = text;
    ui.press('V', withCtrl);
    ui.waitUntil([&] { return !ui.shows("Reading the text"); });
}

void choose(UiDriver& ui, std::string_view label) {
    ui.click(label);
    ui.waitUntil([&] { return !ui.shows("Reading the text"); });
}

} // namespace

TEST_CASE("pasted text is previewed, and joins the scene as one step of undo", "[threads]") {
    UiDriver ui;
    const std::string before = writeScene(ui.scene());
    paste(ui, "$4 = {center = {x = 0.100000001, y = 2, z = 3}, radius = 0.5}");
    CHECK(ui.shows("UNDERSTOOD AS 1 SHAPE"));
    CHECK(writeScene(ui.scene()) == before);
    ui.press(Key::Escape);
    CHECK_FALSE(ui.shows("UNDERSTOOD"));
    CHECK(writeScene(ui.scene()) == before);

    paste(ui, ui.clipboard);
    ui.press(Key::Enter);
    CHECK(ui.shape<Sphere<double>>("sphere").center == Vec(0.1F, 2, 3));
    CHECK(ui.workspace().tab == "Results");
    ui.press('Z', withCtrl);
    CHECK(writeScene(ui.scene()) == before);
}

TEST_CASE("Enter opens a pasted pair as a scene of its own, unless the user has worked on this one") {
    UiDriver ui;
    const bool worked = GENERATE(false, true);
    if (worked) {
        ui.run("edit.float32");
    }
    paste(ui, "ray.origin = {0.100000001, 0, 5}\nray.dir = {0, 0, -1}\ncenter = {0, 0, 0}\nradius = 0.5");
    CHECK(ui.shows(worked ? "Enter adds" : "as a new scene"));
    ui.press(Key::Enter);
    CHECK(ui.scene().shapes.size() == (worked ? 6U : 2U));
    CHECK(ui.scene().precision == Precision::Float32);
}

TEST_CASE("the preview asks about commas and shapes, swaps values, and warns of few digits") {
    UiDriver ui(emptyScene, {}, {1280, 900});
    paste(ui, "(0,00, 0,00, -1,00) (0,00, 0,00, 5,00) (0,00, 0,25, 0,00) 1,50");
    ui.press(Key::Enter);
    CHECK(ui.scene().shapes.empty());
    choose(ui, "Decimal mark");
    CHECK(ui.shows("Which shape do these numbers make?"));
    choose(ui, "ray");
    choose(ui, "a sphere");
    CHECK(ui.shows("too few digits"));
    const Rect second = ui.locate("(0.00, 0.00, 5.00)");
    ui.click(Pixel(second.min.x - 20, second.center().y));
    ui.waitUntil([&] { return !ui.shows("Reading the text"); });
    ui.click("New scene");
    CHECK(ui.shape<Ray<double>>("ray").origin == Vec(0, 0, 5));
    CHECK(ui.shape<Sphere<double>>("sphere").radius == 1.5);
    CHECK(ui.workbench().title() == "*Pasted - Graze");

    paste(ui, "%s %n ## no numbers");
    CHECK(ui.shows("There are no numbers"));
}

TEST_CASE("cut shapes paste back bit for bit, with no questions") {
    UiDriver ui;
    const std::vector<ShapePtr> shapes = ui.scene().shapes;
    ui.press('A', withCtrl);
    ui.press('X', withCtrl);
    CHECK(ui.scene().shapes.empty());
    paste(ui, ui.clipboard);
    for (const ShapePtr& shape : shapes) {
        CHECK(sameBits(ui.scene().findByName(shape->name)->geometry, shape->geometry));
    }
}

TEST_CASE("a dropped mesh joins the scene as one shape", "[threads]") {
    const ScratchFolder folder;
    UiDriver ui;
    const std::size_t before = ui.scene().shapes.size();
    ui.workbench().push(
        {FilesDropped{{folder.write("level.OBJ", "v 0 0 0\nv 4 0 0\nv 4 0 4\nv 0 0 4\nf 1 2 3 4\n")}}});
    ui.waitUntil([&] { return ui.shows("Add to scene"); });
    ui.click("Add to scene");
    REQUIRE(ui.scene().shapes.size() == before + 1);
    CHECK(meshOf(ui.scene().shapes.back()->geometry)->triangles().size() == 2);
    CHECK(ui.shows("level"));
}

TEST_CASE("a recording steps, scrubs, plays and jumps from mark to mark", "[threads]") {
    const ScratchFolder folder;
    UiDriver ui(folder.write("run.jsonl", fall() + R"({"shapes": [{"na)"));
    ui.waitUntil([&] { return ui.shows("1 damaged"); });
    CHECK(ui.workbench().title() == "run.jsonl - Graze");
    CHECK((ui.shows("1 wrong") && ui.shows("1 tunnelled") && ui.shows("step %s ## 0")));
    CHECK(ui.shows("line 7 is the last and is cut short"));

    const ShapeColor color = ui.scene().findByName("ball")->color;
    ui.workspace().selection.set({ui.scene().findByName("ball")->id});
    ui.press(Key::Right);
    CHECK(heightOf(ui) == 2);
    CHECK(selectedNames(ui) == std::vector<std::string>{"ball"});
    CHECK(ui.scene().findByName("ball")->color == color);

    ui.press('N');
    CHECK(ui.shows("the reported answer"));
    ui.press('N');
    CHECK(ui.shows("ball passed through floor"));
    CHECK(selectedNames(ui) == std::vector<std::string>{"ball", "floor"});
    ui.press('N');
    CHECK(ui.shows("run.jsonl:5:1"));
    CHECK(ui.scene().shapes.empty());
    ui.press(Key::End);
    CHECK(selectedNames(ui) == std::vector<std::string>{"ball", "floor"});

    const Rect track = ui.locate("timeline");
    ui.drag(track.center(), {track.min.x + 0.25 * track.size().x, track.center().y});
    CHECK(heightOf(ui) == 2);
    ui.fill("Frame", "3");
    CHECK(heightOf(ui) == -1);

    ui.click("Follow");
    ui.press(Key::Home);
    CHECK(ui.workspace().view.camera().target == Vec(0, 3, 0));
    ui.press(Key::Space);
    ui.waitUntil([&] { return ui.shows("step %s ## 5"); });
    CHECK(ui.workspace().view.camera().target == Vec(0, -3, 0));
    CHECK(ui.shows("Play"));
}

TEST_CASE("hidden answers take a recording's plot and marks with them", "[threads]") {
    const ScratchFolder folder;
    UiDriver ui(folder.write("run.jsonl", fall()));
    ui.waitUntil([&] { return ui.shows("1 damaged"); });
    ui.fill("Frame", "3");
    REQUIRE((ui.shows("ball passed through floor") && ui.shows("▼")));

    ui.press('B');
    for (const char* answer : {"passed through", "tunnelled", "▼", "1 wrong", "Add its path"}) {
        INFO(answer);
        CHECK_FALSE(ui.shows(answer));
    }
    ui.press('N');
    CHECK(heightOf(ui) == -1);
    ui.press(Key::Right);
    CHECK(ui.shows("run.jsonl:5:1")); // That a frame cannot be read is no answer.

    ui.press('B');
    CHECK(ui.shows("1 tunnelled"));
}

TEST_CASE("the frame before shows as a ghost") {
    const ScratchFolder folder;
    UiDriver ui(folder.write("run.jsonl", fall()));
    ui.press(Key::Right);
    const Pixel ghost = ui.at({0, 3, 0});
    const Color with = pixelOf(ui.screenshot(), ghost);
    ui.click("Ghost");
    CHECK(pixelOf(ui.screenshot(), ghost).b < with.b);
}

TEST_CASE("a frame is edited as a copy, and the recording never changes", "[threads]") {
    const ScratchFolder folder;
    const std::string path = folder.write("run.jsonl", fall());
    UiDriver ui(path);
    ui.workspace().selection.set({ui.scene().findByName("floor")->id});
    ui.press('H');
    ui.fill("Frame", "3");
    CHECK_FALSE(ui.scene().findByName("floor")->visible); // How it looks is no edit, and lasts.

    ui.click("Segment");
    ui.click(ui.at({1, 0, 1}));
    CHECK(ui.shows("editing a copy of frame 3"));
    ui.press(Key::Left);
    ui.click("Cancel");
    CHECK(ui.scene().findByName("segment"));

    ui.press('S', withCtrl);
    ui.fill("File name", path);
    CHECK(ui.shows("never changed"));
    ui.fill("File name", (folder.path() / "bug.json").string());
    CHECK(openSceneFile(folder.path() / "bug.json").scene.findByName("segment"));
    ui.press(Key::Left);
    CHECK(heightOf(ui) == 1);
    CHECK_FALSE(ui.workbench().files().path());
    CHECK(readFile(path) == fall());
}

TEST_CASE("a growing recording is followed from before its first frame, but only at its end", "[threads]") {
    const ScratchFolder folder;
    UiDriver ui(folder.write("run.jsonl", ""));
    ui.waitUntil([&] { return ui.shows("Waiting for the first frame"); });
    folder.append("run.jsonl", frameLine(0, 3) + frameLine(1, 2));
    ui.waitUntil([&] { return ui.shows("## 1"); });
    ui.press(Key::Left);
    folder.append("run.jsonl", frameLine(2, 1));
    ui.waitUntil([&] { return ui.shows("/ 2"); });
    CHECK(heightOf(ui) == 3);
    folder.write("run.jsonl", frameLine(0, 9));
    ui.waitUntil([&] { return ui.shows("/ 0") && !ui.shows("Waiting"); });
    CHECK(heightOf(ui) == 9);
}
