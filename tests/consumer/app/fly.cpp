#include "fly.hpp"

#ifdef CAMKIT_WITH_GLFW
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#endif

void fly_ahead(camkit::Camera& camera) {
    camkit::FlyController fly;
#ifdef CAMKIT_WITH_GLFW
    glfwInit();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    camkit::GlfwInput input(glfwCreateWindow(320, 200, "app", nullptr, nullptr));
    input.on_scroll(2);
    input.drive(camera, fly);
    glfwTerminate();
#else
    camkit::Input input;
    input.scroll = 2;
    fly.update(camera, input, 0);
#endif
}
