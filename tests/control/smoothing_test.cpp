#include "../support/frames.hpp"
#include "../support/user.hpp"

namespace camkit::test {
namespace {

template <typename C>
C smoothed() {
    C controller;
    controller.settings.half_life = 0.1;
    return controller;
}

// The camera 0.2 s, which is two half-lives, after one frame of input.
template <typename C>
Camera after_a_step(Camera camera, const Input& step, double hertz) {
    auto controller = smoothed<C>();
    controller.update(camera, step, 1 / hertz);
    hold(controller, camera, {}, 0.2 - 1 / hertz, hertz);
    return camera;
}

}  // namespace

TEST_CASE("smoothing: two half-lives after a step, look, travel and zoom are 75% of the way, at any rate") {
    const Camera start = on_each_backend();
    for (const double hertz : {5.0, 30.0, 1000.0}) {
        CHECK(gap(after_a_step<FlyController>(start, input_of(&Input::look_x, 100), hertz).heading(),
                  -7.5_deg) < 1e-9);
        CHECK(
            gap(after_a_step<WalkController>(start, input_of(&Input::scroll, 2), hertz).precise_position().z,
                -0.75) < 1e-9);
        CHECK(gap(after_a_step<OrbitController>(start, input_of(&Input::scroll, -4), hertz).focus_distance(),
                  std::pow(1.2, 3)) < 1e-9);
    }
}

TEST_CASE_TEMPLATE("smoothing: a held key follows the closed form", C, TRAVELLING_CONTROLLERS) {
    Camera camera = on_each_backend();
    auto controller = smoothed<C>();
    hold(controller, camera, input_of(&Input::forward), 0.2);
    // The integral of 5 (1 − 2^(−t / 0.1)) from 0 to 0.2.
    CHECK(gap(camera.precise_position().z, -5 * (0.2 - 0.75 * 0.1 / std::log(2.0))) < 1e-12);
}

TEST_CASE_TEMPLATE("smoothing: 24 Hz and 1000 Hz end in the same place", C, ALL_CONTROLLERS) {
    const Camera start = on_each_backend({{0, 2, 9}, {1, 0, 0}});
    for (const auto field : {&Input::forward, &Input::right, &Input::yaw_rate}) {
        for (const double coasting : {0.0, 0.5, 3.0}) {
            const auto outcome = [&](double hertz) {
                Camera camera = start;
                auto controller = smoothed<C>();
                hold(controller, camera, input_of(field), 1, hertz);
                hold(controller, camera, {}, coasting, hertz);
                return camera;
            };
            CHECK(gap(outcome(24), outcome(1000)) < 1e-9);
        }
    }
}

TEST_CASE_TEMPLATE("smoothing: a 10 s frame while coasting neither overshoots nor reverses", C,
                   TRAVELLING_CONTROLLERS) {
    Camera camera = on_each_backend();
    auto controller = smoothed<C>();
    hold(controller, camera, input_of(&Input::forward), 1);
    for (int frame = 0; frame < 4; ++frame) {
        const double before = camera.precise_position().z;
        controller.update(camera, {}, 10);
        CHECK(camera.precise_position().z < before);
        CHECK(camera.precise_position().z > -5);
    }
}

TEST_CASE_TEMPLATE("smoothing: it comes fully to rest", C, ALL_CONTROLLERS) {
    Camera camera = on_each_backend();
    auto controller = smoothed<C>();
    hold(controller, camera, busy_input(), 0.5);
    CHECK(controller.update(camera, {}, frame_time));
    hold(controller, camera, {}, 2.1);
    const Camera at_rest = camera;
    for (int frame = 0; frame < 20; ++frame) CHECK_FALSE(controller.update(camera, {}, frame_time));
    CHECK(camera == at_rest);
}

TEST_CASE_TEMPLATE("smoothing: stop drops the momentum", C, ALL_CONTROLLERS) {
    Camera camera = on_each_backend();
    auto controller = smoothed<C>();
    hold(controller, camera, busy_input(), 0.5);
    controller.stop();
    CHECK_FALSE(controller.update(camera, {}, frame_time));
}

// A frame applies its turn, its pan and its zoom one after another. docs/architecture.md states this limit.
TEST_CASE(
    "frame rate: one input ends within 0.1%, and two at once within 5%, at 30 and at 240 frames a second") {
    const std::pair<double Input::*, double> inputs[] = {
        {&Input::forward, 1},      {&Input::right, 1},     {&Input::up, 1},       {&Input::yaw_rate, 1},
        {&Input::pitch_rate, 0.3}, {&Input::roll_rate, 1}, {&Input::look_x, 200}, {&Input::look_y, 60},
        {&Input::pan_x, 200},      {&Input::scroll, 3}};
    const dvec3 start(0, 2, 5);
    const auto after_a_second = [&](int mode, double half_life, std::array<std::size_t, 2> pair,
                                    double hertz) {
        User<Navigator> user{Camera(start, {0, 0, 0}), {}, hertz, {300, 300}};
        user.controller.set_mode(static_cast<Navigator::Mode>(mode));
        user.controller.settings.half_life = half_life;
        Input input;
        for (const std::size_t i : pair) input.*inputs[i].first = inputs[i].second / (i >= 6 ? hertz : 1);
        for (int frame = 0; frame < hertz; ++frame) {
            user.frame(input, input.look_x + input.look_y + input.pan_x != 0);
        }
        user.settle();
        return user.camera;
    };
    for (int trial = 0; trial < 12; ++trial) {
        for (std::size_t a = 0; a < std::size(inputs); ++a) {
            for (std::size_t b = a; b < std::size(inputs); ++b) {
                const Camera slow = after_a_second(trial / 2, 0.1 * (trial % 2), {a, b}, 30);
                const Camera fast = after_a_second(trial / 2, 0.1 * (trial % 2), {a, b}, 240);
                const double way = std::max(gap(fast.precise_position(), start), 1.0);
                CHECK(gap(slow.precise_position(), fast.precise_position()) / way +
                          gap(slow.precise_forward(), fast.precise_forward()) <
                      (a == b ? 0.001 : 0.05));
            }
        }
    }
}

}  // namespace camkit::test
