// WindowInput's rules, with events given by hand. tests/adapters/ gives it real ones.
#include "../support/random.hpp"
#include "../support/timed_input.hpp"

namespace camkit::test {
namespace {

constexpr int left_button = 0;
constexpr int right_button = 1;
constexpr int middle_button = 2;

// The two halves of a 1000 x 600 window.
struct SplitScreen {
    SplitScreen() {
        left.set_region(0, 0, 500, 600);
        right.set_region(500, 0, 500, 600);
        cursor(200, 300);
    }
    void cursor(double x, double y) {
        for (WindowInput* view : {&left, &right}) view->on_cursor(x, y);
    }
    void button(int which, bool is_down, int modifiers = 0) {
        for (WindowInput* view : {&left, &right}) view->on_button(which, is_down, modifiers);
    }
    void key(int which, bool is_down) {
        for (WindowInput* view : {&left, &right}) view->on_key(which, is_down);
    }
    void scroll(double notches) {
        left.time = right.time += 0.2;  // a pause, so that it is a new scroll
        for (WindowInput* view : {&left, &right}) view->on_scroll(notches);
    }
    void frame() {
        for_left = left.poll();
        for_right = right.poll();
    }

    TimedInput left;
    TimedInput right = left;
    Input for_left, for_right;
};

}  // namespace

TEST_CASE_FIXTURE(SplitScreen, "views: keys, gamepad and wheel go to the view under the cursor") {
    Gamepad pad;
    pad.right_bumper = true;
    left.on_gamepad(pad);
    right.on_gamepad(pad);
    key('W', true);
    for (const double x : {499.5, 500.0, 1000.0}) {
        cursor(x, 300);
        scroll(2);
        frame();
        const auto heard = [](const Input& input) {
            return dvec3(input.forward, input.roll_rate, input.scroll);
        };
        CHECK(heard(for_left) == (x < 500 ? dvec3(1, 1, 2) : dvec3(0.0)));
        CHECK(heard(for_right) == (x == 500 ? dvec3(1, 1, 2) : dvec3(0.0)));
        CHECK(for_right.cursor_x == x - 500);
    }
}

TEST_CASE_FIXTURE(SplitScreen, "views: with a pad each, both move wherever the cursor is") {
    left.settings.gamepad = 0;
    right.settings.gamepad = 1;
    right.settings.invert_stick_y = true;
    for (const double push : {0.0, -1.0}) {
        left.on_gamepad(Gamepad{0, 0, push, 0, push});
        right.on_gamepad(Gamepad{1, push, 0, 0, push});
        cursor(700, 300);
        frame();
    }
    CHECK(for_left.forward == 1);
    CHECK(for_left.right == 0);
    CHECK(for_left.pitch_rate == 1);
    CHECK(for_right.forward == 0);
    CHECK(for_right.right == -1);
    CHECK(for_right.pitch_rate == -1);
}

TEST_CASE_FIXTURE(SplitScreen, "views: a drag, with its keys and wheel, stays with the view where it began") {
    for (const int which : {right_button, middle_button}) {
        cursor(200, 300);
        button(which, true);
        frame();
        CHECK(for_left.dragging);
        CHECK(!for_right.dragging);
        CHECK(left.wants_capture() == (which == right_button));
        cursor(700, 300);
        key('W', true);
        scroll(1);
        button(right_button + middle_button - which, true);
        frame();
        CHECK(for_left.look_x + for_left.pan_x == 500);
        CHECK(for_left.forward == 1);
        CHECK(for_left.scroll == 1);
        CHECK(for_right.forward == 0);
        CHECK(for_right.scroll == 0);
        CHECK(!for_right.dragging);
        button(right_button, false);
        button(middle_button, false);
        frame();
        CHECK_FALSE((for_left.dragging || left.wants_capture()));
    }
}

TEST_CASE_FIXTURE(SplitScreen, "views: a release frees the mouse from a view that is no longer polled") {
    button(right_button, true);
    frame();
    button(right_button, false);
    CHECK_FALSE(left.wants_capture());
    cursor(700, 300);
    button(right_button, true);
    CHECK(right.poll().dragging);
}

TEST_CASE_FIXTURE(SplitScreen, "views: a bad region is refused, and a collapsed one silently takes nothing") {
    Reports reports;
    for (const glm::dvec4& bad :
         {glm::dvec4(0, 0, -1, 9), {nan, 0, 9, 9}, {0, 0, 9, infinity}, {0, 1e9, 9, 9}}) {
        CHECK_FALSE(left.set_region(bad.x, bad.y, bad.z, bad.w));
        CHECK(contains(reports.take(), "set_region: the region is"));
    }
    button(right_button, true);
    CHECK(left.poll().dragging);

    CHECK(left.set_region(200, 300, 0, 600));
    key('W', true);
    scroll(1);
    Camera camera;
    FlyController fly;
    CHECK_FALSE((left.drive(camera, fly) || left.wants_capture()));
    left.clear_region();
    left.on_resize(0, 0);  // a minimised window
    left.poll(camera);
    CHECK(camera == Camera());
    CHECK(reports.take_count() == 0);
}

TEST_CASE_FIXTURE(SplitScreen,
                  "views: after any sequence one view drags at most, and letting go frees the cursor") {
    Random random;
    int looks = 0;
    for (int sequence = 0; sequence < 300; ++sequence) {
        for (int step = 0; step < 20; ++step) {
            WindowInput& view = random.below(2) == 0 ? left : right;
            const std::size_t event = random.below(13);
            if (event < 4) button(static_cast<int>(random.below(3)), random.below(3) != 0);
            if (event == 4) view.settings.enabled = random.below(4) != 0;
            if (event == 5) view.block_mouse(random.below(3) == 0);
            if (event == 6) view.release_cursor();
            if (event == 7) view.settings.always_captured = random.below(4) == 0;
            if (event == 8) view.set_region(random.between(0, 500), 0, random.below(4) == 0 ? 0 : 500, 600);
            if (event > 8) {
                const double x = random.between(-100, 1100);
                cursor(x, random.between(0, 600));
            }
            if (random.below(3) == 0) continue;
            frame();
            CHECK_FALSE((left.wants_capture() && right.wants_capture()));
            looks += left.wants_capture() || right.wants_capture() ? 1 : 0;
        }
        for (const int which : {left_button, right_button, middle_button}) button(which, false);
        left.settings.always_captured = right.settings.always_captured = false;
        frame();
        CHECK_FALSE(
            (left.wants_capture() || right.wants_capture() || for_left.dragging || for_right.dragging));
    }
    CHECK(looks > 200);
}

TEST_CASE_FIXTURE(SplitScreen, "chords: the one with the most modifiers wins, and its drag outlasts them") {
    left.bindings.look_button = {left_button, Chord::alt};
    left.bindings.pan_button = {left_button, Chord::alt | Chord::shift};
    left.bindings.zoom = {left_button, Chord::control};
    for (const auto& [modifiers, expected] : {std::pair(0, dvec3(0.0)),
                                              {Chord::shift, dvec3(0.0)},
                                              {Chord::alt, {-80, 0, 0}},
                                              {Chord::alt | Chord::control, {-80, 0, 0}},
                                              {Chord::alt | Chord::shift, {0, -80, 0}},
                                              {Chord::control, {0, 0, 2}}}) {
        cursor(200, 300);
        button(left_button, true, modifiers);
        frame();
        cursor(200, 220);
        button(left_button, false);
        frame();
        CHECK(dvec3(for_left.look_y, for_left.pan_y, for_left.scroll) == expected);
    }
}

TEST_CASE_FIXTURE(SplitScreen,
                  "clicks: one is where it was pressed, in the viewport's units, and is given once") {
    Camera camera;
    camera.lens().set_viewport(1000, 1200);
    right.settings.keep_viewport = true;
    cursor(600, 100);
    button(right_button, true);
    cursor(602, 101);
    CHECK(right.poll(camera).look_x == 0);
    CHECK(!right.click());
    button(right_button, false);
    CHECK(right.poll(camera).look_x == 0);
    const WindowInput::Click click = right.click().value();
    CHECK(click.button == right_button);
    CHECK(click.x == 200);
    CHECK(click.y == 200);
    frame();
    CHECK_FALSE((left.click() || right.click()));
}

TEST_CASE_FIXTURE(SplitScreen,
                  "clicks: a press that flew, zoomed, went away and came back, or was blocked is none") {
    button(right_button, true);
    SUBCASE("flew") {
        key('W', true);
    }
    SUBCASE("zoomed") {
        scroll(1);
    }
    SUBCASE("came back") {
        cursor(210, 300);
        cursor(200, 300);
    }
    SUBCASE("blocked") {
        left.block_mouse(true);
    }
    frame();
    button(right_button, false);
    frame();
    CHECK_FALSE(left.click());
}

TEST_CASE_FIXTURE(SplitScreen, "shortcuts: a key pressed with Ctrl stays the app's after Ctrl comes up") {
    key(keys::control, true);
    key('S', true);
    key(keys::control, false);
    CHECK(left.poll().forward == 0);
    key('S', true);  // a repeat
    CHECK(left.poll().forward == 0);
    key('S', false);
    key('S', true);
    CHECK(left.poll().forward == -1);

    left.bindings.down = keys::control;  // to crouch
    key(keys::control, true);
    key('D', true);
    const Input crouching = left.poll();
    CHECK(crouching.up == -1);
    CHECK(crouching.right == 1);
}

TEST_CASE_FIXTURE(SplitScreen, "events: those that are not finite are ignored, and a flood loses nothing") {
    button(right_button, true);
    for (const double poison : poisons) {
        cursor(poison, 0);
        left.on_motion(0, poison);
        scroll(poison);
    }
    button(99, true);
    for (int event = 0; event < 5000; ++event) left.on_motion(1, 0);
    const Input input = left.poll();
    CHECK(input.look_x == 5000);
    CHECK(input.look_y == 0);
    CHECK(input.scroll == 0);
}

TEST_CASE_TEMPLATE(
    "drive: a glide that is asked for in the frame of a switch still runs, and an old one ends", C,
    ALL_CONTROLLERS) {
    WindowInput input;
    Camera camera;
    const Camera goal({3, 2, 1}, {0, 0, -5});
    FlyController other;
    C controller;
    input.drive(camera, other);
    controller.glide_to(goal, 0);
    CHECK(input.drive(camera, controller));
    CHECK(camera == goal);

    controller.glide_to(Camera(), 1000);
    input.drive(camera, controller);
    CHECK_FALSE((input.drive(camera, other) || input.drive(camera, controller) || controller.is_gliding()));
}

TEST_CASE("events: named keys count, a captured mouse looks, and losing the focus lets go of all") {
    WindowInput input;
    for (const int key : {keys::shift, keys::left}) input.on_key(key, true);
    input.on_button(right_button, true);
    input.poll();
    CHECK(input.wants_capture());
    input.on_motion(5000, 0);
    const Input held = input.poll();
    CHECK(held.fast);
    CHECK(held.yaw_rate == 1);
    CHECK(held.look_x == 5000);
    input.on_focus(false);
    const Input idle = input.poll();
    CHECK(!idle.fast);
    CHECK(idle.yaw_rate == 0);
    CHECK(!idle.dragging);
    CHECK(!input.wants_capture());
}

TEST_CASE_FIXTURE(TimedInput,
                  "keys: slow and fast work whichever key goes down first, also when they are Ctrl") {
    for (const int key : {bindings.slow, keys::control, keys::alt, keys::super}) {
        for (const bool is_fast : {false, true}) {
            for (const bool comes_first : {true, false}) {
                TimedInput input;
                (is_fast ? input.bindings.fast : input.bindings.slow) = key;
                if (is_fast && key == 'X') input.bindings.slow = -1;
                FlyController fly;
                fly.settings.fast_factor = 1.3;
                input.on_key(comes_first ? key : 'W', true);
                input.on_key(comes_first ? 'W' : key, true);
                Camera camera;
                fly.update(camera, input.poll(), 0.2);
                CHECK(gap(camera.precise_position().z, is_fast ? -1.3 : -0.25) < 1e-12);
            }
        }
    }
}

TEST_CASE_FIXTURE(TimedInput,
                  "keys: the modifiers of a key press stand for modifier keys that send no events") {
    on_key('W', true, Chord::shift);
    CHECK(poll().fast);
    CHECK(poll().fast);
    on_key('W', true, 0);  // This is a repeat after Shift has come up.
    CHECK_FALSE(poll().fast);
    on_key('W', true, Chord::shift);
    on_key('W', false);
    poll();
    CHECK_FALSE(poll().fast);

    on_key(keys::shift, true);
    on_key('W', true, Chord::shift);
    on_key(keys::shift, false);
    poll();
    CHECK_FALSE(poll().fast);
}

TEST_CASE_FIXTURE(SplitScreen,
                  "views: the keys stop counting for a region when the cursor leaves the window") {
    key('W', true);
    CHECK(left.poll().forward == 1);
    left.on_cursor_gone();
    CHECK(left.poll().forward == 0);
}

TEST_CASE_FIXTURE(SplitScreen, "views: release_cursor frees the cursor unless another view holds it") {
    left.settings.always_captured = right.settings.always_captured = true;
    cursor(700, 300);
    frame();
    REQUIRE(right.wants_capture());
    CHECK_FALSE(left.wants_capture());
    left.release_cursor();
    frame();
    CHECK(right.wants_capture());

    right.release_cursor();
    cursor(200, 300);
    frame();
    CHECK_FALSE((left.wants_capture() || right.wants_capture()));
    button(left_button, true);
    frame();
    CHECK(left.wants_capture());
}

TEST_CASE_FIXTURE(SplitScreen,
                  "views: the first mouse-look does not wait, and its clicks are in the view's middle") {
    Camera camera;
    camera.lens().set_viewport(1000, 1200);
    right.settings.always_captured = right.settings.keep_viewport = true;
    frame();
    REQUIRE(right.wants_capture());
    button(left_button, true);
    right.on_motion(90, 0);
    button(left_button, false);
    const Input input = right.poll(camera);
    CHECK(dvec3(input.cursor_x, input.cursor_y, input.look_x) == dvec3(500, 600, 90));
    CHECK(dvec2(right.click().value().x, right.click().value().y) == dvec2(500, 600));
}

}  // namespace camkit::test
