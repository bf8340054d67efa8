#include <camera/glfw/input.hpp>

#include "../input/held.hpp"
#include "glfw.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

glm::dvec2 read_stick(float x, float y, double dead_zone) {
    return detail::stick_past_dead_zone(static_cast<double>(x), static_cast<double>(y), dead_zone);
}

// A trigger rests at -1. One that the pad lacks reads exactly 0, which would otherwise be half pressed.
double read_trigger(float axis, double dead_zone) {
    const double value = detail::clamped_or_zero(static_cast<double>(axis), 1);
    return value == 0 ? 0 : detail::past_dead_zone((value + 1) / 2, dead_zone);
}

}  // namespace

Input gamepad_input(const GLFWgamepadstate& state, double dead_zone) {
    const double zone = detail::clamped_or_default(dead_zone, 0, 0.95, GlfwInput::Settings().dead_zone);
    const glm::dvec2 move =
        read_stick(state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y], zone);
    const glm::dvec2 look =
        read_stick(state.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], state.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y], zone);
    const auto pressed = [&](int button) { return state.buttons[button] == GLFW_PRESS ? 1.0 : 0.0; };

    Input input;
    input.right = move.x;
    input.forward = -move.y;  // a stick's y is positive downward
    input.yaw_rate = -look.x;
    input.pitch_rate = -look.y;
    input.up = read_trigger(state.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER], zone) -
               read_trigger(state.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER], zone);
    input.roll_rate = pressed(GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER) - pressed(GLFW_GAMEPAD_BUTTON_LEFT_BUMPER);
    input.fast = pressed(GLFW_GAMEPAD_BUTTON_LEFT_THUMB) != 0;
    return input;
}

CAMKIT_NAMESPACE_END
