// The least that flies: hold the right button to look, and WASD to move. It stands alone, so it can be
// copied.
#if __has_include(<camera/camkit.hpp>)
#include <camera/camkit.hpp>
#include <camera/glfw/input.hpp>
#else
#define CAMKIT_WITH_GLFW
#include "camkit.hpp"
#endif

#if defined(__EMSCRIPTEN__)
#include <GLES3/gl3.h>
#include <emscripten.h>
#elif defined(WITH_GLAD)
#include <glad/gl.h>
#elif defined(WITH_EPOXY)
#include <epoxy/gl.h>
#else  // on Linux, -lGL has every function
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#endif

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <cstdio>

#ifdef __EMSCRIPTEN__
constexpr const char* glsl_version = "#version 300 es\nprecision highp float;\n";
#else
constexpr const char* glsl_version = "#version 330 core\n";
#endif

// Stands for your own shader class. This one makes a chequered floor and a ring of boxes, with no vertex
// buffer.
struct Shader {
    GLuint id = glCreateProgram();

    Shader() {
        add(GL_VERTEX_SHADER, R"(
            uniform mat4 view, projection;
            out vec3 place;
            flat out int shape;
            void main() {
                // Bit n of these numbers is the x, y and z of the nth corner of a strip that covers a cube.
                vec3 corner = vec3((ivec3(0x287A, 0x02AF, 0x31E3) >> gl_VertexID) & 1);
                shape = gl_InstanceID;
                float turn = float(shape) * 0.785 - 0.39;
                vec3 foot = vec3(sin(turn) * 7.0 - 0.6, 0, -cos(turn) * 7.0 - 2.0);
                place = shape == 0 ? corner * vec3(40, 1, 40) - vec3(20, 1, 20)
                                   : foot + corner * vec3(1.2, 1.0 + float(shape % 3), 1.2);
                gl_Position = projection * view * vec4(place, 1);
            })");
        add(GL_FRAGMENT_SHADER, R"(
            in vec3 place;
            flat in int shape;
            out vec4 color;
            void main() {
                vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
                vec3 paint = 0.6 + 0.35 * cos(float(shape) + vec3(0, 2, 4));
                vec3 tile = vec3(0.45 + 0.35 * mod(floor(place.x) + floor(place.z), 2.0));
                color = vec4(shape == 0 ? tile : paint * (0.75 + dot(normal, vec3(0.1, 0.25, 0.15))), 1);
            })");
        glLinkProgram(id);
        glUseProgram(id);
    }
    void add(GLenum stage, const char* source) const {
        const GLuint shader = glCreateShader(stage);
        const char* const parts[] = {glsl_version, source};
        glShaderSource(shader, 2, parts, nullptr);
        glCompileShader(shader);
        glAttachShader(id, shader);
    }
    void setMat4(const char* name, const glm::mat4& value) const {
        glUniformMatrix4fv(glGetUniformLocation(id, name), 1, GL_FALSE, &value[0].x);
    }
};

int main() {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SAMPLES, 4);
    GLFWwindow* window = glfwCreateWindow(1280, 720, "camkit minimal", nullptr, nullptr);
    if (window == nullptr) {
        std::fputs("minimal: no display, or no OpenGL 3.3\n", stderr);
        return 1;
    }
    glfwMakeContextCurrent(window);
#ifdef WITH_GLAD
    gladLoadGL(glfwGetProcAddress);
#endif
    const Shader shader;
    GLuint no_vertices = 0;
    glGenVertexArrays(1, &no_vertices);
    glBindVertexArray(no_vertices);
    glEnable(GL_DEPTH_TEST);
    glClearColor(0.55F, 0.72F, 0.92F, 1);

    camkit::Camera camera({0, 1.7, 5}, {0, 1.7, 0});
    camkit::Navigator navigator;
    camkit::GlfwInput input(window);

    auto draw_frame = [&] {
        input.drive(camera, navigator);
        shader.setMat4("view", camera.view_matrix());
        shader.setMat4("projection", camera.projection_matrix());

        int width = 0;
        int height = 0;
        glfwGetFramebufferSize(window, &width, &height);
        glViewport(0, 0, width, height);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 14, 9);
    };

#ifdef __EMSCRIPTEN__
    // The browser owns the loop. This call does not return, so what the frame refers to stays alive.
    emscripten_set_main_loop_arg([](void* frame) { (*static_cast<decltype(draw_frame)*>(frame))(); },
                                 &draw_frame, 0, true);
#else
    glfwSwapInterval(1);
    while (glfwWindowShouldClose(window) == 0 && glfwGetKey(window, GLFW_KEY_ESCAPE) != GLFW_PRESS) {
        draw_frame();
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
#endif
    glfwTerminate();
}
