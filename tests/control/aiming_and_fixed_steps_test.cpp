// Aiming, fixed steps, and settings that change in flight.
#include "../support/frames.hpp"
#include "../support/random.hpp"

namespace camkit::test {

TEST_CASE_TEMPLATE("aiming: without smooth_look a turn is at once, and the wheel is still smoothed", C,
                   ALL_CONTROLLERS) {
    Camera camera = on_each_backend();
    Camera plain = camera;
    C controller;
    controller.settings.half_life = 0.2;
    controller.settings.smooth_look = false;
    const Input input = input_of({{&Input::look_x, 50},
                                  {&Input::yaw_rate, 1},
                                  {&Input::scroll, 1},
                                  {&Input::cursor_x, 400},
                                  {&Input::cursor_y, 300}});
    controller.update(camera, input, frame_time);
    C().update(plain, input, frame_time);
    CHECK(camera.precise_forward() == plain.precise_forward());
    CHECK(gap(camera.precise_position(), plain.precise_position()) > 0.1);
}

TEST_CASE_TEMPLATE("aiming: with a reference of 45 degrees, a pixel moves the picture as far at 1 degree", C,
                   FlyController, WalkController, FreeLookController) {
    for (const Angle fov : {45_deg, 1_deg, 100_deg}) {
        Camera camera;
        camera.lens().set_vertical_fov(fov);
        C controller;
        controller.settings.look_reference_fov = 45_deg;
        controller.update(camera, input_of(&Input::look_x, 1), frame_time);
        // 0.1 degrees times the focal length at 45 degrees, 724.26 px.
        CHECK(gap(project(camera, {0, 0, -9}).value().x, 400 - 1.26408) < 1e-4);
    }
}

TEST_CASE_TEMPLATE("aiming: ScrollAction::none leaves the wheel alone", C, TRAVELLING_CONTROLLERS) {
    Camera camera;
    C controller;
    controller.settings.scroll_action = ScrollAction::none;
    CHECK_FALSE(controller.update(camera, input_of(&Input::scroll, 3), frame_time));
    CHECK(controller.settings.speed == 5);
}

TEST_CASE("fixed steps: 200 px and 1 s of W are 20 degrees and 5 units, at 17 or 96 frames a second") {
    for (const int frames : {17, 96}) {
        Camera camera;
        WalkController walk;
        double walked = 0;
        int steps = 0;
        for (int frame = 1; frame <= frames; ++frame) {
            const Input input = input_of({{&Input::forward, 1}, {&Input::look_x, 200.0 / frames}});
            walk.update(camera, input.looking(), 1.0 / frames);
            for (; steps < frame * 60 / frames; ++steps) {
                const dvec3 before = camera.precise_position();
                walk.update(camera, input.moving(), frame_time);
                walked += gap(camera.precise_position(), before);
            }
        }
        CHECK(gap(camera.heading(), -20_deg) < 1e-9);
        CHECK(gap(walked, 5) < 1e-9);
    }
}

TEST_CASE("fixed steps: every field is in exactly one of the two parts") {
    Input input = busy_input();
    input.fast = input.slow = input.dragging = true;
    for (const auto field : input_fields) {
        const bool moves = field == &Input::forward || field == &Input::right || field == &Input::up;
        CHECK(input.moving().*field == (moves ? input.*field : Input().*field));
        CHECK(input.looking().*field == (moves ? 0 : input.*field));
    }
    CHECK(input.moving().fast);
    CHECK(input.moving().slow);
    CHECK(!input.moving().dragging);
    CHECK(input.looking().dragging);
}

TEST_CASE_TEMPLATE("in flight: a shorter half-life makes no leap, in moving, turning or zooming", C,
                   ALL_CONTROLLERS) {
    for (const auto field : {&Input::forward, &Input::right, &Input::yaw_rate}) {
        for (const double shorter : {0.0, 0.01, 0.3}) {
            Camera camera({0, 0, 50}, {0, 0, 0});
            C controller;
            controller.settings.half_life = 0.3;
            const auto stride = [&] {
                const Camera before = camera;
                controller.update(camera, input_of(field), frame_time);
                return gap(camera, before);
            };
            hold(controller, camera, input_of(field), 2);
            const double usual = stride();
            controller.settings.half_life = shorter;
            controller.settings.smooth_look = shorter != 0.3;
            for (int frame = 0; frame < 10; ++frame) CHECK(gap(stride() / usual, 1) < 0.25);
        }
    }
}

TEST_CASE_TEMPLATE("far out: a hook that only rounds to float takes no momentum, and a wall still does", C,
                   TRAVELLING_CONTROLLERS) {
    Camera camera({1000, 0, 1000}, {1003, 0, 996});
    C controller;
    controller.settings.speed = 1.4;
    controller.settings.half_life = 0.2;
    controller.settings.collide = [](const dvec3&, const dvec3& wanted) { return dvec3(glm::vec3(wanted)); };
    hold(controller, camera, input_of(&Input::forward), 2);
    hold(controller, camera, {}, 5);
    CHECK(gap(gap(camera.precise_position(), {1000, 0, 1000}), 2.8) < 0.01);

    camera = Camera({0, 0, 1e7}, {0, 0, 0});
    double wall = 1e7 - 0.3;
    controller.settings.collide = [&](const dvec3&, const dvec3& wanted) {
        return dvec3(0, 0, std::max(wanted.z, wall));
    };
    hold(controller, camera, input_of(&Input::forward), 2);
    wall = 0;
    hold(controller, camera, {}, 5);
    CHECK(gap(camera.precise_position().z, 1e7 - 0.3) < 1e-6);
}

TEST_CASE_TEMPLATE("orthographic: the wheel makes the picture grow, and moves nothing", C,
                   TRAVELLING_CONTROLLERS) {
    Camera camera;
    camera.set_lens(Lens::orthographic(10, 0.1, 100));
    CHECK(C().update(camera, input_of(&Input::scroll, 2), frame_time));
    CHECK(gap(camera.lens().orthographic_height(), 10 / 1.21) < 1e-12);
    CHECK(gap(camera, Camera()) < 1e-12);
}

TEST_CASE_TEMPLATE("orthographic: so does flying forward", C, FlyController, FreeLookController) {
    Camera camera;
    camera.set_lens(Lens::orthographic(10, 0.1, 100));
    C controller;
    hold(controller, camera, input_of({{&Input::forward, 1}, {&Input::right, 1}}), 1);
    CHECK(gap(camera.lens().orthographic_height(), 10 / std::pow(1.1, 6)) < 1e-12);
    CHECK(gap(camera.precise_position(), {5, 0, 0}) < 1e-12);
}

TEST_CASE("zoom: the wheel keeps whichever field of view holds as the viewport changes") {
    Camera camera;
    camera.lens().set_horizontal_fov(90_deg);
    FlyController fly;
    fly.settings.scroll_action = ScrollAction::field_of_view;
    fly.update(camera, input_of(&Input::scroll), frame_time);
    camera.lens().set_viewport(100, 900);
    CHECK(gap(camera.lens().view_size(1).x, 2 / 1.1) < 1e-12);
}

TEST_CASE("walk_direction: it is level and no longer than 1, and agrees with the walk controller") {
    Random random;
    for (int trial = 0; trial < 500; ++trial) {
        Camera camera = random.camera();
        if (trial % 5 == 0) camera.set_angles(random.angle(), trial % 2 == 0 ? 90_deg : -90_deg);
        const dvec3 stick = random.point(2);
        Input input = input_of({{&Input::right, stick.x}, {&Input::forward, stick.y}, {&Input::up, stick.z}});
        const dvec3 direction = walk_direction(camera, input);
        CHECK(gap(glm::dot(direction, camera.precise_world_up()), 0) < 1e-12);
        CHECK(gap(glm::length(direction), std::min(1.0, glm::length(dvec2(stick)))) < 1e-12);

        Camera walker = camera;
        WalkController().update(walker, input, 1e-6);
        CHECK(gap((walker.precise_position() - camera.precise_position()) / 5e-6, direction) < 1e-4);
        input.fast = true;
        CHECK(walk_direction(camera, input) == direction);
    }
}

TEST_CASE("walk_direction: it follows the heading, and a field that is not finite counts as 0") {
    Camera camera({0, 0, 0}, {0, 1, 0}, {0, 0, 1});
    camera.set_angles(90_deg, -60_deg, 20_deg);
    for (const double poison : poisons) {
        CHECK(gap(walk_direction(camera, input_of({{&Input::forward, 0.5}, {&Input::right, poison}})),
                  {-0.5, 0, 0}) < 1e-12);
    }
}

}  // namespace camkit::test
