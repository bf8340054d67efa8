// Flicks, and how they and smoothing come to rest.
#include "../support/user.hpp"

namespace camkit::test {
namespace {

// What a speed of 1 covers if it halves every quarter second.
const double coast_per_speed = 0.25 / std::log(2.0);

template <typename C>
User<C> flicker(double hertz = 60) {
    User<C> user{Camera({0, 0, 10}, {0, 0, 0})};
    user.hertz = hertz;
    if constexpr (std::is_same_v<C, OrbitController>) user.controller.settings.look_per_pixel = 0.1_deg;
    user.controller.settings.coast_half_life = 0.25;
    return user;
}

}  // namespace

TEST_CASE("coast: a flick at 40 degrees a second coasts 14.4, at any frame rate, and the drag does not lag") {
    for (const double hertz : {10.0, 30.0, 144.0, 1000.0}) {
        for (const double half_life : {0.0, 0.2}) {
            auto user = flicker<OrbitController>(hertz);
            user.controller.settings.half_life = half_life;
            user.drag(&Input::look_x, -200, 0.5);
            CHECK(gap(user.camera.heading(), 20_deg) < 1e-9);
            CHECK(user.settle() < 14 * 0.25);
            CHECK(gap(user.camera.heading().in_degrees(), 20 + 40 * coast_per_speed) < 1e-9);
            CHECK(gap(user.camera.precise_view_center(), {0, 0, 0}) < 1e-9);
        }
    }
}

TEST_CASE(
    "coast: it is the last moments that count, also with a mouse that reports less often than frames come") {
    auto user = flicker<OrbitController>(1000);
    user.drag(&Input::look_x, 900, 0.3);
    for (int frame = 1; frame <= 304; ++frame) {
        user.frame(input_of(&Input::look_x, frame % 8 == 4 ? -3.2 : 0), true);
    }
    const Angle released = user.camera.heading();
    user.settle();
    CHECK(gap((user.camera.heading() - released).in_degrees(), 40 * coast_per_speed) < 0.4);
}

TEST_CASE("coast: motion in the frame of the release counts as a drag, and dragging need not be set") {
    for (const bool sets_dragging : {true, false}) {
        auto user = flicker<OrbitController>(40);
        for (int frame = 0; frame < 20; ++frame) {
            user.frame(input_of(&Input::look_x, -10), sets_dragging && frame < 19);
        }
        user.settle();
        CHECK(gap(user.camera.heading().in_degrees(), 20 + 40 * coast_per_speed) < 1e-9);
    }
}

TEST_CASE_TEMPLATE("coast: a pan goes on at its speed, and a turn keeps the picked point in place", C,
                   CIRCLING_CONTROLLERS) {
    auto user = flicker<C>();
    user.drag(&Input::pan_x, 100, 0.5);
    const double dragged = user.camera.precise_position().x;
    user.settle();
    CHECK(gap(user.camera.precise_position().x, dragged + dragged / 0.5 * coast_per_speed) < 1e-9);

    const dvec3 point = unproject(user.camera, user.cursor.x, user.cursor.y, 7);
    user.controller.settings.pick = [&](const Ray&) { return point; };
    user.drag(&Input::look_y, 60, 0.2);
    CHECK(user.settle() > 2);
    CHECK(gap(project(user.camera, point).value(), {500, 300, 7}) < 1e-8);
}

TEST_CASE_TEMPLATE("coast: a rest first, a press, a key and stop each leave none", C, CIRCLING_CONTROLLERS) {
    for (const auto field : {&Input::look_x, &Input::pan_y}) {
        for (const double hertz : {30.0, 144.0}) {
            auto flicked = flicker<C>(hertz);
            flicked.drag(field, 100, 0.2);
            auto rested = flicked;
            rested.drag(field, 0, 0.12);
            CHECK(rested.settle() == 0);
            auto waited = flicked;  // an app that waits for events has no frames while the mouse rests
            waited.hertz = 2;
            CHECK(waited.settle() == 0);

            CHECK(flicked.frame());
            auto pressed = flicked;
            CHECK(!pressed.frame({}, true));
            CHECK(pressed.settle() == 0);
            auto keyed = flicked;
            CHECK(keyed.frame(input_of(&Input::forward)));
            CHECK(keyed.settle() == 0);
            flicked.controller.stop();
            CHECK(flicked.settle() == 0);
        }
    }
}

TEST_CASE_TEMPLATE("rest: smoothing ends within 14 half-lives, never speeds up, and loses nothing", C,
                   ALL_CONTROLLERS) {
    for (const double half_life : {0.08, 1.0}) {
        for (const double hertz : {30.0, 144.0}) {
            User<C> plain{Camera({0, 0, 10}, {0, 0, 0})};
            User<C> user = plain;
            user.hertz = hertz;
            user.controller.settings.half_life = half_life;
            plain.frame(input_of(&Input::scroll));
            user.frame(input_of(&Input::scroll));
            int frames = 1;
            double step = infinity;
            for (Camera before = user.camera; user.frame(); before = user.camera, ++frames) {
                CHECK(gap(user.camera, before) <= std::exchange(step, gap(user.camera, before)) + 1e-12);
            }
            CHECK((frames + 1) / hertz < 14 * half_life);
            CHECK(gap(user.camera, plain.camera) < 1e-11);
        }
    }
}

TEST_CASE("coast: a slip is no flick, and a twitch coasts about as far at any frame rate") {
    for (const double hertz : {20.0, 60.0, 500.0}) {
        for (const auto& [pixels, most_degrees] : {std::pair(1.0, 0.31), {3.0, 0.91}, {5.0, 32.0}}) {
            User<OrbitController> user{Camera({0, 0, 10}, {0, 0, 0})};
            user.hertz = hertz;
            user.controller.settings.coast_half_life = 0.25;
            user.drag(&Input::look_x, 0, 0.3);
            user.frame(input_of(&Input::look_x, pixels), true);
            user.settle();
            CHECK(gap(user.camera.heading(), 0_deg) < most_degrees);
        }
    }
}

TEST_CASE_TEMPLATE("coast: a zoom keeps its speed in the picture", C, CIRCLING_CONTROLLERS) {
    auto user = flicker<C>();
    user.drag(&Input::pan_x, 100, 0.5);
    auto zoomed = user;
    user.frame();
    zoomed.frame(input_of(&Input::scroll, 4));
    const double x = user.camera.precise_position().x;
    user.settle();
    zoomed.settle();
    CHECK(gap((user.camera.precise_position().x - x) / (zoomed.camera.precise_position().x - x),
              std::pow(1.2, 4)) < 1e-9);
}

}  // namespace camkit::test
