#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "support/stride.hpp"
#include "support/ui_driver.hpp"

#include "formats/lesson/lesson.hpp"

using namespace graze::viewer;

namespace {

void savePictureAs(UiDriver& ui, const std::string& path) {
    ui.press('P', withCtrl);
    ui.fill("Picture size", "32x32");
    ui.fill("File name", path);
}

} // namespace

TEST_CASE("every command of the window runs during every lesson") {
    graze::testing::Stride stride;
    const graze::testing::ScratchFolder folder;
    UiDriver ui("welcome", {}, {640, 480});
    Workspace& workspace = ui.workspace();
    const auto run = [&](std::string_view id) {
        workspace.commands.request(id);
        ui.workbench().advance(1);
    };
    for (const BuiltIn& builtIn : builtInLessons()) {
        INFO(builtIn.name);
        const OpenedScene lesson = openExample(builtIn.name);
        ui.workbench().files().show(lesson);
        const std::string picture = (folder.path() / builtIn.name).string() + ".png";
        savePictureAs(ui, picture);
        CHECK(readFile(picture).starts_with("\x89PNG"));

        for (OpenedScene step = lesson; step.step < lesson.lesson->steps.size(); ++step.step) {
            ui.workbench().files().show(step);
            CHECK(ui.workbench().picture({32, 32}, 1).width == 32);
        }
        for (const Command& command : workspace.commands.all()) {
            if (stride.skips()) {
                continue;
            }
            INFO(command.id);
            ui.workbench().files().show(lesson);
            ui.workbench().advance(1);
            run(command.id);
            // A switch goes back, so that it hides nothing from the commands after it.
            if (command.checked) {
                run(command.id);
            }
            for (int taps = 0; workspace.dialogs.isOpen() || ui.workbench().ui().hasPopup(); ++taps) {
                REQUIRE(taps < 5);
                ui.press(Key::Escape);
            }
        }
        ui.draw();
        CHECK(finishDrawing());
    }
}

TEST_CASE("no save of the window replaces what it has read, or takes the name of another format", "[posix]") {
    const graze::testing::ScratchFolder folder;
    const std::string content =
        GENERATE(std::string(builtInExamples()[0].content), std::string(builtInLessons()[0].content),
                 std::string("{\"shapes\": []}\n{\"shapes\": []}\n"));
    const std::string input = folder.write("input.txt", content);
    std::filesystem::create_symlink(input, folder.path() / "link.png");
    UiDriver ui(input);
    savePictureAs(ui, (folder.path() / "link.png").string());
    CHECK(ui.shows("this is the input"));
    ui.fill("File name", (folder.path() / "figure.pdf").string());
    CHECK(ui.shows("Graze writes PNG here, not .pdf"));
    CHECK(readFile(input) == content);
}

TEST_CASE("a scene may be saved as its own file, but not as one that was imported") {
    const graze::testing::ScratchFolder folder;
    const std::string own = folder.write("own.json", R"({"shapes": []})");
    const std::string mesh = folder.write("face.txt", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    UiDriver ui(own);
    ui.press('I', withCtrl);
    ui.fill("File name", mesh);
    ui.waitUntil([&] { return ui.workspace().tab == "Paste"; });
    ui.press(Key::Enter);
    ui.press('S', withCtrlShift);
    ui.fill("File name", mesh);
    CHECK(ui.shows("this is the input"));
    ui.fill("File name", own);
    ui.click("Replace");
    CHECK(openSceneFile(own).scene.shapes.size() == 1);
}
