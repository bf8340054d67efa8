/// @file
/// Keyboard, mouse and gamepad input from a GLFW window. This header includes no GLFW or OpenGL header.
#pragma once

#include <camera/input/window_input.hpp>

struct GLFWwindow;
struct GLFWgamepadstate;

CAMKIT_NAMESPACE_BEGIN

/// A WindowInput that receives the events of a GLFW window, and captures the cursor during a look. Use it on
/// the main thread, after `glfwPollEvents`. A window may have any number of adapters. The bindings take
/// `GLFW_KEY_*`, `GLFW_MOUSE_BUTTON_*` and `GLFW_MOD_*` values.
///
/// Your own callbacks keep working, whenever you install them: the adapter puts itself in front of them at
/// each poll, and passes on each event once. It leaves the window's user pointer and sticky modes alone. You
/// may destroy it after the window and after `glfwTerminate`.
///
/// If your code sets `GLFW_CURSOR_DISABLED`, mouse-look starts as soon as no button is held. If your code
/// frees the cursor, any look ends.
class GlfwInput : public WindowInput {
public:
    /// Makes an adapter with no window, for a global or a member. It gives no input and reports no error
    /// until you assign another adapter to it. The assignment also replaces its settings and bindings.
    GlfwInput() = default;
    /// Starts to receive the events of `window`. A null window is reported as an error, and gives no input.
    explicit GlfwInput(GLFWwindow* window);

private:
    void before_poll() override;
    void update_capture() override;

    GLFWwindow* window_ = nullptr;
};

/// Turns a gamepad's state into an Input, for a program that reads gamepads itself. See Gamepad and
/// WindowInput::Settings::dead_zone. Unlike an adapter, it does not learn where a worn stick rests.
Input gamepad_input(const GLFWgamepadstate& state, double dead_zone = 0.15);

CAMKIT_NAMESPACE_END
