#include "../support/frames.hpp"

namespace camkit::test {

TEST_CASE_TEMPLATE("travel: speed does not depend on the view center's distance", C, TRAVELLING_CONTROLLERS) {
    const RotationBackend& backend = each_backend();
    for (const double distance : {0.1, 100.0}) {
        Camera camera({0, 0, 0}, {0, 0, -distance});
        camera.set_backend(backend);
        C controller;
        controller.settings.speed = 10;
        hold(controller, camera, input_of(&Input::forward), 1);
        CHECK(gap(camera.precise_position(), {0, 0, -10}) < 1e-12);
        CHECK(camera.focus_distance() == distance);
    }
}

TEST_CASE_TEMPLATE("travel: diagonals are no faster, and half a stick is half the speed", C,
                   TRAVELLING_CONTROLLERS) {
    Camera diagonal = on_each_backend();
    Camera gentle = diagonal;
    C controller;
    controller.settings.speed = 1;
    hold(controller, diagonal, input_of({{&Input::forward, 1}, {&Input::right, 1}}), 1);
    hold(controller, gentle, input_of(&Input::right, -0.5), 1);
    CHECK(gap(diagonal.precise_position(), dvec3(1, 0, -1) * std::sqrt(0.5)) < 1e-12);
    CHECK(gap(gentle.precise_position(), {-0.5, 0, 0}) < 1e-12);
}

TEST_CASE_TEMPLATE("travel: fast and slow scale the speed, and a negative speed stands still", C,
                   TRAVELLING_CONTROLLERS) {
    Camera camera = on_each_backend();
    C controller;
    Input input = input_of(&Input::forward);
    input.fast = true;
    hold(controller, camera, input, 1);
    CHECK(gap(camera.precise_position().z, -20) < 1e-12);
    std::swap(input.fast, input.slow);
    hold(controller, camera, input, 1);
    CHECK(gap(camera.precise_position().z, -21.25) < 1e-12);
    controller.settings.speed = -3;
    CHECK_FALSE(controller.update(camera, input, frame_time));
}

TEST_CASE("travel: flying rises along world up, at one speed in every direction") {
    Camera camera = on_each_backend();
    camera.pitch(60_deg);
    FlyController fly;
    hold(fly, camera, input_of(&Input::up), 1);
    CHECK(gap(camera.precise_position(), {0, 5, 0}) < 1e-12);
    for (const double up : {1.0, -1.0}) {
        camera.set_position({0, 0, 0});
        hold(fly, camera, input_of({{&Input::up, up}, {&Input::forward, 1}, {&Input::right, 1}}), 1);
        CHECK(gap(glm::length(camera.precise_position()), 5) < 1e-12);
    }
}

TEST_CASE("travel: free-look rises along its own up") {
    Camera camera = on_each_backend();
    camera.roll(90_deg);
    FreeLookController free_look;
    hold(free_look, camera, input_of(&Input::up), 1);
    CHECK(gap(camera.precise_position(), {5, 0, 0}) < 1e-12);
}

TEST_CASE("travel: walking is at full speed wherever it looks, for any up axis") {
    const Camera start = on_each_backend();
    WalkController walk;
    walk.settings.speed = 2;
    for (const Angle pitch : {-89_deg, -90_deg, 90_deg}) {
        Camera camera = start;
        camera.pitch(pitch);
        hold(walk, camera, input_of({{&Input::forward, 1}, {&Input::up, 1}}), 1);
        CHECK(gap(camera.precise_position(), {0, 0, -2}) < 1e-12);
    }
    Camera z_up({0, 0, 0}, {1, 0, -1}, {0, 0, 1});
    z_up.set_backend(start.backend());
    hold(walk, z_up, input_of(&Input::forward), 0.5);
    CHECK(gap(z_up.precise_position(), {1, 0, 0}) < 1e-12);
    hold(walk, z_up, busy_input(), 1);
    CHECK(gap(z_up.precise_position().z, 0) < 1e-12);
}

TEST_CASE_TEMPLATE("travel: a curve is the same arc at 30 and 1000 Hz", C, TRAVELLING_CONTROLLERS) {
    const Camera start = on_each_backend();
    const double radius = 10 / glm::half_pi<double>();
    for (const double hertz : {30.0, 1000.0}) {
        for (const Input& input : {input_of({{&Input::forward, 1}, {&Input::yaw_rate, 1}}),
                                   input_of({{&Input::forward, 1}, {&Input::look_x, -900 / hertz}})}) {
            Camera camera = start;
            C controller;
            controller.settings.speed = 10;
            hold(controller, camera, input, 1, hertz);
            CHECK(gap(camera.precise_position(), {-radius, 0, -radius}) < 1e-6);
        }
    }
}

TEST_CASE_TEMPLATE("travel: the wheel moves, or changes speed, or magnifies", C, TRAVELLING_CONTROLLERS) {
    Camera camera = on_each_backend();
    C controller;
    controller.update(camera, input_of(&Input::scroll, 2), 0);
    CHECK(gap(camera.precise_position(), {0, 0, -1}) < 1e-15);

    controller.settings.scroll_action = ScrollAction::speed;
    CHECK_FALSE(controller.update(camera, input_of(&Input::scroll, 2), frame_time));
    CHECK(gap(controller.settings.speed, 5 * 1.2 * 1.2) < 1e-12);

    controller.settings.scroll_action = ScrollAction::field_of_view;
    const double height = camera.lens().view_size(1).y;
    CHECK(controller.update(camera, input_of(&Input::scroll, 2), frame_time));
    CHECK(gap(height / camera.lens().view_size(1).y, 1.21) < 1e-12);
    controller.update(camera, input_of(&Input::scroll, -1e6), frame_time);
    CHECK(gap(camera.lens().vertical_fov(), 120_deg) < 1e-9);
    CHECK_FALSE(controller.update(camera, input_of(&Input::scroll, -1), frame_time));
    CHECK(gap(camera.precise_position(), {0, 0, -1}) < 1e-15);
}

TEST_CASE_TEMPLATE("travel: the hook slides the camera along a wall, and no momentum builds up", C,
                   TRAVELLING_CONTROLLERS) {
    Camera camera = on_each_backend();
    double wall = -1;
    C controller;
    controller.settings.half_life = 0.2;
    controller.settings.collide = [&](const dvec3& from, const dvec3& wanted) {
        CHECK(from == camera.precise_position());
        return dvec3(wanted.x, wanted.y, std::max(wanted.z, wall));
    };
    hold(controller, camera, input_of({{&Input::forward, 0.6}, {&Input::right, 0.8}}), 2);
    CHECK(camera.precise_position().z == -1);
    wall = -100;
    hold(controller, camera, {}, 6);
    CHECK(gap(camera.precise_position(), {8, 0, -1}) < 1e-9);
}

TEST_CASE_TEMPLATE("travel: the hook sees the wheel and the pan, and a non-finite answer blocks", C,
                   TRAVELLING_CONTROLLERS) {
    Camera camera = on_each_backend();
    int calls = 0;
    C controller;
    controller.settings.collide = [&](const dvec3&, const dvec3&) {
        ++calls;
        return dvec3(nan);
    };
    for (const auto field : {&Input::forward, &Input::scroll, &Input::pan_x, &Input::cursor_x}) {
        CHECK_FALSE(controller.update(camera, input_of(field), frame_time));
    }
    CHECK(calls == 3);
}

TEST_CASE_TEMPLATE("travel: a hook that rounds to floats takes no momentum away", C, TRAVELLING_CONTROLLERS) {
    Camera camera = on_each_backend({{10, 0, 10}, {13, 0, 6}});
    C controller;
    controller.settings.half_life = 0.2;
    controller.settings.collide = [](const dvec3&, const dvec3& wanted) { return dvec3(glm::vec3(wanted)); };
    hold(controller, camera, input_of(&Input::forward), 1);
    hold(controller, camera, {}, 5);
    CHECK(gap(camera.precise_position(), {13, 0, 6}) < 1e-2);
}

TEST_CASE("travel: a slope does not launch a walker") {
    Camera camera = on_each_backend();
    WalkController walk;
    walk.settings.half_life = 0.2;
    walk.settings.collide = [](const dvec3&, const dvec3& wanted) { return wanted + dvec3(0, 0.01, 0.01); };
    hold(walk, camera, input_of(&Input::forward), 0.5);
    const double height = camera.precise_position().y;
    walk.settings.collide = nullptr;
    hold(walk, camera, {}, 1);
    CHECK(gap(camera.precise_position().y, height) < 1e-12);
}

TEST_CASE_TEMPLATE("travel: a wild flick of the mouse adds no speed", C, TRAVELLING_CONTROLLERS) {
    Camera camera = on_each_backend();
    C().update(camera, input_of({{&Input::forward, 1}, {&Input::look_x, 100000}}), 0.2);
    CHECK(glm::length(camera.precise_position()) < 1 + 1e-12);
}

}  // namespace camkit::test
