// Runs the code of the guide, the conventions and the page on rotations, and checks what the text beside it
// says.
#include "../support/saved_forms.hpp"
#include "../support/waiting.hpp"
#include "context.hpp"

namespace camkit::test {

TEST_CASE("guide: place and turn a camera") {
#include "place_and_turn_a_camera.inc"
    const dvec3 ahead = glm::normalize(dvec3(-4, 5, -2));
    CHECK(gap(camera.precise_position(), dvec3(4, 0, 3) + ahead * 2.0) < 1e-12);
    CHECK(gap(camera.heading(), Angle::radians(std::atan2(4, 5)) + 30_deg) +
              gap(camera.pitch_angle(), -20_deg) <
          1e-9);
    CHECK(&camera.backend() == &matrix_backend());
}

TEST_CASE_FIXTURE(Reader, "guide: choose a controller") {
    user.wheel(30);
    deliver();
#include "choose_a_controller.inc"
    CHECK(gap(camera.focus_distance(), 0.5) < 1e-12);
    CHECK(camera.position().x < -1);  // toward the cursor, which is left of the middle

    const Camera before = camera;
    fly.update(camera, input_of(&Input::scroll), frame_time);
    CHECK((camera == before && gap(fly.settings.speed, 14.4) < 1e-12));
    hold(fly, camera, input_of(&Input::forward), 0.5);
    const Camera left_at = camera;
    CHECK_FALSE(input.drive(camera, fly));  // a switch, with momentum left
    CHECK(camera == left_at);
}

TEST_CASE_FIXTURE(Reader, "guide: set up the input") {
#include "set_up_the_input.inc"
    user.key("space", true);
    CHECK(next(input).up == 0);
    Input sum;
    const auto frame = [&] {
        const Input now = input.poll();
        for (const auto field : input_fields) sum.*field += now.*field;
    };
    drag(Button::left, 20, 0, frame);
    CHECK((sum.look_x == 20 && sum.up == 2));
    user.key("Shift_L", true);
    drag(Button::right, 30, 0, frame);
    CHECK((sum.look_x == 20 && sum.pan_x == 30));
}

TEST_CASE_FIXTURE(Reader, "guide: split the screen") {
#include "split_the_screen.inc"
    Camera other;
    drag(Button::middle, 500, 0, [&] {
        left.drive(camera, fly);
        right.drive(other, fly);
    });
    CHECK(
        (camera.lens().viewport() == dvec2(640, 720) && camera.position().x < -2 && other.position().x == 0));
}

TEST_CASE_FIXTURE(Reader, "guide: orbit what you click") {
#include "orbit_what_you_click.inc"
    camera = Camera({0, 10, -10}, {0, 0, 0});
    input.drive(camera, orbit);
    const dvec3 point = first_hit(ray_through(camera, 300, 200)).value();
    for (int i = 0; i < 6; ++i) drag(Button::right, 150, -150, [&] { input.drive(camera, orbit); });
    CHECK(gap(camera.precise_position().y, 0.1) + gap(camera.heading(), 120_deg) < 1e-9);
    CHECK(gap(dvec2(project(camera, point).value()), {300, 200}) < 1e-6);
}

TEST_CASE_FIXTURE(Reader, "guide: a first-person game with walls alone") {
#include "make_a_first_person_game.inc"
    hold(walk, camera, input_of(&Input::forward), 4);
    CHECK(camera.precise_position() == dvec3(0, 1.7, -10));
    input.drive(camera, walk);
    deliver();
    user.move_by(100, 0);
    user.wheel(-3);
    deliver();
    input.drive(camera, walk);
    CHECK(gap(camera.heading(), -10_deg * (std::tan(glm::radians(22.5)) / std::tan(glm::radians(35.0)))) <
          1e-9);
    CHECK((is_captured() && camera.position().z == -10));
}

TEST_CASE_FIXTURE(Reader, "guide: a first-person game with fixed steps") {
    user.key("w", true);
    deliver();
    double owed = 1e-6;
    for (const double dt : {0.004, 0.096, 0.25, 0.15}) {
#include "make_a_first_person_game_2.inc"
    }
    CHECK(gap(camera.precise_position(), {0, -0.3, 2.5}) < 1e-12);
    CHECK(camera.lens().viewport() == dvec2(1000, 600));
}

TEST_CASE_FIXTURE(Reader, "guide: set the lens") {
#include "set_the_lens.inc"
    CHECK(gap(shader.matrices.at("projection"),
              glm::ortho(-5.0, 5.0, -5 * 9.0 / 16, 5 * 9.0 / 16, 0.1, 500.0)) < 1e-6);
#include "set_the_lens_2.inc"
    CHECK(gap(project(camera, {1, 1, 2}).value(), {318.6 + 260, 255.3 + 259 + 120, 2}) < 1e-9);
}

TEST_CASE_FIXTURE(Reader, "guide: pick, cull and frame") {
#include "pick_cull_and_frame.inc"
    CHECK(gap(ray.direction, {0, 0, -1}) < 1e-12);
    CHECK((visible.size() == 1 && gap(planes[4], {0, 0, -1, 4.9}) < 1e-4));
    CHECK(gap(camera.precise_position(), {0.5, 0.5, 1 + 0.55 / std::tan(glm::radians(22.5))}) < 1e-6);
    CHECK(gap(camera.lens().near_plane(), camera.precise_position().z + 10) < 0.02);
}

TEST_CASE_FIXTURE(Reader, "guide: trace rays") {
    for (const int frames_at_rest : {1, 2, 3, 1, 2}) {
        if (frames_at_rest == 1) user.wheel(1);
        deliver();
#include "trace_rays_and_restart_when_the_camera_moves.inc"
        CHECK((film.samples == 12 * frames_at_rest && gap(dvec2(film.sum), {0, 0}) < 1e-12));
    }
}

TEST_CASE_FIXTURE(Reader, "guide: draw a very large world") {
    camera.set_position({458000.01, 160, 5429003.02});
#include "draw_a_very_large_world.inc"
    CHECK(gap(shader.matrices.at("view") * shader.matrices.at("model")[3], {-0.01, 0, -3.02, 1}) < 1e-6);
}

TEST_CASE_FIXTURE(Reader, "guide: glide to a view") {
    fly.settings.half_life = 0.3;
    fly.update(camera, input_of(&Input::scroll), frame_time);
#include "glide_to_a_view.inc"
    CHECK(eventually([&] { return input.drive(camera, fly), !fly.is_gliding(); }));
    CHECK((gap(camera, goal) == 0 && gap(camera.precise_view_center(), {0, 0, -15}) < 1e-12));
}

TEST_CASE_FIXTURE(Reader, "guide: save a view, and fly a path") {
#include "save_a_view_and_fly_a_path.inc"
    CHECK((bookmark == Camera({0, 0, 5}, {0, 0, 0}) && error.empty()));
    CHECK((gap(camera.precise_view_center(), {0, 0, 0}) < 1e-3 && camera.position().x > 2));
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
    CHECK(to_text(Camera({0, 1.7, 5}, {0, 1.7, 0})) == file_text(CAMKIT_BLOCKS_DIR "/camera_version_1.text"));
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
    CHECK((&camera.backend() == &rodrigues && gap(camera, expected) < 1e-14));
}

TEST_CASE("rotations: yaw, pitch and roll in Unity's order") {
#include "euler_angles_intrinsic_and_extrinsic.inc"
    CHECK(gap(unity.first, 10_deg) + gap(unity.second, 20_deg) + gap(unity.third, 30_deg) < 1e-12);
}

}  // namespace camkit::test
