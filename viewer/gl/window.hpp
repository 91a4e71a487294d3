// A window with an OpenGL context: GLFW's on a desktop, and a canvas in a browser. Input is queued from
// callbacks, since polling loses quick taps.
#pragma once

#include "interaction/input.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace graze::viewer {

/// Whatever fills a window.
class WindowContent {
public:
    WindowContent() = default;
    WindowContent(const WindowContent&) = delete;
    WindowContent& operator=(const WindowContent&) = delete;
    virtual ~WindowContent() = default;

    /// Takes the input since the last frame, and draws the next. False closes the window.
    virtual bool frame(std::vector<InputEvent> events) = 0;
    /// In how many seconds it needs another frame; empty if only input can change anything.
    virtual std::optional<double> wakeIn() const = 0;
    /// The texts and controls of the last frame, with the middle of each. A script finds things by these.
    virtual std::vector<std::pair<std::string, Pixel>> shown() const = 0;
};

class Window {
public:
    /// `size` is in logical pixels. Throws a Failure that says what to do if there is no display, or no
    /// OpenGL 3.3.
    Window(const std::string& title, glm::ivec2 size, bool visible = true);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Calls for frames as they are due. On a desktop it returns once the window is closed. A browser has the
    /// loop itself, so there it returns at once, and keeps the content for as long as the page lives.
    void run(const std::shared_ptr<WindowContent>& content);
    /// Asks for a frame. Any thread may call it.
    void wake();
    void present();

    glm::ivec2 framebufferSize() const;
    /// Real pixels per logical one.
    double density() const;
    void setTitle(const std::string& title);

    /// A browser may first have to ask its user. It then throws a Failure, and later presses Ctrl+V.
    std::string clipboard() const;
    void setClipboard(const std::string& text);

    struct State;

private:
    std::unique_ptr<State> state_;
};

} // namespace graze::viewer
