// One set of real events, for GLFW, SDL 2, SDL 3, Qt 5 and Qt 6. The cursor starts at (300, 200) in a window
// of 1000 x 600.
#include "app.hpp"

namespace camkit::test {

TEST_CASE_FIXTURE(App, "events: each tap moves, also between two frames") {
    for (int tap = 0; tap < 3; ++tap) {
        const double before = camera.precise_position().z;
        user.key("w", true);
        wait(0.05);
        user.key("w", false);
        settle();
        CHECK(camera.precise_position().z < before - 0.05);
    }
}

TEST_CASE_FIXTURE(App, "events: a drag turns in full, within one frame or over several") {
    drag(Button::right, 100, 0, 0.05);
    CHECK(gap(camera.heading(), -10_deg) < 1e-9);
    drag(Button::right, 10, -200, 0.5);
    CHECK(gap(camera.heading(), -11_deg) < 1e-9);
    CHECK(gap(camera.pitch_angle(), 20_deg) < 1e-9);
    CHECK(clicks.empty());
    CHECK(!is_captured());
}

TEST_CASE_FIXTURE(App,
                  "events: a look hides the cursor, goes past the screen's edge, and puts the cursor back") {
    user.button(Button::right, true);
    settle();
    CHECK(is_captured());
    for (int step = 0; step < 10; ++step) {
        user.move_by(-90, 0);
        deliver_to(input);
    }
    user.button(Button::right, false);
    settle();
    CHECK(gap(camera.heading(), 90_deg) < 1e-9);
    CHECK(!is_captured());
    CHECK(user.pointer() == glm::ivec2(300, 200));
    drag(Button::right, 100, 0, 0);
    CHECK(gap(camera.heading(), 80_deg) < 1e-9);
}

TEST_CASE_FIXTURE(App, "events: a click that slips turns nothing, and a glide goes on") {
    const Camera goal = camera.with_view({3, 0, 0}, {0, 0, 0});
    navigator.glide_to(goal, 1000);
    settle();
    user.button(Button::right, true);
    wait(0.2);
    user.move_by(2, 0);
    wait(0.02);
    user.button(Button::right, false);
    settle();
    CHECK(navigator.is_gliding());
    REQUIRE(clicks.size() == 1);
    CHECK(clicks[0].button == right_button);
    CHECK(clicks[0].x == 300);
    CHECK(clicks[0].y == 200);
}

TEST_CASE_FIXTURE(
    App, "events: Ctrl+S is the app's outside a look, and X slows a move whichever key comes first") {
    const auto press = [&](const char* first, const char* second) {
        user.key(first, true);
        user.key(second, true);
        deliver_to(input);
        const Input held = input.poll();
        user.key(first, false);
        user.key(second, false);
        settle();
        return held.forward * (held.slow ? 0.25 : 1);
    };
    CHECK(press("Control_L", "s") == 0);
    CHECK(camera.position().z == 5);
    CHECK(press("s", "Control_R") == -1);
    CHECK(press("x", "s") == -0.25);
    CHECK(press("s", "x") == -0.25);
    user.button(Button::right, true);
    CHECK(press("Control_L", "s") == -1);
}

TEST_CASE_FIXTURE(App, "events: a mouse that reports absolute positions looks as any other does") {
    user.button(Button::right, true);
    settle();
    for (int step = 1; step <= 10; ++step) {
        user.move_to(300 + 10 * step, 200);
        wait(0.02);
    }
    user.button(Button::right, false);
    settle();
    CHECK(gap(camera.heading(), -10_deg) < 0.5);
    CHECK(gap(camera.pitch_angle(), 0_deg) < 0.5);
}

TEST_CASE_FIXTURE(App, "events: a flick that begins like a place loses nothing") {
    user.button(Button::right, true);
    settle();
    for (const glm::ivec2& motion : {glm::ivec2(310, 200), {120, 70}, {30, 10}}) {
        user.move_by(motion.x, motion.y);
        wait(0.01);
    }
    user.button(Button::right, false);
    settle();
    CHECK(gap(camera.heading(), -46_deg) < 1e-9);
    CHECK(gap(camera.pitch_angle(), -28_deg) < 1e-9);
}

TEST_CASE_FIXTURE(App, "events: a trackball turns without rolling, and a pan and a zoom hold their point") {
    navigator.set_mode(Navigator::Mode::trackball);
    navigator.settings.zoom_to_cursor = true;
    input.bindings = Adapter::Bindings::viewer();
    user.move_to(350, 300);
    drag(Button::left, 300, 0, 0.3);
    CHECK(gap(camera.heading(), -60_deg) < 1e-6);
    CHECK(gap(camera.roll_angle(), 0_deg) < 1e-6);

    user.move_to(300, 200);
    const dvec3 point = unproject(camera, 300, 200, 5);
    user.wheel(2);
    settle();
    user.key("Shift_L", true);
    drag(Button::left, 100, 50, 0.05);
    CHECK(gap(project(camera, point).value(), {400, 250, 5 / 1.44}) < 1e-9);
}

TEST_CASE_FIXTURE(App, "events: with scroll_pans the picture moves as a page does, and Ctrl zooms") {
    navigator.set_mode(Navigator::Mode::orbit);
    input.settings.scroll_pans = true;
    user.wheel(2);
    for (const bool down : {true, false}) user.button(Button::wheel_left, down);
    settle();
    CHECK(gap(project(camera, {0, 0, 0}).value(), {510, 320, 5}) < 1e-9);
    user.key("Control_L", true);
    user.wheel(1);
    settle();
    CHECK(gap(camera.focus_distance(), 5 / 1.2) < 1e-9);
}

TEST_CASE_FIXTURE(App, "events: the zoom chord acts as the wheel") {
    navigator.set_mode(Navigator::Mode::orbit);
    input.bindings.look_button = {};
    input.bindings.zoom = {right_button};
    drag(Button::right, 0, -80, 0.05);
    CHECK(gap(camera.focus_distance(), 5 / 1.44) < 1e-9);
}

TEST_CASE_FIXTURE(App, "events: a menu gets a free cursor, and nothing that is done in it counts later") {
    input.settings.always_captured = true;
    settle();
    CHECK(is_captured());
    input.settings.enabled = false;
    settle();
    CHECK_FALSE(is_captured());
    user.key("w", true);
    drag(Button::right, 100, 0, 0.05);
    user.key("w", false);
    user.wheel(3);
    deliver_to(input);
    input.settings.enabled = true;
    settle();
    CHECK(is_captured());
    CHECK(gap(camera, Camera({0, 0, 5}, {0, 0, 0})) == 0);
    CHECK(clicks.empty());
}

TEST_CASE_FIXTURE(App, "events: a capture from outside the window turns nothing") {
    user.move_to(1300, 700);
    settle();
    input.settings.always_captured = true;
    for (int frame = 0; frame < 2; ++frame) settle();
    user.move_by(10, 0);
    settle();
    CHECK(gap(camera.heading(), -1_deg) < 1e-9);
    CHECK(gap(camera.pitch_angle(), 0_deg) < 1e-9);
}

TEST_CASE_FIXTURE(App, "events: a drag that leaves the window before the next frame turns in full") {
    user.move_to(950, 200);
    user.button(Button::right, true);
    user.move_by(100, 0);
    settle();
    user.move_by(50, 0);
    user.button(Button::right, false);
    settle();
    CHECK(gap(camera.heading(), -15_deg) < 1e-9);
    CHECK(gap(camera.pitch_angle(), 0_deg) < 1e-9);
}

TEST_CASE_FIXTURE(App, "events: a release frees the cursor of a view that is no longer driven") {
    user.button(Button::right, true);
    settle();
    REQUIRE(is_captured());
    user.button(Button::right, false);
    deliver_to(input);
    CHECK_FALSE(is_captured());
}

TEST_CASE_FIXTURE(App, "events: losing the focus frees the cursor and stops the camera") {
    user.key("a", true);
    user.button(Button::right, true);
    settle();
    user.focus(0);
    CHECK(eventually([&] { return settle(), !is_captured(); }));
    moving_frames = 0;
    user.move_by(20, 0);
    settle();
    CHECK(moving_frames == 0);
}

TEST_CASE_FIXTURE(App, "events: a move of the window under a resting cursor is no part of a drag") {
    for (const int move : {1, 2}) {
        user.move_window(id(), -300 * move, -100 * move);
        if (move == 1) settle();  // the second is in the frame of the press
        drag(Button::right, 30, 0, 0.05);
        CHECK(gap(camera.heading(), -3_deg * move) < 1e-9);
        CHECK(gap(camera.pitch_angle(), 0_deg) < 1e-9);
    }
}

TEST_CASE_FIXTURE(App, "events: a window that is placed at start-up turns nothing") {
    user.move_window(id(), 120, 80);
    input.settings.always_captured = true;
    input.drive(camera, navigator);
    for (int frame = 0; frame < 2; ++frame) settle();
    CHECK(gap(camera, Camera({0, 0, 5}, {0, 0, 0})) == 0);
}

TEST_CASE_FIXTURE(App, "events: a key that comes up in a dialog is let go") {
    user.key("w", true);
    settle();
    user.focus(0);
    user.move_to(1500, 700);
    user.key("w", false);
    for (int step = 0; step < 6; ++step) {  // Qt takes a shorter absence for no loss of focus
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        deliver_to(input);
    }
    user.focus(id());
    user.move_to(300, 200);
    CHECK(eventually([&] { return moving_frames = 0, settle(), moving_frames == 0; }));
}

TEST_CASE_FIXTURE(App, "events: without capture_cursor a look works with the cursor free") {
    input.settings.capture_cursor = false;
    user.button(Button::right, true);
    settle();
    user.move_by(100, 0);
    settle();
    CHECK_FALSE(is_captured());
    CHECK(gap(camera.heading(), -10_deg) < 1e-9);
}

TEST_CASE_FIXTURE(App, "events: a cursor that has left the window is not at its edge") {
    user.move_to(999, 300);
    settle();
    user.move_to(1400, 300);
    settle();
    const double x = input.poll().cursor_x;
    CHECK(std::abs(x - 500) > 500);
}

TEST_CASE_FIXTURE(App, "events: a click while a key is held is a click") {
    input.bindings = Adapter::Bindings::viewer();
    for (const char* key : {"w", "Left"}) {
        user.key(key, true);
        user.button(Button::left, true);
        settle();
        user.button(Button::left, false);
        settle();
        user.key(key, false);
    }
    CHECK(clicks.size() == 2);
}

}  // namespace camkit::test
