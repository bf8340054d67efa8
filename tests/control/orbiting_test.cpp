#include "../support/frames.hpp"
#include "../support/random.hpp"

namespace camkit::test {
namespace {

// The point under a screen position, at the view center's depth.
dvec3 under_cursor(const Camera& camera, const dvec2& cursor) {
    const Ray ray = ray_through(camera, cursor.x, cursor.y);
    const dvec3 forward = camera.precise_forward();
    return ray.origin + ray.direction * (glm::dot(camera.precise_view_center() - ray.origin, forward) /
                                         glm::dot(ray.direction, forward));
}

}  // namespace

TEST_CASE_TEMPLATE("orbiting: it circles the view center", C, CIRCLING_CONTROLLERS) {
    Random random;
    Camera camera = on_each_backend({{1, 2, 8}, {1, 2, 3}});
    C controller;
    hold(controller, camera, input_of(&Input::yaw_rate), 1);
    CHECK(gap(camera.precise_position(), {6, 2, 3}) < 1e-12);
    for (int i = 0; i < 500; ++i) {
        const dvec3 drag = random.point(200);
        controller.update(
            camera,
            input_of({{&Input::look_x, drag.x}, {&Input::look_y, drag.y}, {&Input::cursor_x, 400 + drag.z}}),
            frame_time);
    }
    CHECK(gap(camera.precise_view_center(), {1, 2, 3}) < 1e-11);
    CHECK(camera.focus_distance() == 5);
}

TEST_CASE_TEMPLATE("orbiting: a pan keeps its point under the cursor", C, CIRCLING_CONTROLLERS, FlyController,
                   FreeLookController) {
    Random random;
    Camera camera = on_each_backend(random.level_camera());
    for (const Lens& lens : every_lens()) {
        use_whole_lens(camera, lens);
        const dvec3 point = under_cursor(camera, {100, 500});
        C controller;
        controller.settings.half_life = 0.1;
        controller.update(camera, input_of({{&Input::pan_x, 70}, {&Input::pan_y, -40}}), frame_time);
        CHECK(gap(dvec2(project(camera, point).value()), {170, 460}) < 1e-9);
    }
}

TEST_CASE_TEMPLATE("orbiting: zoom is exponential, about the view center or the cursor", C,
                   CIRCLING_CONTROLLERS) {
    Random random;
    const RotationBackend& backend = each_backend();
    for (const Lens& lens : every_lens()) {
        for (const bool to_cursor : {false, true}) {
            Camera camera = random.level_camera();
            camera.set_backend(backend);
            use_whole_lens(camera, lens);
            const dvec2 anchor = to_cursor ? dvec2(1000, 100) : dvec2(640, 360);
            const dvec3 fixed = under_cursor(camera, anchor);
            const dvec3 beside = under_cursor(camera, anchor + dvec2(100, 0));
            C controller;
            controller.settings.zoom_to_cursor = to_cursor;
            controller.update(
                camera, input_of({{&Input::scroll, 2}, {&Input::cursor_x, 1000}, {&Input::cursor_y, 100}}),
                frame_time);
            CHECK(gap(dvec2(project(camera, fixed).value()), anchor) < 1e-9);
            CHECK(gap(dvec2(project(camera, beside).value()), anchor + dvec2(144, 0)) < 1e-9);
        }
    }
}

TEST_CASE_TEMPLATE("orbiting: zoom stays within its limits, in either order, and never jumps to them", C,
                   CIRCLING_CONTROLLERS) {
    const Camera start = on_each_backend({{0, 0, 50}, {0, 0, 0}});
    for (const dvec2& limits : {dvec2(2, 20), dvec2(20, 2)}) {
        Camera camera = start;
        C controller;
        controller.settings.min_distance = limits.x;
        controller.settings.max_distance = limits.y;
        CHECK_FALSE(controller.update(camera, input_of(&Input::scroll, -1), frame_time));
        controller.update(camera, input_of(&Input::scroll), frame_time);
        CHECK(gap(camera.focus_distance(), 50 / 1.2) < 1e-12);
        controller.update(camera, input_of(&Input::scroll, 1e5), frame_time);
        CHECK(gap(camera.precise_position(), {0, 0, 2}) < 1e-12);
        controller.update(camera, input_of(&Input::scroll, -1e5), frame_time);
        CHECK(gap(camera.precise_position(), {0, 0, 20}) < 1e-12);

        camera.set_projection(Projection::orthographic);
        controller.update(camera, input_of(&Input::scroll, 1e5), frame_time);
        camera.set_projection(Projection::perspective);
        CHECK(gap(camera.precise_position(), {0, 0, 2}) < 1e-12);
    }
}

TEST_CASE_TEMPLATE("orbiting: held forward zooms in, and held right and up pan that way", C,
                   CIRCLING_CONTROLLERS) {
    Camera camera = on_each_backend({{0, 0, 10}, {0, 0, 0}});
    C controller;
    hold(controller, camera, input_of(&Input::forward), 0.5);
    CHECK(gap(camera.focus_distance(), 10 / std::pow(1.2, 3)) < 1e-12);
    hold(controller, camera, input_of({{&Input::right, 1}, {&Input::up, 0.5}}), 0.5);
    CHECK(gap(project(camera, {0, 0, 0}).value(), {400 - 180, 300 + 90, camera.focus_distance()}) < 1e-9);
}

TEST_CASE("orbiting: the trackball turns the scene as trackball_rotation says") {
    Random random;
    Camera camera = on_each_backend(random.camera());
    TrackballController trackball;
    for (int i = 0; i < 50; ++i) {
        const dvec2 from = dvec2(400, 300) + dvec2(random.point(400));
        const dvec2 to = from + dvec2(random.point(60));
        const glm::dquat scene = glm::conjugate(camera.precise_orientation());
        trackball.update(camera,
                         input_of({{&Input::look_x, to.x - from.x},
                                   {&Input::look_y, to.y - from.y},
                                   {&Input::cursor_x, to.x},
                                   {&Input::cursor_y, to.y}}),
                         frame_time);
        CHECK(gap(glm::conjugate(camera.precise_orientation()),
                  to_quaternion(trackball_rotation(from, to, {400, 300}, 300)) * scene) < 1e-12);
    }
}

TEST_CASE_TEMPLATE("orbiting: a cursor that has left the window zooms to its edge", C, CIRCLING_CONTROLLERS) {
    Camera camera = on_each_backend();
    const dvec3 edge = under_cursor(camera, {800, 0});
    C controller;
    controller.settings.zoom_to_cursor = true;
    controller.update(camera,
                      input_of({{&Input::scroll, 3}, {&Input::cursor_x, 9000}, {&Input::cursor_y, -500}}),
                      frame_time);
    CHECK(gap(dvec2(project(camera, edge).value()), {800, 0}) < 1e-9);
}

TEST_CASE("trackball: in a narrow picture with wide pixels, the ball reaches from side to side") {
    Camera camera({0, 0, 10}, {0, 0, 0});
    camera.set_lens(Lens::calibrated({300, 600, 100, 300, 200, 600}, 0.1, 100));
    // Halfway to the rim is asin(1 / 2).
    TrackballController().update(
        camera, input_of({{&Input::look_x, 50}, {&Input::cursor_x, 150}, {&Input::cursor_y, 300}}),
        frame_time);
    CHECK(gap(camera.heading(), -30_deg) < 1e-9);
}

}  // namespace camkit::test
