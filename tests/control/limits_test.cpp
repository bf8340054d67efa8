// Limits, and smoothing together with them.
#include "../support/frames.hpp"
#include "../support/random.hpp"

namespace camkit::test {
namespace {

// Pushes one field far past a limit, rests, comes back a little, and lets the camera settle.
template <typename C>
Camera pushed_and_brought_back(C controller, Camera camera, double half_life, double Input::*field,
                               double push, double back, int rest_frames) {
    controller.settings.half_life = half_life;
    hold(controller, camera, input_of(field, push), 30 * frame_time);
    hold(controller, camera, {}, rest_frames * frame_time);
    controller.update(camera, input_of(field, back), frame_time);
    hold(controller, camera, {}, 30, 20);
    return camera;
}

template <typename C>
void check_settles_as_without_smoothing(const C& controller, const Camera& start, double Input::*field,
                                        double push, double back) {
    for (const double sign : {1.0, -1.0}) {
        const Camera plain =
            pushed_and_brought_back(controller, start, 0, field, push * sign, back * sign, 0);
        // The longer half-life reverses before the camera has reached the limit.
        for (const double half_life : {0.2, 1.2}) {
            for (const int rest : {0, 6}) {
                const Camera smoothed = pushed_and_brought_back(controller, start, half_life, field,
                                                                push * sign, back * sign, rest);
                // How far an orthographic eye has backed away does not show.
                Camera same_distance = smoothed;
                if (plain.lens().projection() == Projection::orthographic) {
                    same_distance.move_local({0, 0, plain.focus_distance() - smoothed.focus_distance()});
                }
                CHECK(gap(same_distance, plain) < 1e-7);
                CHECK(gap(smoothed.lens().view_size(1), plain.lens().view_size(1)) < 1e-7);
            }
        }
    }
}

}  // namespace

TEST_CASE_TEMPLATE("limits: 30 notches in against the nearest distance, and 3 out, settle at 3.456", C,
                   CIRCLING_CONTROLLERS) {
    Camera camera = on_each_backend({{0, 0, 10}, {0, 0, 0}});
    C controller;
    controller.settings.min_distance = 2;
    controller.settings.max_distance = 40;
    CHECK(gap(pushed_and_brought_back(controller, camera, 0.2, &Input::scroll, 1, -3, 6).focus_distance(),
              3.456) < 1e-9);
    check_settles_as_without_smoothing(controller, camera, &Input::scroll, 1, -3);
    camera.set_projection(Projection::orthographic);
    check_settles_as_without_smoothing(controller, camera, &Input::scroll, 1, -3);
    controller.settings.fast_factor = 1;
    controller.settings.zoom_per_notch = 3;
    check_settles_as_without_smoothing(controller, camera, &Input::forward, 1, -1);
}

TEST_CASE_TEMPLATE("limits: nothing is saved up against the field of view's", C, TRAVELLING_CONTROLLERS) {
    C controller;
    controller.settings.scroll_action = ScrollAction::field_of_view;
    check_settles_as_without_smoothing(controller, Camera(), &Input::scroll, 2, -3);
}

TEST_CASE_TEMPLATE("limits: nothing is saved up against pitch or heading", C, LEVEL_CONTROLLERS) {
    C controller;
    controller.settings.min_pitch = -20_deg;
    controller.settings.max_pitch = 50_deg;
    controller.settings.max_heading = 40_deg;
    for (const auto field : {&Input::look_x, &Input::look_y}) {
        check_settles_as_without_smoothing(controller, Camera(), field, 30, -100);
    }
    controller.settings.turn_per_second = 200_deg;
    check_settles_as_without_smoothing(controller, Camera(), &Input::yaw_rate, 1, -1);
}

TEST_CASE("limits: an orbit from -60 to 0 degrees keeps the eye above the view center") {
    Camera camera = on_each_backend({{0, 5, 10}, {0, 0, 0}});
    OrbitController orbit;
    orbit.settings.min_pitch = -60_deg;
    orbit.settings.max_pitch = 0_deg;
    hold(orbit, camera, input_of(&Input::look_y, -100), 1);
    CHECK(gap(camera.precise_position(), {0, 0, std::sqrt(125.0)}) < 1e-9);
    hold(orbit, camera, input_of(&Input::look_y, 100), 1);
    CHECK(gap(camera.pitch_angle(), -60_deg) < 1e-9);
}

TEST_CASE_TEMPLATE("limits: both pitch limits may be below the horizon, in either order", C,
                   LEVEL_CONTROLLERS) {
    for (const dvec2& ends : {dvec2(-70, -20), dvec2(-20, -70)}) {
        Camera camera;
        C controller;
        controller.settings.look_per_pixel = 0.1_deg;
        controller.settings.min_pitch = Angle::degrees(ends.x);
        controller.settings.max_pitch = Angle::degrees(ends.y);
        CHECK_FALSE(controller.update(camera, input_of(&Input::look_y, -10), frame_time));
        controller.update(camera, input_of(&Input::look_y, 10), frame_time);
        CHECK(gap(camera.pitch_angle(), -1_deg) < 1e-9);
        controller.update(camera, input_of(&Input::look_y, 5000), frame_time);
        CHECK(gap(camera.pitch_angle(), -70_deg) < 1e-9);
        controller.update(camera, input_of(&Input::look_y, -5000), frame_time);
        CHECK(gap(camera.pitch_angle(), -20_deg) < 1e-9);
    }
}

TEST_CASE_TEMPLATE("limits: a heading range holds across the seam, under any sky, against any flick", C,
                   LEVEL_CONTROLLERS) {
    Random random;
    const RotationBackend& backend = each_backend();
    for (int i = 0; i < 20; ++i) {
        Camera camera = random.level_camera();
        camera.set_backend(backend);
        C controller;
        const Angle center = controller.settings.heading_center = i % 2 == 0 ? 170_deg : random.angle(900);
        const Angle most = controller.settings.max_heading = i % 3 == 0 ? 175_deg : 30_deg;
        camera.set_angles(center, i % 4 == 0 ? -90_deg : random.angle(80));
        controller.update(camera, input_of(&Input::look_x, -3600), frame_time);  // a whole turn
        CHECK(gap(camera.heading(), center + most) < 1e-9);
        CHECK_FALSE(controller.update(camera, input_of(&Input::look_x, -200), frame_time));
        controller.update(camera, input_of(&Input::look_x, 7300), frame_time);
        CHECK(gap(camera.heading(), center - most) < 1e-9);
    }
}

TEST_CASE_TEMPLATE("limits: a camera outside the heading range can only come back, and never snaps", C,
                   LEVEL_CONTROLLERS) {
    Camera camera = on_each_backend();
    camera.yaw(100_deg);
    C controller;
    controller.settings.look_per_pixel = 0.1_deg;
    controller.settings.max_heading = 30_deg;
    CHECK_FALSE(controller.update(camera, {}, frame_time));
    CHECK_FALSE(controller.update(camera, input_of(&Input::look_x, -10), frame_time));
    controller.update(camera, input_of(&Input::look_x, 10), frame_time);
    CHECK(gap(camera.heading(), 99_deg) < 1e-9);
}

TEST_CASE_TEMPLATE("limits: non-finite ones count as none", C, LEVEL_CONTROLLERS) {
    for (const double poison : poisons) {
        Camera camera;
        Camera expected;
        C controller;
        controller.settings.min_pitch = controller.settings.look_reference_fov = Angle::radians(poison);
        controller.settings.heading_center = controller.settings.max_heading = Angle::radians(poison);
        const Input flick = input_of({{&Input::look_x, 2500}, {&Input::look_y, 2000}});
        controller.update(camera, flick, frame_time);
        C().update(expected, flick, frame_time);
        CHECK(camera == expected);
    }
}

}  // namespace camkit::test
