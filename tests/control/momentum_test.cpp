// What code does to a camera that still has momentum.
#include "../support/user.hpp"

namespace camkit::test {
namespace {

const Camera home_view({3, 2, 8}, {0, 1, 0});

// It still has a turn and a zoom or a move to come.
template <typename C>
User<C> in_motion() {
    User<C> user{home_view};
    user.controller.settings.half_life = 0.3;
    if constexpr (std::is_base_of_v<ZoomSettings, typename C::Settings>) {
        user.controller.settings.coast_half_life = 0.25;
    }
    user.drag(&Input::look_x, 120, 0.2);
    user.frame(input_of(&Input::scroll));
    for (int frame = 0; frame < 5; ++frame) user.frame();
    return user;
}

}  // namespace

TEST_CASE_TEMPLATE("momentum: a view that is set in code stays", C, ALL_CONTROLLERS, Navigator) {
    void (*const calls[])(Camera&) = {[](Camera& camera) { camera.take_view(home_view); },
                                      [](Camera& camera) { camera = home_view; },
                                      [](Camera& camera) { camera.set_pose(home_view.pose()); },
                                      [](Camera& camera) { camera.set_view_matrix(home_view.view_matrix()); },
                                      [](Camera& camera) { camera.set_orbit(10_deg, -20_deg, 5); },
                                      [](Camera& camera) {
                                          frame(camera, Box{{0, 0, 0}, {1, 1, 1}});
                                      }};
    for (const auto call : calls) {
        User<C> user = in_motion<C>();
        call(user.camera);
        CHECK(user.settle() == 0);
    }
}

TEST_CASE_TEMPLATE("momentum: aiming in code ends the turn alone", C, ALL_CONTROLLERS) {
    void (*const calls[])(Camera&) = {
        [](Camera& camera) {
            camera.look_at({1, 0, 0});
        },
        [](Camera& camera) { camera.set_angles(20_deg, 5_deg); },
        [](Camera& camera) { camera.set_orientation(home_view.precise_orientation()); }};
    for (const auto call : calls) {
        User<C> user = in_motion<C>();
        call(user.camera);
        const dvec3 aim = user.camera.precise_forward();
        CHECK(user.settle() > 1);
        CHECK(gap(user.camera.precise_forward(), aim) < 1e-12);
    }
}

TEST_CASE_TEMPLATE("momentum: calls that programs make in each frame keep it", C, ALL_CONTROLLERS) {
    User<C> plain = in_motion<C>();
    User<C> nudged = plain;
    for (int frame = 0; frame < 60; ++frame) {
        nudged.camera.move({0.1, 0, 0});
        nudged.camera.set_position(nudged.camera.precise_position() + dvec3(0, 0.1, 0));
        for (const Angle angle : {1_deg, -1_deg}) nudged.camera.pitch(angle);
        nudged.camera.orbit({0, 0, 0}, 0_deg, 0_deg);
        nudged.camera.lens().set_vertical_fov(Angle::degrees(45 + frame));
        Camera copy = nudged.camera;
        nudged.controller.update(copy, {}, frame_time);
        nudged.camera = copy;
        nudged.frame();
        plain.frame();
        plain.frame();
    }
    CHECK(gap(nudged.camera.precise_forward(), plain.camera.precise_forward()) < 1e-9);
}

TEST_CASE_TEMPLATE("momentum: one controller travels as far in fixed steps as in whole frames", C,
                   ALL_CONTROLLERS) {
    for (const int frames_per_step : {1, 3}) {
        User<C> whole{home_view};
        whole.controller.settings.half_life = 0.1;
        User<C> stepped = whole;
        const Input input = input_of(&Input::forward);
        hold(whole.controller, whole.camera, input, 0.2);
        for (int frame = 1; frame <= 12 * frames_per_step; ++frame) {
            stepped.controller.update(stepped.camera, input.looking(), frame_time / frames_per_step);
            if (frame % frames_per_step == 0) {
                stepped.controller.update(stepped.camera, input.moving(), frame_time);
            }
        }
        CHECK(gap(stepped.camera, whole.camera) < 1e-12);

        stepped.controller.glide_to(home_view);
        int frames = 0;
        for (; stepped.controller.is_gliding(); ++frames) {
            stepped.controller.update(stepped.camera, Input().looking(), frame_time);
            stepped.controller.update(stepped.camera, Input().moving(), frame_time);
        }
        CHECK(frames == 30);
        CHECK(stepped.camera == home_view);
    }
}

}  // namespace camkit::test
