#include "gl/framebuffer.hpp"

#include "gl/opengl.hpp"
#include "platform/failure.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {

Framebuffer::Framebuffer(glm::ivec2 size, Content content) : size_(size) {
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    if (size.x > largest || size.y > largest) {
        throw Failure(fmt::format("The graphics driver draws at most {0}x{0} pixels.", largest));
    }
    glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    const bool color = content == Content::Colors;
    glTexImage2D(GL_TEXTURE_2D, 0, color ? GL_RGBA8 : GL_DEPTH_COMPONENT24, size.x, size.y, 0,
                 color ? GL_RGBA : GL_DEPTH_COMPONENT, color ? GL_UNSIGNED_BYTE : GL_UNSIGNED_INT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glGenFramebuffers(1, &id_);
    const Binding binding(*this);
    glFramebufferTexture2D(GL_FRAMEBUFFER, color ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D,
                           texture_, 0);
    if (color) {
        glGenRenderbuffers(1, &depths_);
        glBindRenderbuffer(GL_RENDERBUFFER, depths_);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depths_);
    } else {
        constexpr GLenum none = GL_NONE;
        glDrawBuffers(1, &none);
        glReadBuffer(none);
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        glDeleteFramebuffers(1, &id_);
        glDeleteRenderbuffers(1, &depths_);
        glDeleteTextures(1, &texture_);
        throw Failure(fmt::format("The graphics driver has no room for {}x{} pixels.", size.x, size.y));
    }
}

Framebuffer::~Framebuffer() {
    glDeleteFramebuffers(1, &id_);
    glDeleteRenderbuffers(1, &depths_);
    glDeleteTextures(1, &texture_);
}

Image Framebuffer::read(bool keepOpacity) const {
    const Binding binding(*this);
    const std::size_t rowBytes = static_cast<std::size_t>(size_.x) * 4;
    Image image{size_.x, size_.y, std::vector<std::uint8_t>(rowBytes * static_cast<std::size_t>(size_.y))};
    glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
    const auto rowAt = [&](int row) { return image.rgba.data() + rowBytes * static_cast<std::size_t>(row); };
    for (int row = 0; row < size_.y / 2; ++row) { // OpenGL counts rows from the bottom.
        std::swap_ranges(rowAt(row), rowAt(row + 1), rowAt(size_.y - 1 - row));
    }
    for (std::size_t alpha = 3; !keepOpacity && alpha < image.rgba.size(); alpha += 4) {
        image.rgba[alpha] = 255;
    }
    return image;
}

Framebuffer::Binding::Binding(const Framebuffer& target) {
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &previous_);
    glBindFramebuffer(GL_FRAMEBUFFER, target.id_);
}

Framebuffer::Binding::~Binding() {
    glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(previous_));
}

bool finishDrawing() {
    glFinish();
    return glGetError() == GL_NO_ERROR;
}

} // namespace graze::viewer
