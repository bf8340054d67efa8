/// @file
/// Keyboard, mouse and gamepad from a GLFW window. It includes no GLFW or OpenGL header.
#pragma once

#include <camera/input/window_input.hpp>

struct GLFWwindow;
struct GLFWgamepadstate;

CAMKIT_NAMESPACE_BEGIN

/// A WindowInput that hears a GLFW window, and captures its cursor for a look. Use it on the main thread,
/// after `glfwPollEvents`. A window may have any number. Bindings take `GLFW_KEY_*`, `GLFW_MOUSE_BUTTON_*`
/// and `GLFW_MOD_*`.
///
/// At each poll it puts itself in front of the window's key, button, cursor, scroll and position callbacks,
/// and passes each event on to them once. The user pointer and the sticky modes are untouched. It may be
/// destroyed after the window and `glfwTerminate`.
class GlfwInput : public WindowInput {
public:
    /// Starts to listen to `window`. A null window is reported, and gives no input.
    explicit GlfwInput(GLFWwindow* window);

private:
    void before_poll() override;
    void update_capture() override;

    GLFWwindow* window_;
};

/// A gamepad's state as input, for a program that reads pads itself; see Gamepad and
/// WindowInput::Settings::dead_zone. It has no memory of where the pad rests.
Input gamepad_input(const GLFWgamepadstate& state, double dead_zone = 0.15);

CAMKIT_NAMESPACE_END
