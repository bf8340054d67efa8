// What the manual's snippets take for granted.
#pragma once

#include <camera/camkit.hpp>
#include <camera/compat/learnopengl.hpp>
#include <camera/glfw/input.hpp>

#include <GLFW/glfw3.h>
#include <imgui.h>

#if __has_include(<SDL2/SDL.h>)
#include <SDL2/SDL.h>
#endif

#include <cstdio>

using namespace camkit::literals;

struct Shader {
    void setMat4(const char* name, const glm::mat4& value);
};

struct Film {
    int width, height;
    void clear();
    void add(int x, int y, const glm::dvec3& light);
};

glm::dvec3 radiance(const camkit::Ray& ray);
double random01();

extern GLFWwindow* window;
extern Shader shader;
extern Film film;
extern double seconds_since_last_frame;
extern camkit::Camera camera;
extern camkit::FlyController fly;
extern camkit::GlfwInput input;
