#pragma once

#include "gl/window.hpp"

namespace graze::viewer {

/// An OpenGL context that needs no display where there is EGL, and a hidden window elsewhere.
class OffscreenContext {
public:
    OffscreenContext();
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;
    ~OffscreenContext();

private:
    bool openEgl();

    [[maybe_unused]] void* display_ = nullptr;
    [[maybe_unused]] void* context_ = nullptr;
    std::optional<Window> hidden_;
};

} // namespace graze::viewer
