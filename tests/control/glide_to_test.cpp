// Gliding through a controller.
#include "../support/frames.hpp"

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
    CHECK((controller.glide_to(far_view) && controller.is_gliding()));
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
        CHECK((controller.is_gliding() && controller.update(camera, {}, frame_time)));
        glide.update(expected, frame_time);
        CHECK(camera == expected);
    }
    for (int frame = 0; frame < 60; ++frame)
        CHECK_FALSE((controller.is_gliding() || controller.update(camera, {}, frame_time)));
    CHECK(camera == far_view);
}

TEST_CASE_TEMPLATE("glide_to: a notch, a key or a drag takes over from where the camera is", C,
                   ALL_CONTROLLERS) {
    for (const auto field : {&Input::scroll, &Input::forward, &Input::look_x, &Input::pan_y}) {
        for (const int frames_before : {0, 15}) {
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
                CHECK((camera == expected && !controller.is_gliding()));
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

TEST_CASE_TEMPLATE("glide_to: stop ends only one that has begun, and so does a pose set in code", C,
                   ALL_CONTROLLERS) {
    Camera camera = near_view;
    C controller = about_to_glide<C>(camera);
    controller.stop();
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
    CHECK((controller.glide_to(far_view, 0) && controller.update(camera, {}, 0) && camera == far_view));
}

}  // namespace camkit::test
