#include "gl/program.hpp"

#include "gl/opengl.hpp"
#include "platform/embedded.hpp"
#include "platform/failure.hpp"
#include "platform/system.hpp"

#include <array>
#include <sstream>

namespace graze::viewer {
namespace {

void attach(GLuint program, GLenum stage, const std::string& file, const std::string& preamble) {
    const std::string source = preamble + "#line 1\n" + std::string(embeddedFile("shaders/" + file));
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 2048> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled == 0) {
        throw Failure("The graphics driver cannot compile " + file + ": " + log.data());
    }
}

} // namespace

std::string_view shaderHeader() {
    return embeddedFile(inBrowser ? "shaders/browser.glsl" : "shaders/desktop.glsl");
}

Program::Program(const std::string& name, const std::string& defines) : id_(glCreateProgram()) {
    std::string preamble(shaderHeader());
    std::istringstream words(defines);
    for (std::string word; words >> word;) {
        preamble += "#define " + word + '\n';
    }
    preamble += embeddedFile("shaders/view.glsl");
    attach(id_, GL_VERTEX_SHADER, name + ".vert", preamble);
    attach(id_, GL_FRAGMENT_SHADER, name + ".frag",
           preamble + std::string(embeddedFile("shaders/volume.glsl")));
    glLinkProgram(id_);
    GLint linked = 0;
    glGetProgramiv(id_, GL_LINK_STATUS, &linked);
    if (linked == 0) {
        throw Failure("The graphics driver cannot link the shaders called " + name);
    }
}

Program::~Program() {
    glDeleteProgram(id_);
}

void Program::use() const {
    glUseProgram(id_);
}

void Program::set(const char* uniform, bool value) const {
    glUniform1i(glGetUniformLocation(id_, uniform), value ? 1 : 0);
}

void Program::set(const char* uniform, float value) const {
    glUniform1f(glGetUniformLocation(id_, uniform), value);
}

void Program::set(const char* uniform, const glm::vec2& value) const {
    glUniform2fv(glGetUniformLocation(id_, uniform), 1, &value.x);
}

void Program::set(const char* uniform, const glm::vec3& value) const {
    glUniform3fv(glGetUniformLocation(id_, uniform), 1, &value.x);
}

void Program::set(const char* uniform, const glm::vec4& value) const {
    glUniform4fv(glGetUniformLocation(id_, uniform), 1, &value.x);
}

void Program::set(const char* uniform, const glm::mat3& value) const {
    glUniformMatrix3fv(glGetUniformLocation(id_, uniform), 1, GL_FALSE, &value[0].x);
}

} // namespace graze::viewer
