// The page's side of the window is the object `window` of web/window.js, which calls the functions bound
// below.
#include "gl/window.hpp"

#include "platform/failure.hpp"
#include "text/ascii.hpp"

#include <emscripten/bind.h>
#include <emscripten/html5.h>

#include <algorithm>
#include <array>
#include <utility>

namespace graze::viewer {

struct Window::State {
    template <class What>
    void queue(What what) {
        events.push_back({std::move(what), held});
    }

    emscripten::val page = emscripten::val::module_property("window");
    std::shared_ptr<WindowContent> content;
    std::vector<InputEvent> events;
    Modifiers held;
};

namespace {

/// From a KeyboardEvent's `key`, which is what is on the key, and its `code`, which is its place on a US
/// keyboard.
Key translate(const std::string& name, const std::string& place) {
    // In the order of Key, from Escape.
    constexpr auto named = std::to_array<std::string_view>(
        {"Escape", "Enter", "Tab", "Backspace", "Insert", "Delete", "ArrowRight", "ArrowLeft", "ArrowDown",
         "ArrowUp", "PageUp", "PageDown", "Home", "End", "F1", "F2"});
    if (const auto found = std::ranges::find(named, name); found != named.end()) {
        return static_cast<Key>(static_cast<int>(Key::Escape) + (found - named.begin()));
    }
    if (place.starts_with("Digit") || (name.size() > 1 && place.starts_with("Key"))) {
        return keyOf(place.back());
    }
    if (name.size() == 1) {
        return keyOf(isLower(name[0]) ? static_cast<char>(name[0] - 'a' + 'A') : name[0]);
    }
    return Key::None;
}

/// In how many seconds the next frame is due, or -1 if only input calls for one.
double drawFrame(Window::State& state) {
    state.content->frame(std::exchange(state.events, {}));
    return state.content->wakeIn().value_or(-1);
}

emscripten::val shown(const Window::State& state) {
    auto items = emscripten::val::array();
    for (const auto& [name, middle] : state.content->shown()) {
        auto item = emscripten::val::array();
        item.call<void>("push", name, middle.x, middle.y);
        items.call<void>("push", item);
    }
    return items;
}

} // namespace

EMSCRIPTEN_BINDINGS(window) {
    using State = Window::State;
    using Text = const std::string&;
    emscripten::class_<State>("WindowState")
        .function("drawFrame", &drawFrame)
        .function("shown", &shown)
        .function(
            "hold", +[](State& s, bool ctrl, bool shift, bool alt) { s.held = {ctrl, shift, alt}; })
        .function(
            "moved", +[](State& s, double x, double y) { s.queue(PointerMoved{{x, y}}); })
        .function(
            "left", +[](State& s) { s.queue(PointerLeft{}); })
        .function(
            "button",
            +[](State& s, int which, bool down) { s.queue(ButtonChanged{static_cast<Button>(which), down}); })
        .function(
            "scrolled", +[](State& s, double x, double y) { s.queue(Scrolled{{x, y}}); })
        .function(
            "key", +[](State& s, Text name, Text place, bool down,
                       bool repeat) { s.queue(KeyChanged{translate(name, place), down, repeat}); })
        .function(
            "typed", +[](State& s, unsigned character) { s.queue(TextTyped{character}); })
        .function(
            "dropped", +[](State& s, Text path) { s.queue(FilesDropped{{path}}); })
        .function(
            "followed", +[](State& s, Text link) { s.queue(LinkFollowed{link}); })
        .function("exposed", +[](State& s) { s.queue(Exposed{}); });
}

Window::Window(const std::string& title, glm::ivec2 /*size*/, bool visible)
    : state_(std::make_unique<State>()) {
    if (!visible) {
        throw Failure("Drawing without a window needs the desktop Graze.");
    }
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = false;
    attributes.antialias = false;
    const auto context = emscripten_webgl_create_context("#canvas", &attributes);
    if (context == 0 || emscripten_webgl_make_context_current(context) != EMSCRIPTEN_RESULT_SUCCESS) {
        throw Failure("Graze needs WebGL 2, and this browser does not offer it. Turn on its graphics "
                      "acceleration, or use the desktop Graze.");
    }
    setTitle(title);
}

Window::~Window() = default;

void Window::run(const std::shared_ptr<WindowContent>& content) {
    state_->content = content;
    state_->page.call<void>("run", emscripten::val(state_.get(), emscripten::allow_raw_pointers()));
}

void Window::wake() {
    state_->page.call<void>("wake");
}

void Window::present() {} // The browser shows the canvas once the frame has returned.

glm::ivec2 Window::framebufferSize() const {
    return {state_->page["canvas"]["width"].as<int>(), state_->page["canvas"]["height"].as<int>()};
}

double Window::density() const {
    return emscripten_get_device_pixel_ratio();
}

void Window::setTitle(const std::string& title) {
    state_->page.call<void>("setTitle", title);
}

std::string Window::clipboard() const {
    const auto text = state_->page.call<emscripten::val>("takePasted");
    if (text.isNull()) {
        throw Failure("Allow the page to read the clipboard, or press Ctrl+V.");
    }
    return text.as<std::string>();
}

void Window::setClipboard(const std::string& text) {
    state_->page.call<void>("copy", text);
}

} // namespace graze::viewer
