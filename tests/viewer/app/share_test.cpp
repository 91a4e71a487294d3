#include "support/catch.hpp"
#include "support/ui_driver.hpp"

#include "app/share.hpp"
#include "formats/scene/scene_write.hpp"

using namespace graze;
using namespace graze::viewer;

TEST_CASE("a shared link gives another window the scene, the view and the pair, bit for bit", "[share]") {
    UiDriver sender(GENERATE("welcome", R"({"dimension": 2, "shapes": [
        {"type": "point", "position": [0.1, 1e-300]}, {"type": "sphere", "center": [1, 2], "radius": 0.7}]})"));
    Workspace& sent = sender.workspace();
    sent.view.jumpTo(zoomed(orbited(sent.view.camera(), 0.3, -0.2), 1e-7, Vec(1.0 / 3, 0.1, 0)));
    sent.selection.set({sent.scene().shapes[1]->id, sent.scene().shapes[0]->id});
    sender.run("file.share");
    CHECK(sender.clipboard.starts_with("http://localhost:8000/#v=1&scene="));

    UiDriver receiver("ray-triangle");
    receiver.clipboard = sender.clipboard;
    receiver.press('V', withCtrl);
    CHECK(writeScene(receiver.scene()) == writeScene(sender.workbench().files().sceneToSave()));
    CHECK(receiver.workspace().view.camera() == sent.view.camera());
    CHECK(receiver.workspace().results.current()->a->name == sent.results.current()->a->name);
    CHECK(receiver.workspace().selection.ids() == sent.selection.ids());
}

TEST_CASE("a link asks before it replaces unsaved work, and a damaged one leaves it alone", "[share]") {
    UiDriver ui;
    ui.run("edit.float32");
    const std::string work = writeScene(ui.scene());
    const auto follow = [&](const std::string& link) {
        ui.workbench().push({LinkFollowed{link}});
        ui.settle();
    };
    follow("#v=1&scene=eJw");
    CHECK(ui.shows("The link is damaged"));
    follow(builtInFragment("ray-triangle"));
    ui.click("Cancel");
    CHECK(writeScene(ui.scene()) == work);

    const std::string lessonLink = builtInFragment(builtInLessons()[0].name, 1);
    follow(lessonLink);
    ui.run("lesson.share");
    CHECK(ui.clipboard == std::string(localPageAddress) + lessonLink);
    ui.run("lesson.leave");
    CHECK(writeScene(ui.scene()) == work);

    follow(builtInFragment("ray-triangle"));
    ui.click("Discard");
    CHECK(writeScene(ui.scene()) == writeScene(openExample("ray-triangle").scene));
}

TEST_CASE("the page's address is a setting, and must be one", "[share]") {
    UiDriver ui;
    ui.run("file.page_address");
    ui.fill("Page address", "example.org");
    CHECK(ui.shows("must start with https://"));
    ui.fill("Page address", " https://example.org/graze/ ");
    ui.run("file.share");
    CHECK(ui.clipboard.starts_with("https://example.org/graze/#v=1&"));
    saveSettings("shared.json", ui.workspace().settings);
    CHECK(loadSettings("shared.json").pageAddress == "https://example.org/graze/");
}
