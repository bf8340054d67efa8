#include "real_window.hpp"

#include <thread>

namespace camkit::test {

TEST_CASE_FIXTURE(RealWindow, "adapter: each key holds its field") {
    struct Row {
        const char* key;
        double Input::*field;
        double value;
    };
    const Row rows[] = {{"w", &Input::forward, 1},     {"s", &Input::forward, -1},
                        {"d", &Input::right, 1},       {"a", &Input::right, -1},
                        {"e", &Input::up, 1},          {"q", &Input::up, -1},
                        {"Left", &Input::yaw_rate, 1}, {"Right", &Input::yaw_rate, -1},
                        {"Up", &Input::pitch_rate, 1}, {"Down", &Input::pitch_rate, -1},
                        {"c", &Input::roll_rate, 1},   {"z", &Input::roll_rate, -1}};
    GlfwInput input(window);
    for (const Row& row : rows) {
        user.key(row.key, true);
        CHECK(next(input).*row.field == row.value);
        user.key(row.key, false);
        CHECK(next(input).*row.field == 0);
    }
    for (const std::string key : {"Shift_L", "Shift_R", "x", "Control_L"}) {
        user.key(key.c_str(), true);
        const Input held = next(input);
        CHECK(held.fast == (key[0] == 'S'));
        CHECK(held.slow == (key == "x"));
        user.key(key.c_str(), false);
    }
}

TEST_CASE_FIXTURE(RealWindow, "adapter: keys and buttons can be rebound, unbound and blocked") {
    GlfwInput input(window);
    input.bindings.forward = GLFW_KEY_I;
    input.bindings.up = -1;
    input.bindings.pan_button = -1;
    input.bindings.look_button = GLFW_MOUSE_BUTTON_LEFT;
    user.key("w", true);
    user.key("e", true);
    user.button(Button::right, true);
    const Input old_keys = next(input);
    CHECK(old_keys.forward == 0);
    CHECK(old_keys.up == 0);
    CHECK(!is_captured());
    user.key("i", true);
    user.button(Button::left, true);
    CHECK(next(input).forward == 1);
    CHECK(is_captured());
    input.block_keyboard(true);
    CHECK(next(input).forward == 0);
}

TEST_CASE_FIXTURE(RealWindow,
                  "adapter: a right-drag looks, with the cursor hidden and then back in its place") {
    GlfwInput input(window);
    for (int drag = 0; drag < 3; ++drag) {
        user.move_to(900, 100 + drag);
        user.button(Button::right, true);
        CHECK(look_of(next(input)) == dvec2(0, 0));
        CHECK(is_captured());
        user.move_by(10, -4);
        CHECK(look_of(next(input)) == dvec2(10, -4));
        user.move_by(700, 0);  // past the window's edge
        const Input far_right = next(input);
        CHECK(far_right.look_x == 700);
        CHECK(far_right.cursor_x == 1610);

        user.move_by(3, 5);
        user.button(Button::right, false);
        CHECK(look_of(next(input)) == dvec2(3, 5));
        CHECK_FALSE(is_captured());
        CHECK(user.pointer() == glm::ivec2(900, 100 + drag));
        CHECK(look_of(next(input)) == dvec2(0, 0));
    }
}

TEST_CASE_FIXTURE(RealWindow, "adapter: a glide that is asked for after a wait starts gently") {
    Camera camera({0, 0, 5}, {0, 0, 0});
    FlyController fly;
    GlfwInput input(window);
    input.drive(camera, fly);
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    fly.glide_to({10, 0, 5}, {10, 0, 0});
    input.drive(camera, fly);
    CHECK(camera.position().x > 0);
    CHECK(camera.position().x < 0.05F);
}

TEST_CASE_FIXTURE(RealWindow,
                  "adapter: a middle-drag pans with the cursor showing, and plain motion does nothing") {
    GlfwInput input(window);
    next(input);
    user.move_to(400, 250);
    const Input plain = next(input);
    CHECK(plain.pan_x == 0);
    CHECK(plain.look_x == 0);
    CHECK(plain.cursor_x == 400);
    CHECK(plain.cursor_y == 250);
    user.button(Button::middle, true);
    next(input);
    user.move_to(430, 230);
    const Input panned = next(input);
    CHECK(panned.pan_x == 30);
    CHECK(panned.pan_y == -20);
    CHECK(panned.look_x == 0);
    CHECK(!is_captured());
    user.button(Button::middle, false);
    next(input);
    user.move_to(500, 300);
    CHECK(next(input).pan_x == 0);
}

TEST_CASE_FIXTURE(RealWindow, "adapter: losing focus stops the camera and frees the cursor") {
    Camera camera = on_each_backend();
    FlyController fly;
    GlfwInput input(window);
    user.key("a", true);
    user.button(Button::right, true);
    CHECK(fly.update(camera, next(input), frame_time));
    focus(nullptr);
    user.key("d", true);  // as a key's repeats do, this reaches the window under the pointer
    for (int frame = 0; frame < 60; ++frame) {
        CHECK_FALSE(fly.update(camera, next(input), frame_time));
        user.move_by(1, 0);
    }
    CHECK_FALSE(is_captured());
}

TEST_CASE_FIXTURE(RealWindow,
                  "adapter: while a UI has the mouse no drag starts, and its motion is not saved up") {
    GlfwInput input(window);
    input.block_mouse(true);
    user.button(Button::right, true);
    next(input);
    user.move_by(100, 0);
    user.wheel(2);
    const Input blocked = next(input);
    CHECK(blocked.look_x == 0);
    CHECK(blocked.scroll == 0);
    CHECK(!is_captured());

    input.block_mouse(false);
    for (int frame = 0; frame < 2; ++frame) {
        user.move_by(1, 0);
        const Input freed = next(input);
        CHECK(freed.look_x == 0);
        CHECK(freed.scroll == 0);
    }
}

TEST_CASE_FIXTURE(RealWindow, "adapter: a drag under way goes on when a UI wants the mouse") {
    GlfwInput input(window);
    user.button(Button::right, true);
    next(input);
    input.block_mouse(true);
    user.move_by(7, 0);
    CHECK(next(input).look_x == 7);
    input.release_cursor();
    CHECK_FALSE(is_captured());
}

TEST_CASE_FIXTURE(RealWindow, "adapter: always-captured mode looks with no button, while it has focus") {
    GlfwInput input(window);
    input.settings.always_captured = true;
    for (int visit = 0; visit < 2; ++visit) {
        focus(window);
        CHECK(look_of(next(input)) == dvec2(0, 0));
        user.move_by(12, 3);
        CHECK(look_of(next(input)) == dvec2(12, 3));
        focus(nullptr);
        next(input);
        CHECK_FALSE(is_captured());
        user.move_by(50, 50);
    }
}

TEST_CASE_FIXTURE(RealWindow, "adapter: two windows each get their own input") {
    GlfwInput first(window);
    GlfwInput second(open(1000));
    user.move_to(1200, 300);
    user.key("w", true);
    user.wheel(2);
    const Input idle = next(first);
    const Input used = next(second);
    CHECK(idle.forward == 0);
    CHECK(idle.scroll == 0);
    CHECK(used.forward == 1);
    CHECK(used.scroll == 2);
}

TEST_CASE_FIXTURE(RealWindow, "adapter: the app keeps its user pointer, callbacks and input modes") {
    int events = 0;
    static constexpr auto count = [](GLFWwindow* source, auto...) {
        ++*static_cast<int*>(glfwGetWindowUserPointer(source));
    };
    glfwSetWindowUserPointer(window, &events);
    glfwSetKeyCallback(window, count);
    glfwSetMouseButtonCallback(window, count);
    glfwSetScrollCallback(window, count);
    glfwSetInputMode(window, GLFW_CURSOR, GLFW_CURSOR_HIDDEN);

    GlfwInput input(window);
    user.key("w", true);
    user.wheel(1);
    for (const bool down : {true, false}) {
        user.button(Button::right, down);
        next(input);
    }
    CHECK(events == 4);
    CHECK(glfwGetInputMode(window, GLFW_CURSOR) == GLFW_CURSOR_HIDDEN);
    CHECK(glfwGetInputMode(window, GLFW_RAW_MOUSE_MOTION) == GLFW_FALSE);
    CHECK(glfwGetInputMode(window, GLFW_STICKY_KEYS) == GLFW_FALSE);
}

TEST_CASE_FIXTURE(RealWindow, "adapter: drive measures time and keeps the viewport in step") {
    Camera camera = on_each_backend();
    FlyController fly;
    GlfwInput input(window);
    user.key("w", true);
    deliver();
    CHECK(input.drive(camera, fly));
    CHECK(camera.lens().viewport() == dvec2(1000, 600));
    CHECK(camera.position().z == 0);
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    glfwSetTime(0);  // the app's clock is its own
    input.drive(camera, fly);
    CHECK(camera.position().z == -5 * 0.25);
    CHECK(input.frame_time() == 0.25);

    user.key("w", false);
    deliver();
    CHECK_FALSE(input.drive(camera, fly));
    glfwSetWindowSize(window, 640, 480);
    deliver();
    CHECK(input.drive(camera, fly));
    CHECK(camera.lens().viewport() == dvec2(640, 480));
}

TEST_CASE_FIXTURE(RealWindow, "adapter: a controller that comes back brings no old momentum") {
    Camera camera;
    FlyController fly;
    OrbitController orbit;
    fly.settings.half_life = 100;
    GlfwInput input(window);
    input.on_scroll(50);
    input.drive(camera, fly);
    CHECK(input.drive(camera, fly));
    input.drive(camera, orbit);
    CHECK_FALSE(input.drive(camera, fly));
}

TEST_CASE_FIXTURE(RealWindow, "adapter: it outlives glfwTerminate, even in mid-drag") {
    GlfwInput input(window);
    user.button(Button::right, true);
    next(input);
    REQUIRE(is_captured());
    glfwTerminate();  // any GLFW call from here on is an error, which fails the test
}

TEST_CASE("adapter: a null window is reported, and gives no input") {
    Reports reports;
    GlfwInput input(nullptr);
    CHECK(contains(reports.take(), "GlfwInput: the window is null"));
    Camera camera;
    FlyController fly;
    CHECK_FALSE(input.drive(camera, fly));
    CHECK(input.poll().scroll == 0);
}

TEST_CASE_FIXTURE(RealWindow, "adapter: one with no window is silent until another is assigned to it") {
    Reports reports;
    GlfwInput input;
    user.wheel(1);
    CHECK(next(input).scroll == 0);
    input.release_cursor();
    input = GlfwInput(window);
    user.wheel(2);
    CHECK(next(input).scroll == 2);
    CHECK(reports.take_count() == 0);
}

TEST_CASE_FIXTURE(RealWindow,
                  "adapter: a new adapter knows the keys that are held, and which are shortcuts") {
    for (const char* key : {"Control_L", "s"}) user.key(key, true);
    deliver();
    GlfwInput under_control(window);
    CHECK(next(under_control).forward == 0);
    user.key("Control_L", false);
    deliver();
    GlfwInput input(window);
    CHECK(next(input).forward == -1);
}

TEST_CASE_FIXTURE(RealWindow, "adapter: a new adapter keeps its first events while older adapters poll") {
    GlfwInput older(window);
    for (int frame = 0; frame < 3; ++frame) next(older);
    GlfwInput input(window);
    user.wheel(1);
    next(older);
    CHECK(input.poll().scroll == 1);
}

}  // namespace camkit::test
