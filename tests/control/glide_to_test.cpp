// Gliding through a controller.
#include "../support/user.hpp"

namespace camkit::test {
namespace {

const Camera near_view({0, 1, 10}, {0, 0, 0});
const Camera far_view({14, 6, -3}, {1, 0, 0});

// A controller that has momentum left from a notch and a look, and has just been asked to glide.
template <typename C>
C about_to_glide(Camera& camera) {
    C controller;
    controller.settings.half_life = 0.3;
    controller.update(camera, input_of({{&Input::scroll, 1}, {&Input::look_x, 30}}), frame_time);
    CHECK(controller.glide_to(far_view));
    CHECK(controller.is_gliding());
    return controller;
}

}  // namespace

TEST_CASE_TEMPLATE("glide_to: with smoothing left over, it goes as Glide does, arrives exactly and stays", C,
                   ALL_CONTROLLERS) {
    Camera camera = on_each_backend(near_view);
    camera.roll(20_deg);
    C concrete = about_to_glide<C>(camera);
    BuiltInController& controller = concrete;
    Camera expected = camera;
    Glide glide;
    glide.start(expected, far_view, 0.5);
    for (int frame = 0; frame < 30; ++frame) {
        CHECK(controller.is_gliding());
        CHECK(controller.update(camera, {}, frame_time));
        glide.update(expected, frame_time);
        CHECK(camera == expected);
    }
    for (int frame = 0; frame < 60; ++frame) {
        CHECK_FALSE((controller.is_gliding() || controller.update(camera, {}, frame_time)));
    }
    CHECK(camera == far_view);
}

TEST_CASE_TEMPLATE("glide_to: a notch, a key or a drag takes over from where the camera is", C,
                   ALL_CONTROLLERS) {
    for (const auto field : {&Input::scroll, &Input::forward, &Input::look_x, &Input::pan_y}) {
        for (const int frames_before : {0, 15}) {
            if (frames_before == 0 && field != &Input::forward) continue;  // they began before the glide
            Camera camera = near_view;
            C controller = about_to_glide<C>(camera);
            hold(controller, camera, {}, frames_before * frame_time);
            Camera expected = camera;
            C fresh;
            fresh.settings.half_life = 0.3;
            for (int frame = 0; frame < 20; ++frame) {
                const Input input = frame == 0 ? input_of(field) : Input();
                controller.update(camera, input, frame_time);
                fresh.update(expected, input, frame_time);
                CHECK(camera == expected);
                CHECK(!controller.is_gliding());
            }
        }
    }
}

TEST_CASE("glide_to: input that would not move the camera leaves it running") {
    Camera camera = near_view;
    WalkController walk;
    walk.settings.scroll_action = ScrollAction::none;
    Input input =
        input_of({{&Input::scroll, 1}, {&Input::up, 1}, {&Input::roll_rate, 1}, {&Input::cursor_x, 9}});
    input.dragging = input.fast = true;
    walk.glide_to(far_view);
    hold(walk, camera, input, 0.5);
    CHECK(camera == far_view);
}

TEST_CASE_TEMPLATE("glide_to: stop ends it, begun or not, and so does a pose set in code", C,
                   ALL_CONTROLLERS) {
    Camera camera = near_view;
    C controller = about_to_glide<C>(camera);
    controller.stop();
    CHECK_FALSE((controller.is_gliding() || controller.update(camera, {}, frame_time)));
    controller.glide_to(far_view);
    controller.take_over();
    CHECK(controller.update(camera, {}, frame_time));
    controller.stop();
    CHECK_FALSE((controller.is_gliding() || controller.update(camera, {}, frame_time)));

    controller.glide_to(far_view);
    CHECK(controller.update(camera, {}, frame_time));
    camera = near_view;
    CHECK_FALSE((controller.update(camera, {}, frame_time) || controller.is_gliding()));
}

TEST_CASE_TEMPLATE("glide_to: a bad time is refused and changes nothing, and no time arrives at once", C,
                   ALL_CONTROLLERS) {
    Reports reports;
    Camera camera = near_view;
    C controller;
    controller.settings.half_life = 0.3;
    controller.update(camera, input_of(&Input::scroll), frame_time);
    for (const double seconds : {-1.0, nan, infinity}) {
        CHECK_FALSE((controller.glide_to(far_view, seconds) || controller.is_gliding()));
        CHECK(contains(reports.take(), "glide_to: the time is"));
    }
    CHECK(controller.update(camera, {}, frame_time));
    CHECK(controller.glide_to(far_view, 0));
    CHECK(controller.update(camera, {}, 0));
    CHECK(camera == far_view);
}

TEST_CASE_TEMPLATE("glide_to: the slip of the click that asked for it does not end it", C, ALL_CONTROLLERS) {
    User<C> user{near_view};
    user.controller.glide_to(far_view);
    user.frame(input_of(&Input::look_x), true);
    user.settle();
    CHECK(user.camera == far_view);
}

TEST_CASE_TEMPLATE("glide_to: the short form keeps the lens and world up, and refuses what is no view", C,
                   ALL_CONTROLLERS) {
    User<C> user{Camera({0, -9, 2}, {0, 0, 0}, {0, 0, 1})};
    user.camera.lens().set_vertical_fov(70_deg);
    Camera expected({8, 3, 4}, {1, 0, 0}, {0, 0, 1});
    expected.lens().set_vertical_fov(70_deg);
    CHECK(user.controller.glide_to({8, 3, 4}, {1, 0, 0}, 1));
    Reports reports;
    CHECK_FALSE((user.controller.glide_to({nan, 0, 0}, {0, 0, 0}) ||
                 user.controller.glide_to({1, 1, 1}, {1, 1, 1}) ||
                 user.controller.glide_to({1, 1, 1}, {0, 0, 0}, -1)));
    CHECK(reports.take_count() == 3);
    CHECK(user.settle() == 1);
    CHECK(user.camera == expected);
}

TEST_CASE_TEMPLATE("glide_to: it keeps to the distances, and ends at the nearest view allowed", C,
                   CIRCLING_CONTROLLERS) {
    for (const auto projection : {Projection::perspective, Projection::orthographic}) {
        for (const auto& [asked, allowed] : {std::pair(50.0, 10.0), {0.5, 2.0}}) {
            User<C> user{Camera({0, 0, 5}, {0, 0, 0})};
            user.controller.settings.min_distance = 2;
            user.controller.settings.max_distance = 10;
            Camera goal({asked, 0, 0}, {0, 0, 0});
            goal.set_projection(projection);
            user.controller.glide_to(goal);
            const auto distance = [&] {
                return user.camera.lens().view_size(user.camera.focus_distance()).y / Lens().view_size(1).y;
            };
            for (int frame = 0; frame < 30; ++frame) {
                CHECK(user.frame());
                CHECK(gap(distance(), 6) < 4 + 1e-9);
            }
            CHECK(gap(distance(), allowed) < 1e-9);
            CHECK(gap(user.camera.heading(), 90_deg) < 1e-9);
            CHECK(gap(user.camera.precise_view_center(), {0, 0, 0}) < 1e-9);
        }
    }
}

TEST_CASE_TEMPLATE("glide_to: it keeps to pitch and heading, the long way round if it must", C,
                   LEVEL_CONTROLLERS) {
    User<C> user{near_view};
    user.camera.set_orbit(95_deg, 0_deg, 10);
    Camera goal = user.camera;
    goal.set_orbit(-130_deg, -90_deg, 10);
    auto unlimited = user;
    user.controller.settings.max_heading = 100_deg;
    user.controller.settings.max_pitch = 40_deg;
    user.controller.glide_to(goal, 1);
    for (Camera before = user.camera; user.frame(); before = user.camera) {
        CHECK(gap(user.camera.heading(), 0_deg) < 100 + 1e-9);
        CHECK(gap(user.camera.heading(), before.heading()) < 6);
        CHECK(user.camera.pitch_angle() > -40.001_deg);
    }
    CHECK(gap(user.camera.heading(), -100_deg) < 1e-9);
    CHECK(gap(user.camera.pitch_angle(), -40_deg) < 1e-9);

    if constexpr (!std::is_same_v<C, OrbitController>) {
        unlimited.controller.settings.collide = [](const dvec3& from, const dvec3&) { return from; };
    }
    unlimited.controller.glide_to(goal);
    unlimited.settle();
    CHECK(unlimited.camera == goal);
}

}  // namespace camkit::test
