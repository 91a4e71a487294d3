#pragma once

#include "platform/png.hpp"

#include <glm/vec2.hpp>

namespace graze::viewer {

/// A texture to draw into.
class Framebuffer {
public:
    enum class Content : std::uint8_t { Colors, Depths };

    /// Throws a Failure if the driver cannot make one so large.
    explicit Framebuffer(glm::ivec2 size, Content content = Content::Colors);
    Framebuffer(const Framebuffer&) = delete;
    Framebuffer& operator=(const Framebuffer&) = delete;
    ~Framebuffer();

    glm::ivec2 size() const { return size_; }
    unsigned texture() const { return texture_; }
    Image read(bool keepOpacity = false) const;

    /// Drawing goes to the framebuffer while this lives.
    class Binding {
    public:
        explicit Binding(const Framebuffer& target);
        Binding(const Binding&) = delete;
        Binding& operator=(const Binding&) = delete;
        ~Binding();

    private:
        int previous_ = 0;
    };

private:
    glm::ivec2 size_;
    unsigned texture_ = 0;
    unsigned depths_ = 0; ///< The depth buffer that goes with colours.
    unsigned id_ = 0;
};

/// Waits until all drawing is done. Returns false if OpenGL has reported an error since the last call.
bool finishDrawing();

} // namespace graze::viewer
