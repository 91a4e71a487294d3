// A seeded user who clicks, drags and types at random.
#pragma once

#include "support/catch.hpp"
#include "support/ui_driver.hpp"

#include <algorithm>
#include <random>

namespace graze::viewer {

class RandomUser {
public:
    /// One who roams also opens examples, lessons, pastes and `files`. Neither kind runs a shell command, or
    /// leaves the folder in which a file dialog starts.
    RandomUser(UiDriver& ui, std::uint64_t seed, bool roams, std::vector<std::string> files = {})
        : ui_(ui), random_(seed), roams_(roams), files_(std::move(files)) {
        for (const Command& command : ui.workspace().commands.all()) {
            if (command.id != "file.quit" && (roams ? !opensAScene(command) : !leavesTheScene(command))) {
                commands_.push_back(&command);
            } else if (roams && opensAScene(command)) {
                scenes_.push_back(&command);
            }
        }
    }

    /// One click, drag, scroll, command or piece of typing.
    void act() {
        const std::size_t action = actions_++;
        if (roams_ && action % 40 == 0) {
            wander();
        } else if (action % 200 == 0 && isLost()) {
            startAfresh();
        } else {
            work();
        }
        flush();
        closeQuestions();
        drawSometimes();
    }

private:
    static bool opensAScene(const Command& command) {
        return command.id.starts_with("example") || command.id.starts_with("lesson") ||
               command.id == "file.new";
    }

    static bool leavesTheScene(const Command& command) {
        return opensAScene(command) || command.id.starts_with("file.") || command.id.starts_with("debug.") ||
               command.id == "paste.as_new";
    }

    void work() {
        switch (below(10)) {
        case 0:
        case 1:
            runCommand();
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
            ui_.moveTo(below(4) == 0 ? control() : inViewport());
            ui_.workbench().push({Scrolled{{0, static_cast<double>(below(13)) - 6}}, modifiers()});
            break;
        default:
            drag();
        }
    }

    void wander() {
        constexpr std::array pastes{"(1, 2, 3) (0, 0, -1) 0.5", "{x = 1e30, y = -0, z = nan}",
                                    "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3", "LINESTRING (0 0, 1 1, 2 2)",
                                    "center = [0x1p-149, 0, 0], radius = 0"};
        if (const std::size_t choice = below(4); choice == 0) {
            ui_.workbench().push({FilesDropped{{pick(files_)}}});
        } else if (choice == 1) {
            ui_.clipboard = pick(pastes);
            tap(keyOf('V'), withCtrl);
        } else {
            ui_.workspace().commands.request(pick(scenes_)->id);
        }
    }

    bool isLost() {
        const Camera& camera = ui_.workspace().view.camera();
        return maxAbs(camera.target) > 1e6 || camera.distance > 1e6 || camera.distance < 1e-6;
    }

    /// One huge number draws the view away, and a long run would spend the rest of its time out there.
    void startAfresh() {
        const auto run = [this](std::string_view command) {
            ui_.workspace().commands.request(command);
            flush();
        };
        run("edit.select_all");
        run("edit.lock");
        if (std::ranges::any_of(ui_.scene().shapes, &Shape::locked)) {
            run("edit.lock");
        }
        run("edit.delete");
        run("view.frame_all");
    }

    /// By its shortcut half the time, if it has one.
    void runCommand() {
        const Command& command = *pick(commands_);
        if (command.shortcut.key != Key::None && below(2) == 0) {
            tap(command.shortcut.key, command.shortcut.modifiers);
        } else {
            ui_.workspace().commands.request(command.id);
        }
    }

    /// What is typed or pasted there would be run by a shell.
    bool couldTypeACommand() const { return ui_.shows("subject command"); }

    void closeQuestions() {
        if (roams_ && ui_.shows("Save your changes?") && below(4) > 0) {
            click(ui_.locate("Discard").center());
            flush();
        }
        // The first Esc may only leave a field.
        for (int taps = 0; ui_.shows("File name") || ui_.shows("Save your changes?"); ++taps) {
            REQUIRE(taps < 10);
            tap(Key::Escape);
        }
    }

    std::size_t below(std::size_t count) { return random_() % count; }
    template <class List>
    typename List::value_type pick(const List& list) {
        return list[below(list.size())];
    }
    Modifiers modifiers() { return {below(6) == 0, below(6) == 0, below(20) == 0}; }

    /// Every frame is laid out and painted into a draw list, but filling pixels in software takes far longer.
    void drawSometimes() {
        if (below(5) == 0) {
            ui_.draw();
        }
    }

    void flush() {
        for (int frames = 0; frames < 2 || ui_.workbench().hasInput(); ++frames) {
            ui_.workbench().advance(0.3);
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
        // These tabs open other scenes below their own row.
        const std::string& tab = ui_.workspace().tab;
        const bool leaves = !roams_ && (tab == "Learn" || tab == "Debug" || tab == "Paste") &&
                            pixel.x > ui_.workbench().layout().right.min.x && pixel.y > 102;
        return pixel.y < 30 || leaves ? inViewport() : pixel;
    }

    void click(Pixel pixel) {
        const Modifiers held = modifiers();
        ui_.moveTo(pixel, held);
        ui_.button(true, held);
        ui_.button(false, held);
    }

    void tap(Key key, Modifiers held = {}) {
        if (held.ctrl && couldTypeACommand()) {
            return;
        }
        ui_.workbench().push({KeyChanged{key, true}, held});
        ui_.workbench().push({KeyChanged{key, false}});
        flush();
    }

    void typeSomething() {
        constexpr std::array texts{"0",   "-0",   "1/3",    "1e30",   "-1e-30", "1e300", "5e-324",
                                   "nan", "-inf", "%s%n##", "2x+y=1", "1,2,3",  "ζ(球",  ""};
        click(control());
        flush();
        if (ui_.workbench().ui().isTyping() && !couldTypeACommand()) {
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
            const auto grip = ui_.workspace().view.projection().toPixel(linesOf(pick(handles)).back());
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
        drawSometimes();
        REQUIRE((!inView || invalidShapes() == invalidBefore));
        if (below(8) == 0) {
            tap(pick(std::array{Key::Escape, Key::Delete}));
        }
        ui_.button(false, {}, button);
    }

    UiDriver& ui_;
    std::mt19937_64 random_;
    bool roams_;
    std::size_t actions_ = 0;
    std::vector<std::string> files_;
    std::vector<const Command*> commands_;
    std::vector<const Command*> scenes_;
};

} // namespace graze::viewer
