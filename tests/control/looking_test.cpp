#include "../support/frames.hpp"
#include "../support/random.hpp"

namespace camkit::test {
namespace {

// That is the default for all but the orbit.
template <typename C>
C at_a_tenth_degree() {
    C controller;
    if constexpr (std::is_same_v<C, OrbitController>) controller.settings.look_per_pixel = 0.1_deg;
    return controller;
}

}  // namespace

TEST_CASE_TEMPLATE("looking: 100 px right is 10 degrees right, and down is down", C, LEVEL_CONTROLLERS,
                   FreeLookController) {
    Camera right = on_each_backend();
    Camera down = right;
    at_a_tenth_degree<C>().update(right, input_of(&Input::look_x, 100), frame_time);
    at_a_tenth_degree<C>().update(down, input_of(&Input::look_y, 100), frame_time);
    CHECK(gap(right.precise_forward(), {0.17364817766693, 0, -0.98480775301221}) < 1e-12);
    CHECK(gap(down.precise_forward(), {0, -0.17364817766693, -0.98480775301221}) < 1e-12);
}

TEST_CASE_TEMPLATE("looking: 300 px is 30 degrees at any frame rate", C, LEVEL_CONTROLLERS,
                   FreeLookController) {
    const Camera start = on_each_backend();
    for (const double hertz : {30.0, 1000.0}) {
        Camera camera = start;
        C controller = at_a_tenth_degree<C>();
        hold(controller, camera, input_of(&Input::look_x, 300 / hertz), 1, hertz);
        CHECK(gap(camera.heading(), -30_deg) < 1e-9);
    }
}

TEST_CASE_TEMPLATE("looking: held rates turn left and up at turn_per_second", C, ALL_CONTROLLERS) {
    Camera left = on_each_backend();
    Camera up = left;
    C controller = at_a_tenth_degree<C>();
    hold(controller, left, input_of(&Input::yaw_rate, 5), 0.5);
    hold(controller, up, input_of(&Input::pitch_rate, 0.5), 1);
    CHECK(gap(left.heading(), 45_deg) < 1e-9);
    CHECK(gap(up.pitch_angle(), 45_deg) < 1e-9);
}

TEST_CASE_TEMPLATE("looking: pitch stops at the limit, and the next drag back responds at once", C,
                   LEVEL_CONTROLLERS) {
    const Camera start = on_each_backend();
    for (const double side : {1.0, -1.0}) {
        for (const Angle limit : {85_deg, 89_deg, 90_deg}) {
            C controller = at_a_tenth_degree<C>();
            controller.settings.max_pitch = limit;
            Camera camera = start;
            camera.set_angles(25_deg, 80_deg * side);
            controller.update(camera, input_of(&Input::look_y, -300 * side), frame_time);
            CHECK(gap(camera.pitch_angle(), limit * side) < 1e-9);
            CHECK(gap(camera.heading(), 25_deg) < 1e-9);
            CHECK_FALSE(controller.update(camera, input_of(&Input::look_y, -side), frame_time));
            controller.update(camera, input_of(&Input::look_y, 10 * side), frame_time);
            CHECK(gap(camera.pitch_angle(), (limit - 1_deg) * side) < 1e-9);
            CHECK(gap(camera.heading(), 25_deg) < 1e-9);
        }
    }
}

TEST_CASE_TEMPLATE("looking: smoothing saves nothing up against the limit", C, LEVEL_CONTROLLERS) {
    Camera camera = on_each_backend();
    C controller = at_a_tenth_degree<C>();
    controller.settings.half_life = 0.1;
    hold(controller, camera, input_of(&Input::look_y, -200), 0.5);
    controller.update(camera, input_of(&Input::look_y, 10), frame_time);
    CHECK(camera.pitch_angle() < 88.95_deg);
}

TEST_CASE_TEMPLATE("looking: a camera past the limit does not jump back to it", C, LEVEL_CONTROLLERS) {
    Camera camera = on_each_backend({{0, 10, 0}, {0, 0, 0}});
    C controller = at_a_tenth_degree<C>();
    controller.settings.max_pitch = 45_deg;
    controller.update(camera, input_of({{&Input::look_x, 100}, {&Input::look_y, 50}}), frame_time);
    CHECK(gap(camera.pitch_angle(), -90_deg) < 1e-9);
    CHECK(gap(camera.heading(), -10_deg) < 1e-9);
    controller.update(camera, input_of(&Input::look_y, -50), frame_time);
    CHECK(gap(camera.pitch_angle(), -85_deg) < 1e-9);
    CHECK(gap(camera.heading(), -10_deg) < 1e-9);
}

TEST_CASE_TEMPLATE("looking: interleaved small steps leave the horizon level", C, LEVEL_CONTROLLERS) {
    Camera camera = on_each_backend();
    C controller = at_a_tenth_degree<C>();
    for (int step = 0; step < 100; ++step) {
        controller.update(camera, input_of(&Input::look_x, -9), frame_time);
        controller.update(camera, input_of({{&Input::look_y, -3}, {&Input::roll_rate, 1}}), frame_time);
    }
    CHECK(gap(camera.precise_forward(), {-std::sqrt(0.75), 0.5, 0}) < 1e-12);
    CHECK(tilt(camera) < 1e-12);
}

TEST_CASE_TEMPLATE("looking: a rolled camera stays while idle, and levels out smoothly once moved", C,
                   LEVEL_CONTROLLERS) {
    const Camera start = on_each_backend({{1, 2, 3}, {4, 3, 1}, {1, 2, 0.5}});
    for (const Angle roll : {5_deg, -100_deg, 180_deg}) {
        C controller = at_a_tenth_degree<C>();
        Camera camera = start;
        camera.roll(roll);
        CHECK_FALSE(controller.update(camera, {}, frame_time));
        for (int frame = 0; frame < 90; ++frame) {
            const Angle before = camera.roll_angle();
            controller.update(camera, input_of(&Input::forward, frame == 0 ? 1 : 0), frame_time);
            CHECK(gap(camera.roll_angle(), before) < 3.001);
        }
        CHECK(gap(camera.roll_angle(), {}) < 1e-7);
        CHECK(gap(camera.precise_forward(), start.precise_forward()) < 1e-12);
        CHECK_FALSE(controller.update(camera, {}, frame_time));
    }
}

TEST_CASE("looking: free-look loops over the pole, and rolls") {
    Camera camera = on_each_backend();
    FreeLookController free_look;
    hold(free_look, camera, input_of(&Input::look_y, -30), 1);
    CHECK(gap(camera.precise_forward(), {0, 0, 1}) < 1e-12);
    CHECK(gap(camera.precise_up(), {0, -1, 0}) < 1e-12);
    hold(free_look, camera, input_of(&Input::roll_rate), 1);
    CHECK(gap(camera.precise_right(), {0, 1, 0}) < 1e-12);
    // Right is now up, and a drag to the right follows it there.
    free_look.update(camera, input_of(&Input::look_x, 900), frame_time);
    CHECK(gap(camera.precise_forward(), {0, 1, 0}) < 1e-12);
}

TEST_CASE_TEMPLATE("looking: levelling that code has finished does not start again by itself", C,
                   LEVEL_CONTROLLERS) {
    Camera camera = on_each_backend();
    C controller = at_a_tenth_degree<C>();
    camera.roll(90_deg);
    controller.update(camera, input_of(&Input::forward), frame_time);
    camera.set_angles({}, {});
    controller.update(camera, {}, frame_time);
    camera.roll(20_deg);
    CHECK_FALSE(controller.update(camera, {}, frame_time));
}

}  // namespace camkit::test
