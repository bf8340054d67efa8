// Trackpads and touch screens, from WindowInput's events to the picture.
#include "../support/timed_input.hpp"
#include "../support/user.hpp"

#include <cstdlib>

namespace camkit::test {
namespace {

struct Toucher {
    Camera camera{{0, 10, 10}, {0, 0, 0}};
    Navigator navigator;
    TimedInput input;

    explicit Toucher(Navigator::Mode mode = Navigator::Mode::orbit) {
        navigator.set_mode(mode);
        input.bindings = WindowInput::Bindings::viewer();
        frame();
    }
    bool frame() {
        input.time += frame_time;
        return input.drive(camera, navigator);
    }
    void put_two(const dvec2& middle, double half) {
        input.on_finger(1, middle.x - half, middle.y);
        input.on_finger(2, middle.x + half, middle.y);
        frame();
    }
    double off(const dvec3& point, const dvec2& pixel) const {
        return gap(dvec2(project(camera, point).value()), pixel);
    }
};

}  // namespace

TEST_CASE("pinch: before the cursor has been heard of, it goes by the middle and not by a corner") {
    Toucher user;
    user.input.on_pinch(2);
    user.frame();
    CHECK(gap(user.camera.precise_position(), {0, 5, 5}) < 1e-9);
}

TEST_CASE("fingers: two hold their point, with smoothing, limits, a pick and an orthographic lens") {
    for (const auto mode : {Navigator::Mode::orbit, Navigator::Mode::trackball, Navigator::Mode::editor}) {
        for (unsigned options = 0; options < 16; ++options) {
            INFO("options ", options);
            Toucher user(mode);
            auto& settings = user.navigator.settings;
            if ((options & 1U) != 0) settings.half_life = 0.2;
            if ((options & 2U) != 0) settings.min_distance = 9;
            if ((options & 4U) != 0) {
                settings.pick = [](const Ray& ray) { return on_plane(ray, {0, 1, 0}, 0); };
            }
            if ((options & 8U) != 0) user.camera.set_projection(Projection::orthographic);
            const dvec3 point = settings.pick
                                    ? settings.pick(ray_through(user.camera, 250, 400)).value()
                                    : unproject(user.camera, 250, 400, user.camera.focus_distance());
            const auto height_there = [&] {
                return user.camera.lens().view_size(project(user.camera, point).value().z).y;
            };
            const double height = height_there();
            user.input.on_finger(1, 200, 400);
            user.frame();
            for (int step = 0; step <= 10; ++step) {
                const dvec2 middle(250 + 20 * step, 400 - 10 * step);
                user.put_two(middle, 50 + 5 * step);
                CHECK(user.off(point, middle) < 1e-6);
            }
            CHECK_FALSE(user.frame());
            CHECK((gap(height / height_there(), 2) < 1e-9) == (settings.min_distance < 0));
            CHECK(settings.speed == 5);
        }
    }
}

TEST_CASE("fingers: one is the left button and is never captured, and two work with any bindings") {
    Toucher user;
    for (const double x : {100, 150, 200}) {
        user.input.on_finger(5, x, 400);
        user.input.on_cursor(700, 10);  // made up by the window system, or a stale mouse
        user.frame();
        CHECK_FALSE(user.input.wants_capture());
    }
    user.input.on_finger_up(5);
    user.frame();
    CHECK(gap(user.camera.heading(), -30_deg) < 1e-9);
    CHECK_FALSE(user.input.click());

    user.input.bindings = {};
    user.put_two({400, 300}, 50);
    user.put_two({400, 300}, 100);
    CHECK(gap(user.camera.focus_distance(), std::sqrt(50.0)) < 1e-9);
    for (const int id : {1, 2}) user.input.on_finger_up(id);
    user.frame();
    CHECK_FALSE(user.input.click());
}

TEST_CASE("fingers: a change in their number neither jumps nor flings") {
    for (const int frames_apart : {1, 2, 30}) {
        Toucher user;
        user.navigator.settings.coast_half_life = 0.25;
        for (int step = 0; step <= 10; ++step) {
            user.input.on_finger(1, 100 + 20 * step, 300);
            user.frame();
        }
        user.input.on_finger(2, 500, 300);
        CHECK_FALSE(user.frame());
        for (int step = 0; step <= 10; ++step) user.put_two({400 + 10 * step, 300}, 100);
        user.input.on_finger(3, 10, 10);
        CHECK_FALSE(user.frame());
        for (const int id : {3, 1}) user.input.on_finger_up(id);
        for (int frame = 0; frame < frames_apart; ++frame) CHECK_FALSE(user.frame());
        user.input.on_finger_up(2);
        for (int frame = 0; frame < 3; ++frame) CHECK_FALSE(user.frame());
    }
}

TEST_CASE("fingers: bad ones are ignored, one that lands on a panel stays there, and the focus lets all go") {
    Toucher user;
    for (const double bad : {nan, infinity, 2e9}) user.input.on_finger(1, bad, 0);
    for (const double bad : {nan, infinity, 0.0, -1.0}) user.input.on_pinch(bad);
    user.input.on_finger_up(9);
    CHECK_FALSE(user.frame());

    for (const bool is_on_panel : {true, false}) {
        user.input.block_mouse(is_on_panel);
        user.input.on_finger(1, is_on_panel ? 100 : 300, 100);
        CHECK_FALSE(user.frame());
    }
    user.input.on_finger(2, 100, 100);
    CHECK(user.input.poll().dragging);
    user.input.on_focus(false);
    CHECK_FALSE(user.input.poll().dragging);
}

TEST_CASE("pinch: a trackpad's holds the cursor's point, and where the wheel moves it counts as notches") {
    for (const auto mode : {Navigator::Mode::orbit, Navigator::Mode::editor, Navigator::Mode::fly}) {
        Toucher user(mode);
        user.navigator.settings.half_life = 0.2;
        user.camera.set_projection(Projection::orthographic);
        const double height = user.camera.lens().orthographic_height();
        const dvec3 point = unproject(user.camera, 700, 100, 9);
        user.input.on_cursor(700, 100);
        for (const double ratio : {2.0, 1.5}) user.input.on_pinch(ratio);
        user.frame();
        CHECK(user.off(point, {700, 100}) < 1e-6);
        CHECK(gap(user.camera.lens().orthographic_height(), height / 3) < 1e-9);
    }
    for (const ScrollAction action : {ScrollAction::move, ScrollAction::speed}) {
        User<FlyController> user{};
        user.controller.settings.scroll_action = action;
        user.frame(input_of(&Input::pinch, std::log(1.44)));
        CHECK(gap(user.camera.precise_position(), {0, 0, -1}) < 1e-12);
        CHECK(user.controller.settings.speed == 5);
    }
}

TEST_CASE("scroll_pans: scrolling moves the picture as a page, with no limit, and with Ctrl it zooms") {
    Toucher user;
    user.input.settings.max_notches_per_second = 8;
    user.input.on_cursor(400, 300);
    user.input.on_scroll(0, 3);
    CHECK_FALSE(user.frame());

    user.input.settings.scroll_pans = true;
    user.input.on_scroll(-20, 30);
    user.frame();
    CHECK(user.off({0, 0, 0}, {700, 100}) < 1e-6);
    user.input.on_scroll(1, 0, Chord::control);
    user.frame();
    CHECK(gap(user.camera.focus_distance(), std::sqrt(200.0) / 1.2) < 1e-9);

    user.navigator.glide_to({5, 0, 0}, {0, 0, 0});
    for (int frame = 0; frame < 20; ++frame) user.input.on_scroll(0.03), user.frame();
    CHECK(user.navigator.is_gliding());
}

#ifdef __linux__
TEST_CASE("swipe: it is tamed in a Wayland session, also for an X11 program") {
    const bool was_set = std::getenv("WAYLAND_DISPLAY") != nullptr;
    setenv("WAYLAND_DISPLAY", "wayland-0", 0);
    WindowInput input;
    if (!was_set) unsetenv("WAYLAND_DISPLAY");
    input.on_scroll(30);
    CHECK(input.poll().scroll == 10);
}
#endif

}  // namespace camkit::test
