#include "program.hpp"

#include <array>
#include <stdexcept>

namespace samples {
namespace {

void attach(GLuint program, GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* const parts[] = {"#version 330 core\n", source.c_str()};
    glShaderSource(shader, 2, parts, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        std::array<char, 1024> log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        throw std::runtime_error(std::string("a shader does not compile: ") + log.data());
    }
    glAttachShader(program, shader);
}

}  // namespace

Program::Program(const std::string& vertex, const std::string& fragment, const char* feedback)
    : id_(glCreateProgram()) {
    attach(id_, GL_VERTEX_SHADER, vertex);
    attach(id_, GL_FRAGMENT_SHADER, fragment);
    if (feedback != nullptr) glTransformFeedbackVaryings(id_, 1, &feedback, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(id_);
    GLint linked = GL_FALSE;
    glGetProgramiv(id_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 1024> log{};
        glGetProgramInfoLog(id_, log.size(), nullptr, log.data());
        throw std::runtime_error(std::string("the shaders do not link: ") + log.data());
    }
}

const char* const fullscreen_vertex_shader = R"(
out vec2 screen;
void main() {
    screen = vec2(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1);
    gl_Position = vec4(screen, 0, 1);
})";

void draw_fullscreen() {
    GLuint no_vertices = 0;  // the core profile draws nothing without a vertex array
    glGenVertexArrays(1, &no_vertices);
    glBindVertexArray(no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDeleteVertexArrays(1, &no_vertices);
}

}  // namespace samples
