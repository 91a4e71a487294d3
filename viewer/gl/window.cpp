#include "gl/window.hpp"

#include "gl/opengl.hpp"
#include "platform/failure.hpp"
#include "platform/files.hpp"
#include "text/ascii.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace graze::viewer {
namespace {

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

Window& ownerOf(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

} // namespace

Window::Window(const std::string& title, glm::ivec2 size, bool visible) : title_(title) {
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
    glfwWindowHint(GLFW_VISIBLE, visible ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "graze");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "graze");
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor(); monitor != nullptr && visible) {
        glm::ivec2 room(0);
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
        size = room.x > 0 && room.y > 0 ? glm::min(size, room) : size;
    }
    handle_ = glfwCreateWindow(size.x, size.y, title.c_str(), nullptr, nullptr);
    if (handle_ == nullptr) {
        const std::string reason = lastError();
        glfwTerminate();
        throw Failure(oldDriverMessage("this display does not offer it (" + reason + ")"));
    }
    glfwSetWindowSizeLimits(handle_, 640, 400, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(handle_);
    glfwSwapInterval(1);
    loadOpenGl(glfwGetProcAddress);
    listen();
}

Window::~Window() {
    glfwDestroyWindow(handle_);
    glfwTerminate();
}

template <class What>
void Window::queue(GLFWwindow* handle, What what) {
    ownerOf(handle).events_.push_back({std::move(what), heldModifiers(handle)});
}

void Window::listen() {
    glfwSetWindowUserPointer(handle_, this);
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        int width = 1;
        glfwGetWindowSize(handle, &width, nullptr);
        const Window& window = ownerOf(handle);
        queue(handle, PointerMoved{Pixel(x, y) *
                                   (window.framebufferSize().x / window.density() / std::max(width, 1))});
    });
    glfwSetCursorEnterCallback(handle_, [](GLFWwindow* handle, int entered) {
        if (entered == GLFW_FALSE) {
            queue(handle, PointerLeft{});
        }
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int /*mods*/) {
        if (button <= GLFW_MOUSE_BUTTON_MIDDLE) {
            queue(handle, ButtonChanged{static_cast<Button>(button), action == GLFW_PRESS});
        }
    });
    glfwSetScrollCallback(handle_,
                          [](GLFWwindow* handle, double x, double y) { queue(handle, Scrolled{{x, y}}); });
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action, int /*mods*/) {
        queue(handle, KeyChanged{translate(key, scancode), action != GLFW_RELEASE, action == GLFW_REPEAT});
    });
    glfwSetCharCallback(handle_,
                        [](GLFWwindow* handle, unsigned character) { queue(handle, TextTyped{character}); });
    glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
        queue(handle, FilesDropped{{paths, paths + count}});
    });
    glfwSetWindowCloseCallback(handle_, [](GLFWwindow* handle) { queue(handle, CloseRequested{}); });
    glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* handle) { queue(handle, Exposed{}); });
    glfwSetFramebufferSizeCallback(
        handle_, [](GLFWwindow* handle, int /*width*/, int /*height*/) { queue(handle, Exposed{}); });
}

std::vector<InputEvent> Window::waitForEvents(std::optional<double> seconds) {
    if (!seconds) {
        while (events_.empty() && !woken_.exchange(false)) {
            glfwWaitEvents();
        }
    } else if (*seconds > 0 && events_.empty()) {
        glfwWaitEventsTimeout(*seconds);
    } else {
        glfwPollEvents();
    }
    return std::exchange(events_, {});
}

void Window::wake() {
    woken_ = true;
    glfwPostEmptyEvent();
}

void Window::present() {
    glfwSwapBuffers(handle_);
}

glm::ivec2 Window::framebufferSize() const {
    glm::ivec2 size(0);
    glfwGetFramebufferSize(handle_, &size.x, &size.y);
    return size;
}

double Window::density() const {
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return scale > 0.5F ? scale : 1;
}

void Window::setTitle(const std::string& title) {
    if (title != title_) {
        title_ = title;
        glfwSetWindowTitle(handle_, title.c_str());
    }
}

std::string Window::clipboard() const {
    const char* text = glfwGetClipboardString(handle_);
    return text != nullptr ? text : "";
}

void Window::setClipboard(const std::string& text) {
    glfwSetClipboardString(handle_, text.c_str());
}

} // namespace graze::viewer
