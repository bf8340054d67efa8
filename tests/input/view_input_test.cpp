// The window-neutral half of the adapter, with no window.
#include "../support/frames.hpp"
#include "../support/random.hpp"

#ifndef CAMKIT_TEST_SINGLE_HEADER
#include <camera/detail/view_input.hpp>
#endif

namespace camkit::test {
namespace {

using detail::Drag;

constexpr unsigned left_button = 1;
constexpr unsigned right_button = 2;
constexpr unsigned middle_button = 4;

// The two halves of a 1000 x 600 window.
struct SplitScreen {
    SplitScreen() {
        left.set_region("set_region", 0, 0, 500, 600);
        right.set_region("set_region", 500, 0, 500, 600);
        devices.cursor = {200, 300};
        devices.has_focus = true;
        mouse.longest_first_motion = 250;
    }

    void frame() {
        for_left = left.read(devices, rules, mouse);
        for_right = right.read(devices, rules, mouse);
    }

    detail::ViewRules rules{{{{Drag::look, 1, 0}, {Drag::look, 0, 4}, {Drag::pan, 2, 0}, {Drag::pan, 0, 5}}}};
    detail::Devices devices;
    detail::SharedMouse mouse;
    detail::ViewInput left, right;
    Input for_left, for_right;
};

}  // namespace

TEST_CASE_FIXTURE(SplitScreen, "views: keys, gamepad and wheel go to the view under the cursor") {
    devices.keys.forward = devices.gamepad.right = 1;
    for (const double x : {499.5, 500.0, 1000.0}) {
        devices.cursor.x = x;
        devices.wheel_total += 2;
        frame();
        CHECK(for_left.forward + for_left.right + for_left.scroll == (x < 500 ? 4 : 0));
        CHECK(for_right.forward + for_right.right + for_right.scroll == (x == 500 ? 4 : 0));
        CHECK(for_right.cursor_x == x - 500);
    }
}

TEST_CASE_FIXTURE(SplitScreen, "views: a drag, with its keys and wheel, stays with the view where it began") {
    for (const unsigned button : {right_button, middle_button}) {
        devices.cursor.x = 200;
        devices.buttons = button;
        frame();
        CHECK((for_left.dragging && !for_right.dragging && mouse.is_captured == (button == right_button)));
        devices.cursor.x = 700;
        devices.keys.forward = 1;
        devices.wheel_total += 1;
        devices.buttons = right_button | middle_button;
        frame();
        CHECK((for_left.look_x + for_left.pan_x == 500 && for_left.forward == 1 && for_left.scroll == 1));
        CHECK((for_right.forward == 0 && for_right.scroll == 0 && !for_right.dragging));
        devices.buttons = 0;
        frame();
        CHECK_FALSE((for_left.dragging || mouse.is_captured));
    }
}

TEST_CASE_FIXTURE(
    SplitScreen,
    "views: one that is left out in mid-look loses the cursor, and comes back with nothing stale") {
    devices.buttons = right_button;
    frame();
    devices.cursor.x += 90;
    devices.wheel_total += 20;
    for (int frame = 0; frame < 3; ++frame) {
        right.read(devices, rules, mouse);
        CHECK(mouse.is_captured == (frame < 2));
    }
    devices.buttons = 0;
    frame();
    CHECK((for_left.look_x == 0 && for_left.scroll == 0 && !for_left.dragging));
}

TEST_CASE_FIXTURE(SplitScreen, "views: the chord with the most modifiers wins, and its drag outlasts them") {
    for (const auto& [modifiers, drag] :
         {std::pair(0, Drag::none), {1, Drag::none}, {4, Drag::look}, {6, Drag::look}, {5, Drag::pan}}) {
        devices.modifiers = modifiers;
        devices.buttons = left_button;
        frame();
        devices.modifiers = 0;
        frame();
        CHECK(left.drag() == drag);
        devices.buttons = 0;
        frame();
    }
}

TEST_CASE_FIXTURE(SplitScreen, "views: a bad region is refused, and a collapsed one silently takes nothing") {
    Reports reports;
    for (const glm::dvec4& bad :
         {glm::dvec4(0, 0, -1, 9), {nan, 0, 9, 9}, {0, 0, 9, infinity}, {0, 1e9, 9, 9}}) {
        CHECK_FALSE(left.set_region("set_region", bad.x, bad.y, bad.z, bad.w));
        CHECK(contains(reports.take(), "set_region: the region is"));
    }
    devices.buttons = right_button;
    frame();
    CHECK(for_left.dragging);

    CHECK(left.set_region("set_region", 200, 300, 0, 600));
    devices.keys.forward = devices.wheel_total = 1;
    frame();
    Camera camera;
    FlyController fly;
    CHECK_FALSE((left.drive(camera, fly, for_left, {1000, 600}, false) || mouse.is_captured));
    left.clear_region();
    CHECK_FALSE(left.drive(camera, fly, {}, {0, 0}, false));  // a minimised window
    CHECK(reports.take_count() == 0);
}

TEST_CASE_FIXTURE(SplitScreen,
                  "views: the letter of a shortcut does not count, even after its modifier comes up") {
    for (const auto& [is_shortcut, key, expected] :
         {std::tuple(true, -1, 0), {false, -1, 0}, {false, 0, 0}, {false, -1, -1}}) {
        devices.is_shortcut = is_shortcut;
        devices.keys.forward = key;
        frame();
        CHECK(for_left.forward == expected);
    }
}

TEST_CASE_FIXTURE(SplitScreen,
                  "views: after any sequence one view drags at most, and letting go frees the cursor") {
    Random random;
    int looks = 0;
    for (int sequence = 0; sequence < 300; ++sequence) {
        for (int step = 0; step < 20; ++step) {
            detail::ViewInput& view = random.below(2) == 0 ? left : right;
            const std::size_t event = random.below(12);
            if (event < 4) devices.buttons ^= 1U << random.below(3);
            if (event == 4) devices.modifiers = static_cast<int>(random.below(8));
            if (event == 5) view.mouse_blocked = random.below(3) == 0;
            if (event == 6) view.pause(mouse);
            if (event == 7) rules.always_captured = random.below(4) == 0;
            if (event == 8) {
                view.set_region("set_region", random.between(0, 500), 0, random.below(4) == 0 ? 0 : 500, 600);
            }
            if (event > 8) devices.cursor = {random.between(-100, 1100), random.between(0, 600)};
            frame();
            CHECK_FALSE((for_left.dragging && for_right.dragging));
            CHECK(mouse.is_captured == (left.drag() == Drag::look || right.drag() == Drag::look));
            looks += mouse.is_captured ? 1 : 0;
        }
        devices.buttons = 0;
        rules.always_captured = false;
        frame();
        CHECK_FALSE((mouse.is_captured || mouse.is_dragged));
    }
    CHECK(looks > 300);
}

TEST_CASE("clock: a wait that ends in new input is one frame, and a stall is a quarter second") {
    const Input key = input_of(&Input::forward);
    const Input wheel = input_of(&Input::scroll);
    detail::FrameClock clock;
    CHECK(clock.tick(100, {}, false) == 0);
    CHECK(clock.tick(130, {}, false) == 0.25);
    CHECK(clock.tick(160, wheel, false) == frame_time);
    CHECK(clock.tick(161, wheel, false) == 0.25);
    CHECK(clock.tick(190, key, false) == frame_time);
    CHECK(clock.tick(220, key, false) == 0.25);
    CHECK(clock.tick(250, key, true) == frame_time);
    CHECK(clock.tick(250.0625, {}, false) == 0.0625);
    CHECK(clock.tick(250.125, key, false) == 0.0625);  // a slow app's ordinary frame
    CHECK(clock.frame_time() == 0.0625);
}

TEST_CASE_TEMPLATE(
    "views: a glide that is asked for in the frame of a switch still runs, and an old one ends", C,
    ALL_CONTROLLERS) {
    detail::ViewInput view;
    Camera camera;
    const Camera goal({3, 2, 1}, {0, 0, -5});
    FlyController other;
    C controller;
    detail::Devices devices;
    detail::SharedMouse mouse;
    const auto drive = [&](Controller& with) {
        devices.now += frame_time;
        return view.drive(camera, with, view.read(devices, {}, mouse), {800, 600}, false);
    };
    drive(other);
    controller.glide_to(goal);
    for (int frame = 0; frame < 30; ++frame) CHECK(drive(controller));
    CHECK(camera == goal);

    controller.glide_to(Camera());
    CHECK(drive(controller));
    CHECK_FALSE((drive(other) || drive(controller) || controller.is_gliding()));
}

TEST_CASE_FIXTURE(SplitScreen,
                  "views: with a limit, a trackpad's swipe zooms a few times, and a wheel loses nothing") {
    rules.notches_per_second = 8;
    const auto distance_after = [&](const std::vector<double>& events, double seconds_apart) {
        Camera camera({0, 0, 10}, {0, 0, 0});
        OrbitController orbit;
        for (std::size_t i = 0; i < events.size() + 60; ++i) {
            devices.now += seconds_apart;
            devices.wheel_total += i < events.size() ? events[i] : 0;
            frame();
            CHECK((i < events.size() || for_left.scroll == 0));
            orbit.update(camera, for_left, seconds_apart);
        }
        return camera.focus_distance();
    };
    // 85 notches in 28 events: the fingers speed up, and then the momentum fades.
    std::vector<double> swipe = {0.4, 1.5, 3.6, 6.2, 8.5, 9.1, 8.2, 7.1, 6.1, 5.2, 4.5, 3.9, 3.3, 2.9,
                                 2.5, 2.1, 1.8, 1.5, 1.3, 1.1, 1.0, 0.8, 0.7, 0.5, 0.4, 0.4, 0.3, 0.1};
    CHECK(gap(distance_after(swipe, frame_time), 10 / 4.7) < 0.2);
    for (double& notches : swipe) notches = -notches;
    CHECK(gap(distance_after(swipe, frame_time), 10 * 4.7) < 4);
    CHECK(gap(distance_after({5}, frame_time), 10 / std::pow(1.2, 5)) < 1e-9);
    CHECK(gap(distance_after(std::vector<double>(7, -1), 0.05), 10 * std::pow(1.2, 7)) < 1e-9);
    CHECK(gap(distance_after(std::vector<double>(30, -1), 0.125), 10 * std::pow(1.2, 30)) < 1e-6);
    rules.notches_per_second = 0;
    CHECK(gap(distance_after(swipe, frame_time) / (10 * std::pow(1.2, 85)), 1) < 1e-9);
}

TEST_CASE_FIXTURE(SplitScreen, "views: a look lasts while an app attends to it often and reads it seldom") {
    devices.buttons = right_button;
    frame();
    for (int frame = 1; frame <= 300; ++frame) {
        devices.now += 1e-3;
        left.attend(devices, mouse);
        right.attend(devices, mouse);
        if (frame == 20) left.read(devices, rules, mouse);
        if (frame < 260) CHECK(mouse.is_captured);
    }
    CHECK_FALSE(mouse.is_captured);
}

}  // namespace camkit::test
