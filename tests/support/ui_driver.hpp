// Uses the real interface as a person would, without a display: events in, frames and pixels out.
#pragma once

#include "app/workbench.hpp"
#include "gl/offscreen_context.hpp"
#include "text/text.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <thread>

namespace graze::viewer {

/// One context serves a whole test program, since making one takes a while.
inline void needOpenGl() {
    static const OffscreenContext context;
}

inline Color pixelOf(const Image& image, Pixel at) {
    const auto index =
        4 * static_cast<std::size_t>(static_cast<int>(at.y) * image.width + static_cast<int>(at.x));
    return Color(image.rgba.at(index), image.rgba.at(index + 1), image.rgba.at(index + 2), 255) / 255.0F;
}

inline bool looksLike(const Color& color, const Color& wanted, float slack = 0.12F) {
    return glm::distance(color, wanted) <= slack;
}

class UiDriver {
public:
    /// `scene` is a scene's JSON, or the name of an example.
    explicit UiDriver(const std::string& scene = "welcome", WorkbenchOptions options = {},
                      glm::ivec2 size = {1280, 720})
        : target_((needOpenGl(), size)), workbench_(withClipboard(std::move(options)), size) {
        workbench_.files().show(scene.starts_with('{') ? OpenedScene{readScene({"test", scene}), {}, "test"}
                                                       : openScene(scene));
        settle();
    }

    std::string clipboard;

    Workbench& workbench() { return workbench_; }
    Workspace& workspace() { return workbench_.workspace(); }
    const Scene& scene() { return workspace().scene(); }
    template <class S>
    S shape(std::string_view name) {
        return std::get<S>(scene().findByName(name)->geometry.shape);
    }

    void frame(double seconds = 0.05) {
        workbench_.advance(seconds);
        draw();
    }

    /// Runs frames until the window would go to sleep, and draws the last.
    void settle() {
        int frames = 0;
        do {
            workbench_.advance(0.05);
        } while (workbench_.wakeIn() == 0 && ++frames < 200);
        draw();
    }

    void draw() {
        const Framebuffer::Binding binding(target_);
        workbench_.draw();
    }

    /// Runs frames, a little apart, until background work has had its effect.
    void waitUntil(const std::function<bool()>& done) {
        for (int tries = 0; !done(); ++tries) {
            if (tries == 3000) {
                throw std::runtime_error("waited in vain");
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
            frame();
        }
        settle();
    }

    /// These queue input. The ones further down also wait for its effect.
    void moveTo(Pixel pixel, Modifiers held = {}) { workbench_.push({PointerMoved{pixel}, held}); }
    void button(bool down, Modifiers held = {}, Button which = Button::Left) {
        workbench_.push({ButtonChanged{which, down}, held});
    }

    void click(Pixel pixel, Modifiers held = {}) {
        moveTo(pixel, held);
        button(true, held);
        button(false, held);
        frame(1); // Long enough that two clicks are not a double click.
        settle();
    }
    void click(std::string_view name, Modifiers held = {}) { click(locate(name).center(), held); }

    void drag(Pixel from, Pixel to, Modifiers held = {}) {
        moveTo(from, held);
        button(true, held);
        moveTo(to, held);
        button(false, held);
        settle();
    }

    void press(Key key, Modifiers held = {}) {
        workbench_.push({KeyChanged{key, true}, held});
        workbench_.push({KeyChanged{key, false}, {}});
        settle();
    }
    void press(char key, Modifiers held = {}) { press(keyOf(key), held); }

    void type(std::string_view text) {
        while (!text.empty()) {
            workbench_.push({TextTyped{takeCodePoint(text)}});
        }
        frame();
    }

    /// Replaces a field's text, and presses Enter.
    void fill(std::string_view field, std::string_view text) {
        click(field);
        press('A', withCtrl);
        text.empty() ? press(Key::Delete) : type(text);
        press(Key::Enter);
    }

    /// Runs a command as its menu entry would.
    void run(std::string_view command) {
        if (workspace().commands.find(command) == nullptr) {
            throw std::runtime_error("there is no command " + std::string(command));
        }
        workspace().commands.request(command);
        settle();
    }

    /// Whether some text or control on screen contains these words.
    bool shows(std::string_view words) const {
        return std::ranges::any_of(workbench_.ui().shownItems(), [&](const ShownItem& item) {
            return item.name.find(words) != std::string::npos;
        });
    }

    /// The topmost text or control with exactly this name.
    Rect locate(std::string_view name) const {
        const std::vector<ShownItem>& items = workbench_.ui().shownItems();
        const auto found = std::ranges::find(items.rbegin(), items.rend(), name, &ShownItem::name);
        if (found == items.rend()) {
            throw std::runtime_error("nothing on screen is called " + std::string(name));
        }
        return found->rect;
    }

    /// Where a point of the scene is in the window.
    Pixel at(const Vec& point) {
        return workbench_.layout().viewport.min + workspace().view.projection().toPixel(point).value();
    }

    Image screenshot() const { return target_.read(); }

private:
    WorkbenchOptions withClipboard(WorkbenchOptions options) {
        options.clipboard = {[this] { return clipboard; },
                             [this](const std::string& text) { clipboard = text; }};
        return options;
    }

    Framebuffer target_;
    Workbench workbench_;
};

} // namespace graze::viewer
