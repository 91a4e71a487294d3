#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <string>

namespace graze::viewer {

/// What every shader starts with: its first line names this system's version of GLSL.
std::string_view shaderHeader();

/// shaders/NAME.vert and shaders/NAME.frag, compiled with some words defined.
class Program {
public:
    /// `defines` has spaces between its words.
    Program(const std::string& name, const std::string& defines);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    void use() const;
    void set(const char* uniform, bool value) const;
    void set(const char* uniform, float value) const;
    void set(const char* uniform, const glm::vec2& value) const;
    void set(const char* uniform, const glm::vec3& value) const;
    void set(const char* uniform, const glm::vec4& value) const;
    void set(const char* uniform, const glm::mat3& value) const;

private:
    unsigned id_;
};

} // namespace graze::viewer
