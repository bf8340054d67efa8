#pragma once

#include "gl.hpp"

#include <glm/glm.hpp>

#include <string>

namespace samples {

// A GLSL 3.30 program. The sources come without their #version line.
class Program {
public:
    // Throws the compiler's log on failure. `feedback` names a vertex output to capture, if any.
    Program(const std::string& vertex, const std::string& fragment, const char* feedback = nullptr);

    void use() const { glUseProgram(id_); }

    // Each makes the program current and sets a uniform.
    void set(const char* name, float value) const { glUniform1f(find(name), value); }
    void set(const char* name, const glm::vec3& value) const { glUniform3fv(find(name), 1, &value.x); }
    void set(const char* name, const glm::mat3& value) const {
        glUniformMatrix3fv(find(name), 1, GL_FALSE, &value[0].x);
    }
    void set(const char* name, const glm::mat4& value) const {
        glUniformMatrix4fv(find(name), 1, GL_FALSE, &value[0].x);
    }

private:
    GLint find(const char* name) const {
        use();
        return glGetUniformLocation(id_, name);
    }

    GLuint id_;
};

// Draws one triangle over the viewport, for `fullscreen_vertex_shader`, which gives `vec2 screen` in -1..1.
void draw_fullscreen();
extern const char* const fullscreen_vertex_shader;

}  // namespace samples
