#include "support/catch.hpp"
#include "support/ui_driver.hpp"

using namespace graze::viewer;

namespace {

std::string pointCalled(const std::string& name) {
    return R"({"graze": 1, "shapes": [{"type": "point", "position": [0, 0, 0], "name": ")" + name + "\"}]}";
}

} // namespace

TEST_CASE("names in other scripts get their own glyphs, in the window and in a picture") {
    // Two placeholders would look alike. The last pair needs a font of the system's.
    using Names = std::pair<const char*, const char*>;
    const auto [one, other] = GENERATE(Names{"ể", "ớ"}, Names{"შ", "ე"}, Names{"球", "体"});
    const auto drawn = [](const std::string& name) {
        UiDriver ui(pointCalled(name), {}, {800, 500});
        return std::pair(ui.screenshot().rgba, ui.workbench().picture({200, 200}, 1).rgba);
    };
    const auto [window, picture] = drawn(one);
    const auto [otherWindow, otherPicture] = drawn(other);
    INFO(one);
    CHECK((window != otherWindow));
    CHECK((picture != otherPicture));
}

TEST_CASE("editing a text keeps its characters beyond U+FFFF") {
    UiDriver ui(R"({"graze": 1, "title": "𠮷 🎱", "notes": "🎱 𐌰 🎱", "shapes": []})");
    for (const char* field : {"scene Title", "scene Notes"}) {
        ui.click(field);
        ui.press(Key::End, withCtrl);
        ui.type("!");
        ui.click(ui.workbench().layout().viewport.min + Pixel(20, 300));
    }
    CHECK(ui.scene().title == "𠮷 🎱!");
    CHECK(ui.scene().notes == "🎱 𐌰 🎱!");
}
