// Programs that came with cursor code of their own, as every tutorial's does.
#include "imgui_app.hpp"

namespace camkit::test {
namespace {

// It disables the cursor at the start, frees it on Escape, and disables it again on a click.
class Tutorial : public RealWindow {
public:
    Tutorial() {
        glfwSetInputMode(window, GLFW_CURSOR, GLFW_CURSOR_DISABLED);
        SUBCASE("in callbacks") {
            glfwSetKeyCallback(window, [](GLFWwindow* source, int key, int, int action, int) {
                if (key == GLFW_KEY_ESCAPE && action == GLFW_PRESS) {
                    glfwSetInputMode(source, GLFW_CURSOR, GLFW_CURSOR_NORMAL);
                }
            });
            glfwSetMouseButtonCallback(window, [](GLFWwindow* source, int, int action, int) {
                if (action == GLFW_PRESS) glfwSetInputMode(source, GLFW_CURSOR, GLFW_CURSOR_DISABLED);
            });
        }
        SUBCASE("polled before the camera") {
            polls_before = true;
        }
        SUBCASE("polled after the camera") {
            polls_after = true;
        }
        input = GlfwInput(window);
    }

    // As in many tutorials, the events are read at the end of the frame.
    void frames() {
        for (int frame = 0; frame < 2; ++frame) {
            if (polls_before) process_input();
            input.drive(camera, fly);
            clicks += input.click() ? 1 : 0;
            if (polls_after) process_input();
            deliver();
        }
    }
    void move_by(int x, int y) { user.move_by(x, y), frames(); }

    Camera camera{{0, 0, 5}, {0, 0, 0}};
    FlyController fly;
    GlfwInput input;
    int clicks = 0;

private:
    void process_input() const {
        if (glfwGetKey(window, GLFW_KEY_ESCAPE) == GLFW_PRESS) set_cursor_by_app(false);
        if (glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS) set_cursor_by_app(true);
    }

    bool polls_before = false, polls_after = false;
};

}  // namespace

TEST_CASE_FIXTURE(Tutorial, "own cursor code: a tutorial's program works with only its camera replaced") {
    for (int round = 1; round <= 3; ++round) {
        input.settings.always_captured = round == 3;
        frames();
        for (int step = 0; step < 3; ++step) move_by(100, 0);
        CHECK(gap(camera.heading(), -30_deg * round) < 1e-9);

        for (const bool down : {true, false}) user.key("Escape", down), frames();
        move_by(150, 80);
        CHECK_FALSE(is_captured());
        for (const bool down : {true, false}) user.button(Button::left, down), frames();
        CHECK(is_captured());
        CHECK(gap(camera.heading(), -30_deg * round) < 1e-9);
        CHECK(gap(camera.pitch_angle(), 0_deg) < 1e-9);
    }
    CHECK(clicks == 0);
}

// Without raw motion, GLFW on X11 measures such a mouse from the window's middle, as GLFW 3.4 does on
// Windows.
TEST_CASE_FIXTURE(Tutorial,
                  "own cursor code: a mouse that reports absolute positions looks as any other does") {
    frames();
    for (int step = 1; step <= 10; ++step) user.move_to(300 + step, 200), frames();
    CHECK(gap(camera.heading(), -1_deg) < 1e-9);
    CHECK(gap(camera.pitch_angle(), 0_deg) < 1e-9);
}

TEST_CASE_FIXTURE(ImGuiApp,
                  "own cursor code: a Dear ImGui panel under the cursor does not prevent mouse-look") {
    move_to(150, 200);
    REQUIRE(is_button_hovered);
    set_cursor_by_app(true);
    settle();
    user.move_by(10, 0);
    CHECK(settle().look_x == 10);
    for (const bool down : {true, false}) button(Button::left, down);
    CHECK(presses == 0);
    set_cursor_by_app(false);
    click(150, 210);
    CHECK(presses == 1);
}

}  // namespace camkit::test
