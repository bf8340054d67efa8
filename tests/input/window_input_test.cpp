// WindowInput's chords, clicks and events, given by hand. tests/adapters/ gives it real events.
#include "split_screen.hpp"

namespace camkit::test {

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

}  // namespace camkit::test
