#include "gl/framebuffer.hpp"

#include "gl/opengl.hpp"
#include "platform/failure.hpp"

#include <fmt/format.h>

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
    glTexImage2D(GL_TEXTURE_2D, 0, color ? GL_RGBA8 : GL_R32F, size.x, size.y, 0, color ? GL_RGBA : GL_RED,
                 GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glGenFramebuffers(1, &id_);
    const Binding binding(*this);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    if (color) {
        glGenRenderbuffers(1, &depths_);
        glBindRenderbuffer(GL_RENDERBUFFER, depths_);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depths_);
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

Image Framebuffer::read() const {
    const Binding binding(*this);
    const std::size_t rowBytes = static_cast<std::size_t>(size_.x) * 4;
    Image image{size_.x, size_.y, std::vector<std::uint8_t>(rowBytes * static_cast<std::size_t>(size_.y))};
    for (int row = 0; row < size_.y; ++row) { // OpenGL counts rows from the bottom.
        glReadPixels(0, size_.y - 1 - row, size_.x, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     &image.rgba[rowBytes * static_cast<std::size_t>(row)]);
    }
    for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) {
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
