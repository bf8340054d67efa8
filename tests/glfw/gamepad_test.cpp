#include "real_window.hpp"

namespace camkit::test {
namespace {

GLFWgamepadstate pad(std::initializer_list<std::pair<int, float>> axes) {
    GLFWgamepadstate state{};
    state.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = state.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = -1;
    for (const auto& [axis, value] : axes) state.axes[axis] = value;
    return state;
}

bool moves_a_camera(const GLFWgamepadstate& state) {
    Camera camera;
    return FreeLookController().update(camera, gamepad_input(state), frame_time);
}

}  // namespace

TEST_CASE("gamepad: the left stick moves, the right stick looks, and the triggers rise and sink") {
    CHECK(gamepad_input(pad({{GLFW_GAMEPAD_AXIS_LEFT_Y, -1}})).forward == 1);
    CHECK(gamepad_input(pad({{GLFW_GAMEPAD_AXIS_LEFT_X, 1}})).right == 1);
    CHECK(gamepad_input(pad({{GLFW_GAMEPAD_AXIS_RIGHT_X, 1}})).yaw_rate == -1);
    CHECK(gamepad_input(pad({{GLFW_GAMEPAD_AXIS_RIGHT_Y, -1}})).pitch_rate == 1);
    CHECK(gamepad_input(pad({{GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, 1}})).up == 1);
    CHECK(gamepad_input(pad({{GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, 0.5F}}), 0).up == -0.75);

    GLFWgamepadstate pressed = pad({});
    pressed.buttons[GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER] = pressed.buttons[GLFW_GAMEPAD_BUTTON_LEFT_THUMB] =
        GLFW_PRESS;
    CHECK(gamepad_input(pressed).roll_rate == 1);
    CHECK(gamepad_input(pressed).fast);
}

TEST_CASE("gamepad: the dead zone is round, and the response rises from its edge") {
    const auto stick = [](float x, float y, double dead_zone) {
        const Input input =
            gamepad_input(pad({{GLFW_GAMEPAD_AXIS_LEFT_X, x}, {GLFW_GAMEPAD_AXIS_LEFT_Y, -y}}), dead_zone);
        return dvec2(input.right, input.forward);
    };
    CHECK(stick(0.14F, 0.14F, 0.2) == dvec2(0, 0));
    CHECK(gap(stick(0.15F, 0.2F, 0.2), dvec2(0.6, 0.8) * (0.25 - 0.2) / (0.9 - 0.2)) < 1e-7);
    CHECK(gap(stick(1, 1, 0.2), dvec2(std::sqrt(0.5))) < 1e-7);
    CHECK(stick(0.5F, 0, nan) == stick(0.5F, 0, 0.15));
    CHECK(stick(1, 0, 7) == dvec2(1, 0));
}

TEST_CASE("gamepad: resting off zero, missing axes, and the zeroed state of an unplugged pad move nothing") {
    const auto bad = static_cast<float>(nan);
    CHECK_FALSE(moves_a_camera(pad({{GLFW_GAMEPAD_AXIS_LEFT_X, 0.08F}, {GLFW_GAMEPAD_AXIS_RIGHT_Y, -0.1F}})));
    CHECK_FALSE(moves_a_camera(pad({{GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, 0}})));
    CHECK_FALSE(
        moves_a_camera(pad({{GLFW_GAMEPAD_AXIS_LEFT_Y, bad}, {GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, bad}})));
    CHECK_FALSE(moves_a_camera(GLFWgamepadstate{}));
    CHECK(moves_a_camera(pad({{GLFW_GAMEPAD_AXIS_LEFT_X, 0.2F}})));
}

}  // namespace camkit::test
