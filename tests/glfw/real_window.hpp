// A real GLFW window at the top left of the X display, and a user in front of it.
#pragma once

#include "../support/desktop.hpp"
#include "../support/frames.hpp"
#include "../support/waiting.hpp"

#include <camera/glfw/input.hpp>

#include <GLFW/glfw3.h>

namespace camkit::test {

class RealWindow {
public:
    using Adapter = GlfwInput;
    static constexpr int right_button = GLFW_MOUSE_BUTTON_RIGHT;

    // Any GLFW error fails the test.
    RealWindow();
    ~RealWindow();
    RealWindow(const RealWindow&) = delete;
    RealWindow& operator=(const RealWindow&) = delete;

    // A focused window of 1000×600, so many pixels from the left of the screen.
    GLFWwindow* open(int left) const;
    void focus(GLFWwindow* which) const;
    // Hands GLFW every event so far, with no sleep.
    static void deliver();
    static void deliver_to(const GlfwInput& /*input*/) { deliver(); }
    // Waits until the X server has acted on GLFW's requests.
    static void sync();
    // One frame of an app.
    static Input next(GlfwInput& input);
    bool is_captured() const { return glfwGetInputMode(window, GLFW_CURSOR) == GLFW_CURSOR_DISABLED; }
    // Does what an app's own cursor code does.
    void set_cursor_by_app(bool captured) const {
        glfwSetInputMode(window, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    }
    Desktop::WindowId id() const;
    // The number of requests that GLFW has sent to the X server so far.
    static unsigned long request_count();
    // Keeps the X server from sending the window's motion, enter and leave events.
    void mask_cursor_events(bool masked) const;

    Desktop user;
    GLFWwindow* window = nullptr;
};

inline dvec2 look_of(const Input& input) {
    return {input.look_x, input.look_y};
}

}  // namespace camkit::test
