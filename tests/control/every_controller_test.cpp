// What every controller promises, on both backends.
#include "../support/frames.hpp"
#include "../support/random.hpp"

namespace camkit::test {

TEST_CASE_TEMPLATE("contract: idle changes nothing, whatever the pose", C, ALL_CONTROLLERS) {
    const RotationBackend& backend = each_backend();
    Random random;
    for (int i = 0; i < 40; ++i) {
        C controller;
        controller.settings.half_life = i % 2 == 0 ? 0 : 0.1;
        Camera camera = i % 4 < 2 ? random.camera(1e7) : random.level_camera();
        if (i % 5 == 0) camera.set_angles(random.angle(), 90_deg);
        camera.set_backend(backend);
        const Camera before = camera;
        CHECK_FALSE(controller.update(camera, input_of(&Input::cursor_x, 30), frame_time));
        CHECK(camera == before);
    }
}

TEST_CASE_TEMPLATE("contract: a pose set in code sticks", C, ALL_CONTROLLERS) {
    Camera camera = on_each_backend();
    C controller;
    hold(controller, camera, busy_input(), 0.5);
    camera.set_position({7, 8, 9});
    camera.set_angles(40_deg, -20_deg, 30_deg);
    const Camera placed = camera;
    CHECK_FALSE(controller.update(camera, {}, frame_time));
    CHECK(camera == placed);

    // Nor does the next input bring an old pose back.
    controller.update(camera, input_of(&Input::yaw_rate), 1e-6);
    CHECK(gap(camera, placed) < 1e-4);
}

TEST_CASE_TEMPLATE("contract: update is true exactly when the camera changed", C, ALL_CONTROLLERS) {
    Random random;
    Camera camera = on_each_backend();
    C controller;
    int changes = 0;
    for (int i = 0; i < 400; ++i) {
        if (i == 200) camera.set_projection(Projection::orthographic);
        const Camera before = camera;
        const Input input =
            input_of(input_fields[random.below(13)], random.between(-1, 1) * (i % 3 == 0 ? 2000 : 1));
        const bool changed = controller.update(camera, input, i % 4 == 0 ? 0 : frame_time);
        CHECK(changed == (camera != before));
        changes += changed ? 1 : 0;
    }
    CHECK(changes > 100);
    CHECK(changes < 400);
}

TEST_CASE_TEMPLATE("contract: a non-finite input field counts as 0", C, ALL_CONTROLLERS) {
    const Camera start = on_each_backend();
    for (const auto field : input_fields) {
        for (const double poison : poisons) {
            const auto outcome = [&](double value) {
                C controller;
                controller.settings.half_life = 0.05;
                Camera camera = start;
                Input input = busy_input();
                input.*field = value;
                controller.update(camera, input, frame_time);
                controller.update(camera, busy_input(), frame_time);
                return camera;
            };
            CHECK(outcome(poison) == outcome(0));
        }
    }
}

TEST_CASE_TEMPLATE("contract: a bad dt counts as 0 and a long one as a quarter second", C, ALL_CONTROLLERS) {
    const Camera start = on_each_backend();
    for (const Input& input : {busy_input(), input_of({{&Input::forward, 1}, {&Input::look_x, 5}})}) {
        const auto outcome = [&](double dt) {
            Camera camera = start;
            C().update(camera, input, dt);
            return camera;
        };
        for (const double dt : {-1.0, nan, infinity, -infinity}) CHECK(gap(outcome(dt), outcome(0)) < 1e-14);
        CHECK(gap(outcome(10), outcome(0.25)) < 1e-14);
        CHECK(gap(outcome(0.25), outcome(0.24)) > 1e-3);
    }
}

TEST_CASE_TEMPLATE("contract: three notches in one frame are three in three", C, ALL_CONTROLLERS) {
    Camera at_once = on_each_backend();
    Camera spread = at_once;
    C controller;
    controller.update(at_once, input_of(&Input::scroll, 3), frame_time);
    hold(controller, spread, input_of(&Input::scroll), 3 * frame_time);
    CHECK(gap(at_once, spread) < 1e-14);
    CHECK(gap(at_once.focus_distance(), spread.focus_distance()) < 1e-14);
    CHECK(at_once.position().z < -0.4);
}

TEST_CASE_TEMPLATE("contract: non-finite settings count as their defaults", C, ALL_CONTROLLERS) {
    const Camera start = on_each_backend();
    Input input = busy_input();
    input.fast = input.slow = true;
    for (const double poison : poisons) {
        C poisoned;
        auto& settings = poisoned.settings;
        settings.half_life = settings.fast_factor = settings.slow_factor = poison;
        settings.turn_per_second = Angle::radians(poison);
        using Settings = typename C::Settings;
        if constexpr (std::is_base_of_v<LookSettings, Settings>) {
            settings.look_per_pixel = Angle::radians(poison);
        }
        if constexpr (std::is_base_of_v<LevelSettings, Settings>) settings.max_pitch = Angle::radians(poison);
        if constexpr (std::is_base_of_v<TravelSettings, Settings>) {
            settings.speed = settings.scroll_distance = poison;
        }
        if constexpr (std::is_base_of_v<ZoomSettings, Settings>) {
            settings.min_distance = settings.max_distance = settings.zoom_per_notch = poison;
        }

        Camera camera = start;
        Camera expected = start;
        poisoned.update(camera, input, frame_time);
        C().update(expected, input, frame_time);
        CHECK(camera == expected);
    }
}

TEST_CASE_TEMPLATE("contract: invert_y swaps up and down alone", C, ALL_CONTROLLERS) {
    Camera camera = on_each_backend();
    Camera expected = camera;
    C inverted;
    inverted.settings.invert_y = true;
    for (const double rate : {0.0, 0.5}) {
        const auto input = [&](double sign) {
            return input_of({{&Input::look_x, 20},
                             {&Input::look_y, 30 * sign},
                             {&Input::pitch_rate, rate * sign},
                             {&Input::cursor_x, 400},
                             {&Input::cursor_y, 300}});
        };
        inverted.update(camera, input(1), frame_time);
        C().update(expected, input(-1), frame_time);
        CHECK(gap(camera, expected) < 1e-14);
    }
    CHECK(camera.pitch_angle() > 1_deg);
}

TEST_CASE_TEMPLATE("a copy glides on by itself, and one that was moved from starts afresh", C,
                   ALL_CONTROLLERS) {
    static_assert(std::is_nothrow_move_constructible_v<C>);
    Camera camera({0, 0, 5}, {0, 0, 0});
    std::vector<C> three(3);
    three[0].glide_to({8, 3, 0}, {0, 0, 0});
    hold(three[0], camera, {}, 0.1);
    three[1] = three[0];
    three[0].stop();
    std::move(three.begin() + 1, three.begin() + 2, three.begin() + 2);
    CHECK_FALSE(three[1].is_gliding());
    hold(three[2], camera, {}, 0.4);
    CHECK(camera.precise_position() == dvec3(8, 3, 0));
}

}  // namespace camkit::test
