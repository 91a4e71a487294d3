// A window with an OpenGL context. Input is queued from callbacks, since polling loses quick taps.
#pragma once

#include "interaction/input.hpp"

#include <atomic>
#include <optional>

struct GLFWwindow;

namespace graze::viewer {

class Window {
public:
    /// Throws a Failure that says what to do if there is no display, or no OpenGL 3.3.
    Window(const std::string& title, glm::ivec2 size, bool visible = true);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Sleeps until there is input, or for at most that many seconds if a time is given.
    std::vector<InputEvent> waitForEvents(std::optional<double> seconds);
    /// Ends that sleep. Any thread may call it.
    void wake();
    void present();

    glm::ivec2 framebufferSize() const;
    /// Real pixels per logical one.
    double density() const;
    void setTitle(const std::string& title);

    std::string clipboard() const;
    void setClipboard(const std::string& text);

private:
    void listen();
    template <class What>
    static void queue(GLFWwindow* handle, What what);

    GLFWwindow* handle_ = nullptr;
    std::vector<InputEvent> events_;
    std::atomic<bool> woken_ = false;
    std::string title_;
};

} // namespace graze::viewer
