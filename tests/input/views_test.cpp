// How several views of one window share the mouse, the keys and the gamepads.
#include "../support/random.hpp"
#include "split_screen.hpp"

namespace camkit::test {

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
