// A seeded user who clicks, drags and types at random. GRAZE_RANDOM_ACTIONS and GRAZE_RANDOM_SEED make
// the run longer or another one.
#include "support/catch.hpp"
#include "support/ui_driver.hpp"

#include "scene/scene_write.hpp"

#include <cstdlib>
#include <random>

using namespace graze::viewer;

namespace {

std::uint64_t setting(const char* variable, std::uint64_t usual) {
    const char* text = std::getenv(variable);
    return text != nullptr ? std::stoull(text) : usual;
}

/// It stays in its scene and out of the file system, so that undo can lead back to the start.
bool leavesTheScene(const Command& command) {
    constexpr std::array prefixes{"file.", "example", "lesson", "debug.", "paste.as_new"};
    return command.menu.starts_with("Examples") ||
           std::ranges::any_of(prefixes, [&](const char* prefix) { return command.id.starts_with(prefix); });
}

class RandomUser {
public:
    RandomUser(UiDriver& ui, std::uint64_t seed) : ui_(ui), random_(seed) {
        for (const Command& command : ui.workspace().commands.all()) {
            if (!leavesTheScene(command)) {
                commands_.push_back(command.id);
            }
        }
    }

    void act() {
        switch (below(10)) {
        case 0:
        case 1:
            ui_.workspace().commands.request(pick(commands_));
            break;
        case 2:
        case 3:
            click(control());
            break;
        case 4:
            click(inViewport());
            break;
        case 5:
            typeSomething();
            break;
        case 6:
            ui_.moveTo(inViewport());
            ui_.workbench().push({Scrolled{{0, static_cast<double>(below(13)) - 6}}, modifiers()});
            break;
        default:
            drag();
        }
        flush();
        if (ui_.shows("File name") || ui_.shows("Save your changes?")) {
            tap(Key::Escape);
        }
    }

private:
    std::size_t below(std::size_t count) { return random_() % count; }
    template <class List>
    typename List::value_type pick(const List& list) {
        return list[below(list.size())];
    }
    Modifiers modifiers() { return {below(6) == 0, below(6) == 0, below(20) == 0}; }

    void flush() {
        for (int frames = 0; frames < 2 || ui_.workbench().hasInput(); ++frames) {
            ui_.frame(0.3);
        }
    }

    Pixel inViewport() {
        const Rect view = ui_.workbench().layout().viewport;
        return view.min + view.size() * Pixel{below(1000), below(1000)} / 1000.0;
    }

    /// Anything below the menus, which are used through their commands.
    Pixel control() {
        const std::vector<ShownItem>& items = ui_.workbench().ui().shownItems();
        const Pixel pixel = items.empty() ? inViewport() : pick(items).rect.center();
        // These tabs open other scenes below their own row, and Debug's field is a shell command.
        const std::string& tab = ui_.workspace().tab;
        const bool leaves = (tab == "Learn" || tab == "Debug" || tab == "Paste") &&
                            pixel.x > ui_.workbench().layout().right.min.x && pixel.y > 102;
        return pixel.y < 30 || leaves ? inViewport() : pixel;
    }

    void click(Pixel pixel) {
        const Modifiers held = modifiers();
        ui_.moveTo(pixel, held);
        ui_.button(true, held);
        ui_.button(false, held);
    }

    void tap(Key key) {
        ui_.workbench().push({KeyChanged{key, true}});
        ui_.workbench().push({KeyChanged{key, false}});
        flush();
    }

    void typeSomething() {
        constexpr std::array texts{"0",   "-0",   "1/3",    "1e30",   "-1e-30", "1e300", "5e-324",
                                   "nan", "-inf", "%s%n##", "2x+y=1", "1,2,3",  "ζ(",    ""};
        click(control());
        flush();
        if (ui_.workbench().ui().isTyping()) {
            ui_.type(pick(texts));
        }
        tap(pick(std::array{Key::Enter, Key::Enter, Key::Tab, Key::Escape, Key::Up}));
    }

    std::size_t invalidShapes() {
        const Scene& scene = ui_.scene();
        return static_cast<std::size_t>(std::ranges::count_if(scene.shapes, [&](const ShapePtr& shape) {
            return flawOf(shape->geometry, scene.dimension).has_value();
        }));
    }

    void drag() {
        const std::vector<Handle> handles = ui_.workspace().editor.overlay().handles;
        Pixel from = below(4) == 0 ? control() : inViewport();
        if (!handles.empty() && below(3) > 0) {
            const auto grip = ui_.workspace().view.projection().toPixel(outlineOf(pick(handles)).back());
            from = grip ? ui_.workbench().layout().viewport.min + *grip : from;
        }
        const Button button = below(8) == 0 ? Button::Right : Button::Left;
        ui_.moveTo(glm::max(from, Pixel(0, 31)));
        ui_.button(true, {}, button);
        flush();
        const bool inView = ui_.workspace().editor.holdsPointer();
        const std::size_t invalidBefore = invalidShapes();
        ui_.moveTo(inViewport(), modifiers());
        flush();
        REQUIRE((!inView || invalidShapes() == invalidBefore));
        if (below(8) == 0) {
            tap(pick(std::array{Key::Escape, Key::Delete}));
        }
        ui_.button(false, {}, button);
    }

    UiDriver& ui_;
    std::mt19937_64 random_;
    std::vector<std::string> commands_;
};

} // namespace

TEST_CASE("a random user breaks nothing, and undo restores the first scene bit for bit", "[random-user]") {
    UiDriver ui("welcome", {}, {1000, 600});
    const std::string first = writeScene(ui.scene());
    RandomUser user(ui, setting("GRAZE_RANDOM_SEED", 1));
    for (std::uint64_t action = 0; action < setting("GRAZE_RANDOM_ACTIONS", 400); ++action) {
        INFO("action " << action);
        user.act();
        const Camera& camera = ui.workspace().view.camera();
        REQUIRE((isFinite(camera.target) && isFinite(camera.basis[0]) && camera.distance > 0 &&
                 camera.distance < infinity));
        REQUIRE(finishDrawing());
    }
    Document& document = ui.workspace().document;
    document.commitGesture();
    CHECK_FALSE(document.undoLabel().empty());
    while (!document.undoLabel().empty()) {
        document.undo();
    }
    CHECK(writeScene(ui.scene()) == first);
}
