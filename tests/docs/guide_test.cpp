// Runs the code of the guide, the conventions and the page on rotations, and checks what the text beside it
// says.
#include "../support/saved_forms.hpp"
#include "../support/waiting.hpp"
#include "context.hpp"

namespace camkit::test {
namespace {

#include "a_controller_in_15_lines.inc"

}  // namespace

TEST_CASE("guide: place and turn a camera") {
#include "place_and_turn_a_camera.inc"
    const dvec3 orbited(std::sqrt(75.0), 0, 5);
    const dvec3 ahead = glm::normalize(dvec3(0, 5, 0) - orbited);
    CHECK(gap(camera.precise_position(), orbited + dvec3(0, 0, 1) + ahead * 2.0) < 1e-12);
    CHECK(gap(glm::vec3(camera.view_matrix() * glm::vec4(torch, 1)), {0.3, 0, -2}) < 1e-5);
    CHECK(gap(camera.heading(), Angle::radians(std::atan2(orbited.x, 5)) + 30_deg) < 1e-9);
    CHECK(gap(camera.pitch_angle(), -20_deg) < 1e-9);
    CHECK(&camera.backend() == &matrix_backend());
}

TEST_CASE_FIXTURE(Reader, "guide: choose a way to move") {
#include "choose_a_way_to_move.inc"
    CHECK(gap(camera, Camera({0, 0, 5}, {0, 0, 0})) == 0);
    user.wheel(30);
    deliver();
    input.drive(camera, navigator);
    hold(navigator, camera, {}, 13 * 0.08 + frame_time);
    CHECK_FALSE(navigator.update(camera, {}, frame_time));
    CHECK(gap(camera.focus_distance(), 0.5) < 1e-9);
    CHECK(camera.position().x < -1);  // toward the cursor, which is left of the middle
}

TEST_CASE_FIXTURE(Reader,
                  "guide: the same viewer shows all of a screw and of a city, in any window and flight") {
    for (const float size : {0.002F, 5000.0F}) {
        for (const double width : {1000, 200}) {
            input.set_region(0, 0, width, 600);
            scene_box = {glm::vec3(0.0F), glm::vec3(size, size / 4, size)};
#include "view_a_model_of_any_size.inc"
            input.drive(camera, navigator);
            const auto check_whole = [&] {
                for (const glm::vec3& corner : {scene_box.low, scene_box.high}) {
                    CHECK(Frustum(camera).may_see(dvec3(corner)));
                }
            };
            check_whole();
            camera.set_orbit(200_deg, -60_deg, 3 * camera.focus_distance());
            check_whole();
            const dvec3 center = camera.precise_view_center();
            camera.take_view(Camera(center + dvec3(30 * size), center));
            check_whole();
            camera = Camera(center + dvec3(30 * size), center + dvec3(29.9 * size));
            input.drive(camera, navigator);
            check_whole();
        }
    }
}

TEST_CASE_FIXTURE(Reader, "guide: make an editor's camera") {
#include "make_an_editor_s_camera.inc"
    const auto frame = [&] { input.drive(camera, navigator); };
    user.key("w", true);
    drag(Button::middle, 0, 0, frame);
    user.key("w", false);
    drag(Button::right, 100, 0, frame);
    CHECK(gap(camera.precise_position(), {0, 0, 5}) < 1e-9);
    CHECK(gap(camera.heading(), -10_deg) < 1e-9);

    const dvec3 center = camera.precise_view_center();
    user.key("Alt_L", true);
    drag(Button::left, 100, 0, frame);
    user.key("Alt_L", false);
    user.wheel(1);
    deliver();
    frame();
    CHECK(gap(camera.precise_view_center(), center) < 1e-9);
    CHECK(gap(camera.heading(), -40_deg) < 1e-9);
    CHECK(gap(camera.focus_distance(), 5 / 1.2) < 1e-9);
}

TEST_CASE_FIXTURE(Reader, "lesson: its controller gives the view that the built-in one does") {
    Camera built_in = camera;
    FlyController fly;
    const auto frame = [&] {
        steer(camera, window, 0.1);
        fly.update(built_in, input.poll(), 0.1);
    };
    input.settings.capture_cursor = false;  // the lesson reads the cursor itself
    fly.settings.max_pitch = 89_deg;
    frame();
    drag(Button::right, 300, 100, frame);
    CHECK(gap(camera.heading(), -30_deg) < 1e-9);
    CHECK(gap(camera.pitch_angle(), -10_deg) < 1e-9);
    for (const bool is_down : {true, false}) {
        user.key("w", is_down);
        user.key("d", is_down);
        deliver();
        frame();
    }
    CHECK(gap(gap(camera.precise_position(), {0, 0, 5}), 0.5) < 1e-9);
    CHECK(gap(camera, built_in) < 1e-9);
    for (int i = 0; i < 3; ++i) {
        user.move_to(300, 100);
        drag(Button::middle, 0, 0, frame);
        drag(Button::right, 0, 400, frame);
    }
    CHECK(gap(camera.pitch_angle(), -89_deg) < 1e-9);
    CHECK(gap(camera, built_in) < 1e-9);
}

TEST_CASE_FIXTURE(Reader, "guide: set up the input") {
    const bool is_over_my_ui = false;
#include "set_up_the_input.inc"
    user.key("space", true);
    CHECK(next(input).up == 0);
    Input sum;
    const auto frame = [&] {
        const Input now = input.poll();
        for (const auto field : input_fields) sum.*field += now.*field;
    };
    drag(Button::left, 20, 0, frame);
    CHECK(sum.look_x == 20);
    CHECK(sum.up == 2);
    user.key("Shift_L", true);
    drag(Button::right, 30, 0, frame);
    CHECK(sum.look_x == 20);
    CHECK(sum.pan_x == 30);
    user.key("Shift_L", false);
    user.key("Alt_L", true);
    drag(Button::right, 0, -40, frame);
    CHECK(sum.scroll == 1);
}

TEST_CASE_FIXTURE(Reader, "guide: split the screen") {
#include "split_the_screen.inc"
    Camera other;
    FlyController fly;
    drag(Button::middle, 500, 0, [&] {
        left.drive(camera, navigator);
        right.drive(other, fly);
    });
    CHECK(camera.lens().viewport() == dvec2(640, 720));
    CHECK(camera.position().x < -2);
    CHECK(other.position().x == 0);
}

TEST_CASE_FIXTURE(Reader, "guide: orbit what you click") {
#include "orbit_what_you_click.inc"
    camera = Camera({0, 10, -10}, {0, 0, 0});
    input.drive(camera, navigator);
    const dvec3 point = first_hit(ray_through(camera, 300, 200)).value();
    std::vector<dvec3> markers;
    const auto draw_marker = [&](const dvec3& at) { markers.push_back(at); };
    const auto frame = [&] {
        input.drive(camera, navigator);
#include "orbit_what_you_click_2.inc"
    };
    for (int i = 0; i < 6; ++i) drag(Button::right, 150, -150, frame);
    CHECK(gap(markers.at(0), point) < 1e-6);
    CHECK(gap(markers.back(), point) < 1e-6);
    CHECK(gap(camera.precise_position().y, 0.1) < 1e-9);
    CHECK(gap(camera.heading(), 120_deg) < 1e-9);
    CHECK(gap(dvec2(project(camera, point).value()), {300, 200}) < 1e-6);
}

TEST_CASE_FIXTURE(Reader, "guide: set the lens") {
#include "set_the_lens.inc"
    CHECK(gap(shader.matrices.at("projection"),
              glm::ortho(-5.0, 5.0, -5 * 9.0 / 16, 5 * 9.0 / 16, 0.1, 500.0)) < 1e-6);
#include "set_the_lens_2.inc"
    CHECK(gap(project(camera, {1, 1, 2}).value(), {318.6 + 260, 255.3 + 259 + 120, 2}) < 1e-9);
}

TEST_CASE_FIXTURE(Reader, "guide: the viewer orbits with the left button") {
#include "view_a_model_of_any_size.inc"
    input.drive(camera, navigator);
    input.on_cursor(100, 100);
    input.on_button(GLFW_MOUSE_BUTTON_LEFT, true);
    input.on_cursor(200, 100);
    input.on_button(GLFW_MOUSE_BUTTON_LEFT, false);
    input.drive(camera, navigator);
    CHECK(gap(camera.heading(), -30_deg) < 1e-9);
}

TEST_CASE_FIXTURE(Reader, "guide: planes that are set stay through the viewer, its zoom and the glides") {
#include "view_a_model_of_any_size.inc"
    hold(navigator, camera, {}, 0.1);
#include "set_the_lens.inc"
    hold(navigator, camera, input_of(&Input::scroll, -1), 0.1);
#include "glide_to_a_view.inc"
    hold(navigator, camera, {}, 0.1);
    CHECK(camera.lens().near_plane() == 0.1);
#include "glide_to_a_view_2.inc"
    hold(navigator, camera, {}, 1);
    CHECK(Frustum(camera).may_see(scene_box));
    CHECK(camera.lens().far_plane() == 500);
}

TEST_CASE("guide: an orthographic zoom stops at what the lens would see in perspective") {
    for (const auto& [fov, height_per_distance] : {std::pair(45_deg, 0.83), {90_deg, 2.0}}) {
        Camera camera({0, 0, 5}, {0, 0, 0});
        camera.lens().set_vertical_fov(fov);
        camera.set_projection(Projection::orthographic);
        OrbitController orbit;
        orbit.settings.min_distance = 1;
        orbit.settings.max_distance = 100;
        orbit.update(camera, input_of(&Input::scroll, 99), frame_time);
        CHECK(gap(camera.lens().orthographic_height(), height_per_distance) < 0.005);
        orbit.update(camera, input_of(&Input::scroll, -99), frame_time);
        CHECK(gap(camera.lens().orthographic_height() / 100, height_per_distance) < 0.005);
    }
}

TEST_CASE_FIXTURE(Reader, "guide: pick and cull") {
#include "pick_and_cull.inc"
    CHECK(gap(ray.direction, {0, 0, -1}) < 1e-12);
    CHECK(visible.size() == 1);
    CHECK(gap(planes[4], {0, 0, -1, 4.9}) < 1e-4);
    CHECK(is_drawn);
}

TEST_CASE_FIXTURE(Reader, "guide: trace rays") {
    for (const int frames_at_rest : {1, 2, 3, 1, 2}) {
        if (frames_at_rest == 1) user.wheel(1);
        deliver();
#include "trace_rays_and_restart_when_the_camera_moves.inc"
        CHECK(film.samples == 12 * frames_at_rest);
        CHECK(gap(dvec2(film.sum), {0, 0}) < 1e-12);
    }
}

TEST_CASE_FIXTURE(Reader, "guide: draw a very large world") {
    camera.set_position({458000.01, 160, 5429003.02});
#include "draw_a_very_large_world.inc"
    CHECK(gap(shader.matrices.at("view") * shader.matrices.at("model")[3], {-0.01, 0, -3.02, 1}) < 1e-6);
}

TEST_CASE_FIXTURE(Reader, "guide: glide to a view") {
    navigator.settings.half_life = 0.3;
    navigator.update(camera, input_of(&Input::scroll), frame_time);
#include "glide_to_a_view.inc"
    Camera left_alone = camera;
    Navigator twin = navigator;
    hold(twin, left_alone, {}, 0.5);
    CHECK(gap(left_alone, Camera({8, 3, 0}, {0, 0, 0})) < 1e-12);

    hold(navigator, camera, {}, 0.1);
#include "glide_to_a_view_2.inc"
    CHECK(eventually([&] { return input.drive(camera, navigator), !navigator.is_gliding(); }));
    CHECK(gap(camera.precise_forward(), left_alone.precise_forward()) < 1e-12);
    CHECK(gap(camera.precise_view_center(), {0, 0, -15}) < 1e-9);
    CHECK(gap(camera.lens().vertical_fov(), 30_deg) < 1e-9);
}

TEST_CASE_FIXTURE(Reader, "guide: save a view, and fly a path") {
    camera.lens().set_vertical_fov(70_deg);
    const Camera start = camera;
#include "save_a_view_and_fly_a_path.inc"
    CHECK(bookmark == start);
    CHECK(error.empty());
    CHECK(again.value().key(2) == path.key(2));
    CHECK(gap(flight.sample(6).lens().vertical_fov(), 70_deg) < 1e-9);
    CHECK(gap(path_from_tum(trajectory).value().sample(1.5), camera) < 1e-6);
    CHECK(gap(camera.precise_view_center(), {0, 0, 0}) < 1e-3);
    CHECK(camera.position().x > 2);
    const auto step_at = [&](double time) {
        return gap(flight.sample(time).precise_position(), flight.sample(time + 0.01).precise_position());
    };
    CHECK(gap(step_at(1) / step_at(5), 1) < 0.01);
}

TEST_CASE("conventions: the handler gets the line that the page shows") {
#include "bad_input.inc"
    Lens().set_vertical_fov(45_rad);
    set_error_handler(nullptr);
    CHECK("camkit: " + log.at(0) + "\n" == file_text(CAMKIT_BLOCKS_DIR "/bad_input.text"));
}

TEST_CASE("formats: the page's examples are what is written and read") {
    CHECK(to_text(Camera({0, 1.7, 5}, {0, 1.7, 0})) == file_text(CAMKIT_BLOCKS_DIR "/a_camera.text"));
    CHECK(path_from_tum(file_text(CAMKIT_BLOCKS_DIR "/tum_trajectories.text"))
              .value()
              .key(0)
              .precise_position()
              .y == 5429000.25);
}

TEST_CASE("rotations: a third backend turns as the others do") {
    Camera camera;
#include "its_quaternion_twin.inc"
    Camera expected;
    for (Camera* each : {&camera, &expected}) each->set_angles(50_deg, 20_deg, -70_deg);
    CHECK(&camera.backend() == &rodrigues);
    CHECK(gap(camera, expected) < 1e-14);
}

TEST_CASE("rotations: yaw, pitch and roll in Unity's order") {
#include "euler_angles_intrinsic_and_extrinsic.inc"
    CHECK(gap(unity.first, 10_deg) < 1e-12);
    CHECK(gap(unity.second, 20_deg) < 1e-12);
    CHECK(gap(unity.third, 30_deg) < 1e-12);
}

}  // namespace camkit::test
