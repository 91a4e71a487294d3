#include "gl/window.hpp"

#include "gl/desktop/loader.hpp"
#include "platform/failure.hpp"
#include "platform/system.hpp"
#include "text/ascii.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <glm/common.hpp>

#include <algorithm>
#include <atomic>
#include <thread>
#include <utility>

namespace graze::viewer {

struct Window::State {
    GLFWwindow* handle = nullptr;
    std::vector<InputEvent> events;
    std::atomic<bool> woken = false;
    bool visible = false;
    std::string title;
    std::chrono::steady_clock::time_point nextFrame;
};

namespace {

constexpr glm::ivec2 leastSize(640, 400);

constexpr std::string_view withoutDisplay =
    " Without a display, `graze eval SCENE` prints a scene's results and "
    "`graze render SCENE -o OUT.png` draws it.";

std::string lastError() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

Key translate(int key, int scancode) {
    if (key >= GLFW_KEY_ESCAPE && key <= GLFW_KEY_END) { // Key lists these in GLFW's order.
        return static_cast<Key>(static_cast<int>(Key::Escape) + key - GLFW_KEY_ESCAPE);
    }
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) {
        return static_cast<Key>('0' + key - GLFW_KEY_KP_0);
    }
    if (key == GLFW_KEY_F1 || key == GLFW_KEY_F2) {
        return key == GLFW_KEY_F1 ? Key::F1 : Key::F2;
    }
    if (key == GLFW_KEY_KP_ENTER) {
        return Key::Enter;
    }
    // GLFW numbers keys by their place on a US keyboard, but a shortcut means the letter on the key.
    const char* name =
        key >= GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT ? glfwGetKeyName(key, scancode) : nullptr;
    if (name != nullptr && isLower(name[0])) {
        return static_cast<Key>(name[0] - 'a' + 'A');
    }
    return key >= GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT ? static_cast<Key>(key) : Key::None;
}

/// X11 reports the modifiers from before a key's own press, so the keys themselves are asked.
Modifiers heldModifiers(GLFWwindow* handle) {
    const auto held = [handle](int left, int right) {
        return glfwGetKey(handle, left) == GLFW_PRESS || glfwGetKey(handle, right) == GLFW_PRESS;
    };
    return {held(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL) ||
                held(GLFW_KEY_LEFT_SUPER, GLFW_KEY_RIGHT_SUPER),
            held(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT), held(GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT)};
}

template <class What>
void queue(GLFWwindow* handle, What what) {
    static_cast<Window::State*>(glfwGetWindowUserPointer(handle))
        ->events.push_back({std::move(what), heldModifiers(handle)});
}

double densityOf(GLFWwindow* handle) {
    float scale = 1;
    glfwGetWindowContentScale(handle, &scale, nullptr);
    return scale > 0.5F ? scale : 1;
}

void listenTo(GLFWwindow* window) {
    glfwSetCursorPosCallback(window, [](GLFWwindow* handle, double x, double y) {
        int width = 1;
        int pixels = 1;
        glfwGetWindowSize(handle, &width, nullptr);
        glfwGetFramebufferSize(handle, &pixels, nullptr);
        queue(handle, PointerMoved{Pixel(x, y) * (pixels / densityOf(handle) / std::max(width, 1))});
    });
    glfwSetCursorEnterCallback(window, [](GLFWwindow* handle, int entered) {
        if (entered == GLFW_FALSE) {
            queue(handle, PointerLeft{});
        }
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* handle, int button, int action, int /*mods*/) {
        if (button <= GLFW_MOUSE_BUTTON_MIDDLE) {
            queue(handle, ButtonChanged{static_cast<Button>(button), action == GLFW_PRESS});
        }
    });
    glfwSetScrollCallback(window,
                          [](GLFWwindow* handle, double x, double y) { queue(handle, Scrolled{{x, y}}); });
    glfwSetKeyCallback(window, [](GLFWwindow* handle, int key, int scancode, int action, int /*mods*/) {
        queue(handle, KeyChanged{translate(key, scancode), action != GLFW_RELEASE, action == GLFW_REPEAT});
    });
    glfwSetCharCallback(window,
                        [](GLFWwindow* handle, unsigned character) { queue(handle, TextTyped{character}); });
    glfwSetDropCallback(window, [](GLFWwindow* handle, int count, const char** paths) {
        queue(handle, FilesDropped{{paths, paths + count}});
    });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* handle) { queue(handle, CloseRequested{}); });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* handle) { queue(handle, Exposed{}); });
    glfwSetFramebufferSizeCallback(
        window, [](GLFWwindow* handle, int /*width*/, int /*height*/) { queue(handle, Exposed{}); });
}

