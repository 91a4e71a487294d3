// Nothing is lost to a full disk, another program or a damaged file, and the window says what happened.
#include "support/catch.hpp"
#include "support/full_disk.hpp"
#include "support/scratch_folder.hpp"
#include "support/ui_driver.hpp"

#include "formats/lesson/lesson.hpp"

using namespace graze;
using namespace graze::viewer;
using graze::testing::ScratchFolder;
using graze::testing::withFullDisk;

namespace {

const std::string onePoint = R"({"shapes": [{"name": "p", "type": "point", "position": [1, 2, 0.1]}]})";

std::ptrdiff_t filesIn(const ScratchFolder& folder) {
    return std::ranges::distance(std::filesystem::directory_iterator(folder.path()));
}

} // namespace

TEST_CASE("a full disk keeps the old scene and the window, and the save can be tried again",
          "[keeping][posix]") {
    const ScratchFolder folder;
    const std::string path = folder.write("сцена.json", onePoint);
    UiDriver ui(path);
    ui.run("edit.float32");
    ui.run("file.quit");
    withFullDisk([&] { ui.click("Save"); });
    CHECK(ui.shows("сцена.json: cannot write"));
    CHECK_FALSE(ui.workspace().quitting);
    CHECK(ui.workspace().document.modified());
    CHECK(readFile(path) == onePoint);
    CHECK(filesIn(folder) == 1);
    ui.press('S', withCtrl);
    CHECK(openSceneFile(path).scene.precision == Precision::Float32);
}

TEST_CASE("a change is noticed if it keeps the file's time, or comes before the scene shows", "[keeping]") {
    const ScratchFolder folder;
    const std::string path = folder.write("scene.json", onePoint);
    const auto time = std::filesystem::last_write_time(path);
    UiDriver ui;
    const OpenedScene opened = openSceneFile(path);
    folder.write("scene.json", "theirs");
    std::filesystem::last_write_time(path, time);
    ui.workbench().files().show(opened);
    ui.press('S', withCtrl);
    CHECK(ui.shows("Another program has changed"));
    CHECK(readFile(path) == "theirs");
}

TEST_CASE("a lesson outlasts a full disk and an editor, and so do the words of its new step",
          "[keeping][posix]") {
    const ScratchFolder folder;
    const Path file = folder.path() / "lesson.json";
    UiDriver ui(onePoint);
    ui.run("lesson.add_step");
    ui.fill("Step title", "first");
    ui.fill("File name", file.string());
    const std::string oneStep = readFile(file);

    ui.run("lesson.add_step");
    withFullDisk([&] { ui.fill("Step title", "second"); });
    CHECK(ui.shows("lesson.json: cannot write"));
    CHECK(readFile(file) == oneStep);

    const auto addAgain = [&] {
        ui.run("lesson.add_step");
        ui.click("Step title");
        ui.press(Key::Enter);
    };
    folder.write("lesson.json", oneStep + "half an edit");
    addAgain();
    CHECK(ui.shows("expected the end of the text"));
    CHECK(readFile(file) == oneStep + "half an edit");

    folder.write("lesson.json", "// Mine.\n" + oneStep);
    addAgain();
    CHECK(readFile(file).starts_with("// Mine.\n"));
    CHECK(openSceneFile(file).lesson->steps.at(1).title == "second");
}

TEST_CASE("a recovery copy that cannot be written or read is spoken of, and a damaged one kept",
          "[keeping][threads][posix]") {
    const ScratchFolder folder;
    folder.write("old.json", R"({"shapes": [{"ty)");
    UiDriver ui(onePoint, {.recoveryFolder = folder.path()});
    CHECK(ui.shows("Unsaved work could not be read back"));
    CHECK(readFile(folder.path() / "old.damaged") == R"({"shapes": [{"ty)");
    CHECK(filesIn(folder) == 1);
    withFullDisk([&] {
        ui.run("edit.float32");
        ui.waitUntil([&] { return ui.shows("Unsaved work is not safe from a crash"); });
    });
}

TEST_CASE("damaged settings give the defaults, and absurd ones a usable window", "[keeping]") {
    const ScratchFolder folder;
    for (const std::string& damage :
         {std::string(), std::string(500, '\0'), std::string(500, '['), std::string(R"({"grid": fal)"),
          std::string(R"({"grid": [], "left_width": NaN})")}) {
        CHECK(loadSettings(folder.write("settings.json", damage)) == Settings());
    }
    CHECK(loadSettings(folder.path()) == Settings());
    CHECK(loadSettings("/dev/zero") == Settings());

    UiDriver ui(onePoint, {.settings = readSettings(R"({"left_width": 1e308, "right_width": -5})")});
    const Rect viewport = ui.workbench().layout().viewport;
    CHECK(viewport.max.x - viewport.min.x > 200);
}
