#include "gamepad.hpp"

#include "glfw.hpp"

#include <string_view>

CAMKIT_NAMESPACE_BEGIN
namespace {

Gamepad gamepad_of(const GLFWgamepadstate& state, int id) {
    const auto axis = [&](int which) { return static_cast<double>(state.axes[which]); };
    // A trigger rests at -1. One that the pad lacks reads exactly 0, which would otherwise be half pressed.
    const auto trigger = [&](int which) { return axis(which) == 0 ? 0 : (axis(which) + 1) / 2; };
    const auto is_pressed = [&](int button) { return state.buttons[button] == GLFW_PRESS; };
    return {id,
            axis(GLFW_GAMEPAD_AXIS_LEFT_X),
            axis(GLFW_GAMEPAD_AXIS_LEFT_Y),
            axis(GLFW_GAMEPAD_AXIS_RIGHT_X),
            axis(GLFW_GAMEPAD_AXIS_RIGHT_Y),
            trigger(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER),
            trigger(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER),
            is_pressed(GLFW_GAMEPAD_BUTTON_LEFT_BUMPER),
            is_pressed(GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER),
            is_pressed(GLFW_GAMEPAD_BUTTON_LEFT_THUMB)};
}

// Another pad may take a slot between two polls. GLFW can tell only its model apart.
[[maybe_unused]] int id_in_slot(int joystick) {
    const char* const model = glfwGetJoystickGUID(joystick);
    return joystick +
           16 * static_cast<int>(std::hash<std::string_view>()(model != nullptr ? model : "") % 1000000);
}

}  // namespace

detail::Gamepads detail::read_gamepads() {
    Gamepads pads;
    if constexpr (!is_in_browser) {
        GLFWgamepadstate state{};
        for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
            if (glfwGetGamepadState(joystick, &state) == GLFW_TRUE) {
                pads[static_cast<std::size_t>(joystick)] = gamepad_of(state, id_in_slot(joystick));
            }
        }
    }
    return pads;
}

Input gamepad_input(const GLFWgamepadstate& state, double dead_zone) {
    return detail::held_on(gamepad_of(state, 0), dead_zone);
}

CAMKIT_NAMESPACE_END
