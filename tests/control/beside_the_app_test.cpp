// What the app sets between two updates stays as set.
#include "../support/user.hpp"

namespace camkit::test {

TEST_CASE("app: planes and a shift that are set during a glide, or just before its first frame, stay") {
    for (const int frames_before : {0, 10}) {
        User<OrbitController> user{Camera({0, 0, 5}, {0, 0, 0})};
        user.controller.glide_to(Camera({8, 3, 0}, {0, 0, 0}));
        hold(user.controller, user.camera, {}, frames_before * frame_time);
        user.camera.lens().set_clip_planes(1, 50);
        if (frames_before > 0) user.camera.lens().shift(30, 0);
        while (user.frame()) {
            CHECK(dvec2(user.camera.lens().near_plane(), user.camera.lens().far_plane()) == dvec2(1, 50));
        }
        CHECK(user.camera.precise_position() == dvec3(8, 3, 0));
        CHECK(gap(user.camera.lens().intrinsics().cx, frames_before > 0 ? 430 : 400) < 1e-9);
    }
}

TEST_CASE_TEMPLATE("app: a max_pitch that is set holds in a glide, also if it is the usual 89 degrees", C,
                   LEVEL_CONTROLLERS) {
    for (const bool is_set : {true, false}) {
        User<C> user{Camera({0, 0, 5}, {0, 0, 0})};
        if (is_set) user.controller.settings.max_pitch = 89_deg;
        Camera top = user.camera;
        top.set_orbit(0_deg, -90_deg, 5);
        user.controller.glide_to(top);
        user.settle();
        CHECK(gap(user.camera.pitch_angle(), is_set ? -89_deg : -90_deg) < 1e-9);
    }
}

TEST_CASE(
    "app: a view center that it has just set, or that can_pan holds, is not moved by a switch to orbit") {
    for (const bool frames_box : {true, false}) {
        User<Navigator> user{Camera({0, 0, 5}, {0, 0, 0})};
        user.controller.settings.pick = [](const Ray& ray) { return on_plane(ray, {0, 0, 1}, 1); };
        user.controller.settings.can_pan = frames_box;
        user.frame();
        user.controller.set_mode(Navigator::Mode::orbit);
        if (frames_box) frame(user.camera, Box{{-1, -1, -1}, {1, 1, 1}});
        user.frame();
        CHECK(gap(user.camera.precise_view_center(), {0, 0, 0}) < 1e-12);
    }
}

TEST_CASE("app: writing the pose back in each frame takes nothing off a smoothed walk") {
    void (*const writes[])(Camera&) = {
        [](Camera& camera) { camera.set_pose(camera.pose()); },
        [](Camera& camera) { camera.set_pose(camera.camera_to_world_matrix()); },
        [](Camera& camera) { camera = Camera(camera.position(), camera.view_center()); },
        [](Camera& camera) {
            camera.set_pose(glm::translate(camera.pose(), {0, -0.05, 0}));
        }};  // a fall
    for (const auto& write : writes) {
        for (const bool in_fixed_steps : {false, true}) {
            User<WalkController> user{Camera({0, 1.7, 0}, {0, 1.7, -1})};
            user.controller.settings.half_life = 0.1;
            const Input key = input_of(&Input::forward);
            for (int frame = 0; frame < 120; ++frame) {
                if (in_fixed_steps) user.frame(key.looking());
                user.frame(in_fixed_steps ? key.moving() : key);
                write(user.camera);
            }
            CHECK(gap(-user.camera.precise_position().z, 10 - 0.5 / std::log(2.0)) < 1e-3);
        }
    }
}

TEST_CASE("app: a pose that is written back through floats ends neither a glide nor a smoothed look") {
    User<FlyController> user{Camera({3, 2, 5}, {0, 0, 0})};
    user.controller.settings.half_life = 0.1;
    const auto settle = [&] {
        while (user.frame()) user.camera.set_pose(user.camera.camera_to_world_matrix());
    };
    const Angle heading = user.camera.heading();
    user.frame(input_of(&Input::look_x, -100));
    settle();
    CHECK(gap(user.camera.heading(), heading + 10_deg) < 1e-3);
    user.controller.glide_to({8, 3, 0}, {0, 0, 0});
    settle();
    CHECK(gap(user.camera.precise_position(), {8, 3, 0}) < 1e-5);
}

TEST_CASE("app: a glide to a copy in the other projection has that in its first frame") {
    User<OrbitController> user{Camera({0, 2, 5}, {0, 0, 0})};
    for (const Projection projection : {Projection::orthographic, Projection::perspective}) {
        Camera goal = user.camera;
        goal.set_projection(projection);
        user.controller.glide_to(goal);
        CHECK(user.frame());
        CHECK(user.camera.lens().projection() == projection);
        hold(user.controller, user.camera, {}, 0.5);
        CHECK(user.camera == goal);
        user.frame(input_of(&Input::scroll, 3));
    }
}

}  // namespace camkit::test
