// GLFW's cursor events can be late, missing or false. None of that may turn the camera or misplace a click.
#include "real_window.hpp"

namespace camkit::test {

TEST_CASE_FIXTURE(RealWindow,
                  "adapter: a first cursor event at 900 turns nothing, and the next at 910 one degree") {
    Camera camera = on_each_backend();
    FlyController fly;
    GlfwInput input(window);
    user.move_to(900, 200);
    user.button(Button::right, true);
    CHECK_FALSE(fly.update(camera, next(input), frame_time));
    user.move_by(10, 0);
    fly.update(camera, next(input), frame_time);
    CHECK(gap(camera.heading(), -1_deg) < 1e-12);
}

TEST_CASE_FIXTURE(RealWindow, "adapter: a flick straight after the capture counts in full") {
    GlfwInput input(window);
    user.button(Button::right, true);
    next(input);
    user.move_by(400, 0);
    CHECK(next(input).look_x == 400);
}

TEST_CASE_FIXTURE(RealWindow, "adapter: a window that moves just before the capture turns nothing") {
    GlfwInput input(window);
    next(input);
    SUBCASE("a drag") {
        user.button(Button::right, true);
        deliver();
    }
    SUBCASE("mouse-look") {
        input.settings.always_captured = true;
    }
    for (const int place : {400, 100}) {
        glfwSetWindowPos(window, place, place - 140);
        CHECK(look_of(input.poll()) == dvec2(0, 0));
        CHECK(look_of(next(input)) == dvec2(0, 0));
    }
    user.move_by(10, 0);
    CHECK(look_of(next(input)) == dvec2(10, 0));
}

TEST_CASE_FIXTURE(RealWindow, "adapter: a click and a scroll are at the cursor even if GLFW sent no event") {
    GlfwInput input(window);
    for (const bool scrolls : {false, true}) {
        // On X11, GLFW drops the event for the place to which it last moved the cursor.
        for (const bool down : {true, false}) user.button(Button::right, down), next(input);
        user.move_to(700, 400);
        next(input);
        user.move_to(300, 200);
        if (scrolls) user.wheel(1);
        for (const bool down : {!scrolls, false}) user.button(Button::left, down);
        CHECK(next(input).cursor_x == 300);
        if (!scrolls) CHECK(input.click().value().x == 300);
    }
}

// cocoa_window.m tracks the cursor only in the key window, but delivers clicks and scrolls to any window.
TEST_CASE_FIXTURE(RealWindow,
                  "adapter: as on macOS, a window with no focus gets clicks but no cursor events") {
    GlfwInput input(window);
    input.bindings = GlfwInput::Bindings::viewer();
    focus(nullptr);
    next(input);
    mask_cursor_events(true);
    user.move_to(700, 400);
    user.wheel(1);
    CHECK(next(input).cursor_x == 700);
    user.move_to(600, 500);
    next(input);

    user.focus(id());
    mask_cursor_events(false);
    user.button(Button::left, true);
    CHECK(look_of(next(input)) == dvec2(0, 0));
    user.button(Button::left, false);
    CHECK(look_of(next(input)) == dvec2(0, 0));
    CHECK(dvec2(input.click().value().x, input.click().value().y) == dvec2(600, 500));
}

TEST_CASE_FIXTURE(RealWindow, "adapter: a mouse that is mistaken for a finger is captured at the edge") {
    GlfwInput input(window);
    input.bindings = GlfwInput::Bindings::viewer();
    int step = 0;
    SUBCASE("of the window") {
        step = 25;
    }
    SUBCASE("of the monitor") {
        glfwSetWindowPos(window, -400, 0);
        step = -25;
    }
    next(input);
    user.move_by(25, 0);
    user.button(Button::left, true);
    next(input);
    CHECK_FALSE(is_captured());
    double total = 0;
    for (int i = 0; i < 100; ++i) {
        user.move_by(step, 0);
        total += next(input).look_x;
    }
    CHECK(total == 100 * step);
}

TEST_CASE_FIXTURE(RealWindow, "adapter: a pan that follows a look in the same frame is exact") {
    GlfwInput input(window);
    user.button(Button::right, true);
    next(input);
    user.move_by(20, 0);
    user.button(Button::right, false);
    user.move_by(1, 0);
    user.button(Button::middle, true);
    user.move_by(30, 0);
    const Input both = next(input);
    CHECK(dvec2(both.look_x, both.pan_x) == dvec2(20, 30));
    user.move_by(5, 0);
    CHECK(next(input).pan_x == 5);
    user.button(Button::middle, false);
    next(input);
    CHECK(next(input).cursor_x == 305);
}

}  // namespace camkit::test
