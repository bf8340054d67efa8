// Regions, chords and several adapters on one window, with real events.
#include "real_window.hpp"

#include <thread>

namespace camkit::test {
namespace {

class TwoViews : public RealWindow {
public:
    TwoViews() {
        left.set_region(0, 0, 400, 600);
        right.set_region(400, 100, 600, 400);
    }

    // One frame, in which both views orbit and the right one uses `controller`.
    bool frame(Controller& controller) {
        deliver();
        left.drive(left_camera, orbit);
        const bool changed = right.drive(camera, controller);
        deliver();
        return changed;
    }
    void drag(Controller& controller, Button button, int x, int y) {
        user.button(button, true);
        frame(controller);
        user.move_by(x, y);
        frame(controller);
        user.button(button, false);
        frame(controller);
    }

    GlfwInput left{window};
    GlfwInput right{window};
    OrbitController orbit;
    Camera left_camera{{0, 0, 5}, {0, 0, 0}};
    Camera camera{{0, 0, 5}, {0, 0, 0}};
};

}  // namespace

TEST_CASE_FIXTURE(TwoViews,
                  "regions: only the view under the cursor reacts, and a drag stays where it began") {
    user.move_to(300, 200);
    user.key("w", true);
    user.wheel(2);
    const Input under = next(left);
    const Input other = next(right);
    CHECK(under.forward == 1);
    CHECK(under.scroll == 2);
    CHECK(other.forward == 0);
    CHECK(other.scroll == 0);

    user.button(Button::right, true);
    CHECK(next(left).dragging);
    next(right);
    user.move_by(200, 0);
    user.wheel(1);
    const Input idle = next(right);
    const Input looking = next(left);
    CHECK(looking.look_x == 200);
    CHECK(looking.forward == 1);
    CHECK(looking.scroll == 1);
    CHECK(idle.forward == 0);
    CHECK(idle.scroll == 0);
    CHECK(!idle.dragging);
    user.button(Button::right, false);
    CHECK_FALSE((next(left).dragging || is_captured()));

    right.clear_region();
    CHECK(next(right).cursor_x == 300);
}

TEST_CASE_FIXTURE(TwoViews,
                  "regions: pan, zoom to the cursor and the trackball are exact, also in other units") {
    for (const double scale : {1.0, 2.0, 0.25}) {
        camera = Camera({0, 0, 5}, {0, 0, 0});
        right.settings.keep_viewport = scale != 1;
        if (scale != 1) camera.lens().set_viewport(600 * scale, 400 * scale);
        TrackballController trackball;
        trackball.settings.zoom_to_cursor = true;
        user.move_to(500, 200);
        CHECK(frame(trackball) == (scale == 1));  // only the viewport can have changed
        CHECK(camera.lens().viewport() == dvec2(600, 400) * scale);
        CHECK_FALSE(frame(trackball));

        const dvec3 point = unproject(camera, 100 * scale, 100 * scale, 5);
        user.wheel(2);
        drag(trackball, Button::middle, 200, 100);
        CHECK(gap(project(camera, point).value(), dvec3(300 * scale, 200 * scale, 5 / 1.44)) < 1e-9);

        drag(trackball, Button::right, 100, 0);  // from the middle, by half the ball's radius
        CHECK(gap(camera.heading(), -30_deg) < 1e-9);
        FlyController fly;
        drag(fly, Button::right, 100, 0);
        CHECK(gap(camera.heading(), -40_deg) < 1e-9);
    }
    CHECK(gap(left_camera, Camera({0, 0, 5}, {0, 0, 0})) == 0);
}

TEST_CASE_FIXTURE(RealWindow, "chords: the defaults, viewer() and editor() each look and pan as they say") {
    struct Row {
        GlfwInput::Bindings bindings;
        std::vector<const char*> keys;
        Button button;
        double look, pan;
    };
    const auto viewer = GlfwInput::Bindings::viewer();
    const auto editor = GlfwInput::Bindings::editor();
    const Row rows[] = {{{}, {}, Button::left, 0, 0},
                        {{}, {"Shift_L"}, Button::right, 9, 0},
                        {viewer, {}, Button::left, 9, 0},
                        {viewer, {}, Button::right, 9, 0},
                        {viewer, {}, Button::middle, 0, 9},
                        {viewer, {"Shift_R"}, Button::left, 0, 9},
                        {editor, {}, Button::left, 0, 0},
                        {editor, {"Shift_L"}, Button::left, 0, 0},
                        {editor, {"Alt_L"}, Button::left, 9, 0},
                        {editor, {"Alt_L", "Shift_L"}, Button::left, 0, 9}};
    GlfwInput input(window);
    for (const Row& row : rows) {
        input.bindings = row.bindings;
        for (const char* key : row.keys) user.key(key, true);
        user.button(row.button, true);
        next(input);
        for (const char* key : row.keys) user.key(key, false);
        user.move_by(9, 0);
        const Input dragged = next(input);
        CHECK(dragged.look_x == row.look);
        CHECK(dragged.pan_x == row.pan);
        CHECK(next(input).dragging == (row.look + row.pan != 0));
        user.button(row.button, false);
        CHECK_FALSE(next(input).dragging);
    }
}

TEST_CASE_FIXTURE(RealWindow,
                  "shortcuts: Super+S never moves, and with keys_need_look nor do Ctrl+S and Ctrl+Z") {
    GlfwInput input(window);
    user.key("Super_L", true);
    user.key("s", true);
    CHECK(next(input).forward == 0);
    input.bindings.fast = GLFW_KEY_LEFT_SUPER;
    user.key("s", false);
    next(input);
    user.key("s", true);
    CHECK(next(input).forward == -1);
    user.key("Super_L", false);

    input.settings.keys_need_look = true;
    user.key("Control_L", true);
    user.key("z", true);
    const Input shortcut = next(input);
    CHECK(shortcut.forward == 0);
    CHECK(shortcut.roll_rate == 0);
    user.button(Button::right, true);
    CHECK(next(input).forward == -1);
}

TEST_CASE_FIXTURE(RealWindow,
                  "wheel: sideways scroll is a notch with Shift, as on macOS, and nothing without") {
    GlfwInput input(window);
    for (const bool shift : {false, true}) {
        user.key("Shift_L", shift);
        for (const bool down : {true, false}) user.button(Button::wheel_left, down);
        CHECK(next(input).scroll == (shift ? 1 : 0));
    }
}

TEST_CASE_FIXTURE(RealWindow,
                  "cursor: two adapters both follow one right-drag, and then give the cursor back") {
    GlfwInput first(window);
    GlfwInput second(window);
    user.button(Button::right, true);
    CHECK(next(first).dragging);
    CHECK(next(second).dragging);
    user.move_by(30, 0);
    user.button(Button::right, false);
    CHECK(next(first).look_x == 30);
    CHECK(next(second).look_x == 30);
    CHECK_FALSE(is_captured());
}

TEST_CASE_FIXTURE(RealWindow, "cursor: an adapter made anew gives back what the old one had captured") {
    for (const bool always : {false, true}) {
        for (const bool polls_before_release : {false, true}) {
            GlfwInput old(window);
            old.settings.always_captured = always;
            user.button(Button::right, !always);
            next(old);
            REQUIRE(is_captured());
            GlfwInput fresh(window);
            if (polls_before_release) next(fresh);
            user.button(Button::right, false);
            next(fresh);
            CHECK_FALSE(is_captured());
        }
    }
}

TEST_CASE_FIXTURE(
    RealWindow,
    "cursor: one that the app has disabled stays so, also on a window at a captured one's address") {
    for (int life = 0; life < 4; ++life) {
        glfwSetInputMode(window, GLFW_CURSOR, life % 2 == 0 ? GLFW_CURSOR_NORMAL : GLFW_CURSOR_DISABLED);
        GlfwInput input(window);
        for (const bool down : {false, true, false}) {
            user.button(Button::right, down);
            next(input);
            CHECK(is_captured() == (down || life % 2 == 1));
        }
        input.settings.always_captured = true;
        next(input);
        glfwDestroyWindow(window);
        window = open(0);
    }
}

TEST_CASE_FIXTURE(
    RealWindow,
    "stale input: the wheel does not count after release_cursor, nor for an adapter that was left out") {
    Camera camera;
    FlyController fly;
    GlfwInput input(window);
    input.drive(camera, fly);
    input.release_cursor();
    user.wheel(20);
    deliver();
    CHECK_FALSE(input.drive(camera, fly));

    GlfwInput other(window);
    user.wheel(20);
    CHECK(next(other).scroll + next(other).scroll + next(other).scroll == 20);
    CHECK(next(input).scroll == 0);
    user.wheel(1);
    CHECK(next(other).scroll == 1);
    CHECK(next(input).scroll == 1);
}

TEST_CASE_FIXTURE(RealWindow, "time: the first press of W after waiting for events makes no jump") {
    Camera camera;
    FlyController fly;
    GlfwInput input(window);
    input.drive(camera, fly);
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    user.key("w", true);
    deliver();
    CHECK(input.drive(camera, fly));
    CHECK(gap(camera.precise_position().z, -5.0 / 60) < 1e-12);
}

}  // namespace camkit::test