bool onWayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else // Before GLFW 3.4, each build of it serves one system.
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

/// On X11 and Windows, GLFW has scaled the size that was asked for by the monitor's density. The limits are
/// in those units too.
void fitToScreen(GLFWwindow* handle, glm::ivec2 asked) {
    glm::ivec2 size(0);
    glfwGetWindowSize(handle, &size.x, &size.y);
    glm::ivec2 least = leastSize * size / asked;
    glm::ivec2 corner(0);
    glm::ivec2 room(0);
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &room.x, &room.y);
    }
    glm::ivec2 before(0);
    glm::ivec2 after(0);
    glfwGetWindowFrameSize(handle, &before.x, &before.y, &after.x, &after.y);
    room -= before + after;
    if (room.x > 0 && room.y > 0 && glm::min(size, room) != size) {
        least = glm::min(least, room);
        size = glm::min(size, room);
        glfwSetWindowSize(handle, size.x, size.y);
        corner += before + (room - size) / 2;
        glfwSetWindowPos(handle, corner.x, corner.y);
    }
    glfwSetWindowSizeLimits(handle, least.x, least.y, GLFW_DONT_CARE, GLFW_DONT_CARE);
}

} // namespace

Window::Window(const std::string& title, glm::ivec2 size, bool visible) : state_(std::make_unique<State>()) {
    if (!hasDisplay()) {
        throw Failure("There is no display to open a window on: DISPLAY is not set." +
                      std::string(withoutDisplay));
    }
    if (glfwInit() == GLFW_FALSE) {
        throw Failure("Cannot open the display: " + lastError() + '.' + std::string(withoutDisplay));
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 24);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "graze");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "graze");
#ifdef GLFW_WAYLAND_APP_ID // From GLFW 3.4.
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "graze");
#endif
    GLFWwindow* handle = glfwCreateWindow(size.x, size.y, title.c_str(), nullptr, nullptr);
    if (handle == nullptr) {
        const std::string reason = lastError();
        glfwTerminate();
        throw Failure(oldDriverMessage("this display does not offer it (" + reason + ")"));
    }
    state_->handle = handle;
    state_->visible = visible;
    state_->title = title;
    glfwSetWindowUserPointer(handle, state_.get());
    listenTo(handle);
    if (visible) {
        fitToScreen(handle, size);
        glfwShowWindow(handle);
    }
    glfwMakeContextCurrent(handle);
    // Wayland gives a hidden window no frames, so a swap that waits for one would stop autosaving and all
    // else.
    glfwSwapInterval(onWayland() ? 0 : 1);
    loadOpenGl(glfwGetProcAddress);
}

Window::~Window() {
    glfwDestroyWindow(state_->handle);
    // A hidden window may live so briefly that Wine's joystick thread still runs when GLFW unloads its
    // library.
    if (state_->visible) {
        glfwTerminate();
    }
}

void Window::run(const std::shared_ptr<WindowContent>& content) {
    leaveOwnConsole();
    do {
        if (const std::optional<double> seconds = content->wakeIn(); !seconds) {
            while (state_->events.empty() && !state_->woken.exchange(false)) {
                glfwWaitEvents();
            }
        } else if (*seconds > 0 && state_->events.empty()) {
            glfwWaitEventsTimeout(*seconds);
        } else {
            glfwPollEvents();
        }
    } while (content->frame(std::exchange(state_->events, {})));
}

void Window::wake() {
    state_->woken = true;
    glfwPostEmptyEvent();
}

void Window::present() {
    glfwSwapBuffers(state_->handle);
    if (onWayland()) { // Nothing else keeps the frames to the monitor's pace there.
        GLFWmonitor* monitor = glfwGetPrimaryMonitor();
        const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
        std::this_thread::sleep_until(state_->nextFrame);
        state_->nextFrame =
            std::chrono::steady_clock::now() +
            std::chrono::microseconds(1'000'000 / std::max(mode != nullptr ? mode->refreshRate : 0, 60));
    }
}

glm::ivec2 Window::framebufferSize() const {
    glm::ivec2 size(0);
    glfwGetFramebufferSize(state_->handle, &size.x, &size.y);
    return size;
}

double Window::density() const {
    return densityOf(state_->handle);
}

void Window::setTitle(const std::string& title) {
    if (title != state_->title) {
        state_->title = title;
        glfwSetWindowTitle(state_->handle, title.c_str());
    }
}

std::string Window::clipboard() const {
    const char* text = glfwGetClipboardString(state_->handle);
    return text != nullptr ? text : "";
}

void Window::setClipboard(const std::string& text) {
    glfwSetClipboardString(state_->handle, text.c_str());
}

} // namespace graze::viewer
