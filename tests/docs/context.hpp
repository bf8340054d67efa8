// What the manual's snippets take for granted.
#pragma once

#include <camera/camkit.hpp>
#include <camera/compat/learnopengl.hpp>
#include <camera/glfw/imgui.hpp>

#include <GLFW/glfw3.h>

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
std::optional<glm::dvec3> first_hit(const camkit::Ray& ray);
glm::dvec3 apply_gravity_and_walls(const glm::dvec3& eye);

extern GLFWwindow* window;
extern Shader shader;
extern Film film;
extern double dt, owed;
extern ImTextureID scene_texture;
extern camkit::Box scene_box;
extern camkit::Camera camera;
extern camkit::FlyController fly;
extern camkit::GlfwInput input;
