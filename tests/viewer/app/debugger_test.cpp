#include "platform/files.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "support/ui_driver.hpp"

#include <algorithm>

namespace graze::viewer {
namespace {

const std::string rayInAFace = R"({"precision": "float32", "shapes": [
    {"name": "probe %s##1", "type": "ray", "origin": [-1, 1, 1.5], "direction": [1, 0, 0]},
    {"name": "crate", "type": "aabb", "min": [0, 1, 1], "max": [2, 2, 2]}]})";

void waitFor(UiDriver& ui, std::string_view words) {
    ui.waitUntil([&] { return ui.shows(words); });
}

void waitForRest(UiDriver& ui) {
    ui.waitUntil([&] { return !ui.workbench().wakeIn(); });
}

void moveProbe(UiDriver& ui, double height) {
    ui.workspace().document.preview("Move", [&](Scene& scene) {
        scene.setGeometry(scene.shapes[0]->id, Ray<double>{{-1, height, 1.5}, {1, 0, 0}});
    });
}

TEST_CASE("a subject's answer is a row in Results that follows a drag", "[threads]") {
    UiDriver ui(rayInAFace, {.subject = {"slab"}});
    waitFor(ui, "slab misses: they touch exactly");
    CHECK(ui.shows("contact"));
    moveProbe(ui, 1.5);
    waitFor(ui, "slab is right here");
    CHECK(ui.shows("t 1"));
}

TEST_CASE("a click on the map loads that case, as one step of undo", "[threads]") {
    UiDriver ui(rayInAFace);
    ui.click("Debug");
    ui.click("subject");
    ui.click("slab");
    ui.click("map x");
    ui.click("probe %s##1.origin.z");
    ui.click("map y");
    ui.click("probe %s##1.origin.y");
    ui.click("map range");
    ui.click("32 neighbouring floats");
    waitFor(ui, "32 of 1024 cells wrong");
    const Rect map = ui.locate("map");
    CHECK(looksLike(pixelOf(ui.screenshot(), map.min + Pixel(20, 124)), {0.95, 0.37, 0.42, 1}));

    ui.click(map.min + 4.0);
    CHECK(ui.shape<Ray<double>>("probe %s##1").origin == Vec(-1, 1 + 15 * 0x1p-23, 1.5 - 16 * 0x1p-23));
    waitForRest(ui);
    CHECK(ui.shows("32 of 1024 cells wrong")); // The map stays where it was.
    ui.click("Centre here");
    waitForRest(ui);
    CHECK_FALSE(ui.shows("Centre here"));
    ui.press('Z', withCtrl);
    CHECK(ui.shape<Ray<double>>("probe %s##1").origin == Vec(-1, 1, 1.5));
}

TEST_CASE("a map starts with numbers that move the closest edge", "[threads]") {
    UiDriver ui(R"({"shapes": [{"type": "point", "position": [0.5, -0.25, 0]},
        {"name": "tri", "type": "triangle", "a": [0, 0, 0], "b": [1, 0, 0], "c": [5, 9, 0]}]})");
    ui.click("Debug");
    CHECK(ui.shows("point.y"));
    CHECK_FALSE(ui.shows("tri.c."));
}

TEST_CASE("a hunt runs in the background until it is stopped, and a click opens a finding", "[threads]") {
    UiDriver ui(rayInAFace, {.subject = {"quadratic"}});
    ui.run("debug.hunt");
    CHECK(ui.shows("Any ray and sphere"));
    ui.fill("hunt cases", "many");
    CHECK(ui.shows("is not a whole number"));
    ui.fill("hunt cases", "1000000000000");
    ui.click("Start the hunt");
    waitFor(ui, "gross: ");
    ui.click("Stop");
    waitFor(ui, "Start the hunt");
    const auto& items = ui.workbench().ui().shownItems();
    const std::string label = std::ranges::find_if(items, [](const ShownItem& item) {
                                  return item.name.starts_with("gross: ");
                              })->name;
    ui.click(label);
    CHECK(ui.scene().label == label);
    waitFor(ui, "✗ quadratic");
}

TEST_CASE("a typed command starts only when it is run, and a hanging one leaves the window working",
          "[threads][posix]") {
    const testing::ScratchFolder folder;
    const Path started = folder.path() / "started";
    UiDriver ui(rayInAFace, {.subject = {.timeout = std::chrono::minutes(10)}});
    ui.click("Debug");
    ui.click("Export");
    ui.click("subject");
    ui.click("Your own command");
    ui.type("touch '" + started.string() + "'; sleep 600");
    ui.settle();
    CHECK(ui.workspace().subject.command.empty());
    ui.click("Run");
    ui.waitUntil([&] { return exists(started); });
    CHECK(ui.shows("Waiting for its first answer"));
    ui.fill("subject command", "echo lost >&2; exit 4");
    waitFor(ui, "Your command exited with status 4: lost");
    ui.fill("subject command", "./absent");
    waitFor(ui, "cannot run the subject's command");
}

TEST_CASE("the pair is copied as a test of Graze, of the user's call, or as declarations") {
    UiDriver ui(rayInAFace);
    ui.click("Copy as test");
    CHECK(ui.clipboard.find("CHECK(graze::exact::intersects(probeS1, crate));") != std::string::npos);
    ui.click("Debug");
    ui.click("Export");
    ui.fill("export call", "hits({a.center})");
    CHECK(ui.shows("which no ray has"));
    ui.fill("export call", "hits({a.origin}, {b})");
    ui.click("Copy as test");
    CHECK(ui.clipboard.find("hits(probeS1.origin, crate)") != std::string::npos);
    ui.click("Copy as C++");
    CHECK(ui.clipboard.find("const graze::Aabb<float> crate{{0.0f, 1.0f, 1.0f}, {2.0f, 2.0f, 2.0f}};") !=
          std::string::npos);
}

TEST_CASE("a hunt's findings are saved as a recording that opens with one in each frame", "[threads]") {
    const testing::ScratchFolder folder;
    const Path file = folder.path() / "found.jsonl";
    UiDriver ui(rayInAFace, {.subject = {"quadratic"}});
    ui.run("debug.hunt");
    ui.click("Save findings…");
    CHECK_FALSE(ui.shows("File name"));
    ui.fill("hunt cases", "2000");
    ui.click("Start the hunt");
    waitFor(ui, "2000 cases in");
    ui.click("Save findings…");
    ui.fill("File name", file.string());
    CHECK(ui.shows("Saved " + file.string()));
    for (const std::size_t frame : {0U, 1U}) {
        const Scene finding = openFrame(file.string(), frame).scene;
        CHECK(finding.shapes.size() == 2);
        CHECK_NOTHROW(ui.locate(finding.label));
    }
}

} // namespace
} // namespace graze::viewer
