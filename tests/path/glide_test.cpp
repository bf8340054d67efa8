#include "../support/boxes.hpp"
#include "../support/frames.hpp"

namespace camkit::test {
namespace {

double seen_height(const Camera& camera) {
    return camera.lens().view_size(camera.focus_distance()).y;
}

// Where a glide is after that share of its route.
Camera on_route(const Camera& from, const Camera& to, double share) {
    const double seconds = 0.5 - std::sin(std::asin(1 - 2 * share) / 3);  // the inverse of its easing
    Camera camera = from;
    Glide glide;
    glide.start(from, to, 0.25);
    glide.update(camera, seconds * 0.25);
    return camera;
}

const Camera from_front({0, 0, 10}, {0, 0, 0});
const Camera from_back({0, 0, -10}, {0, 0, 0});

}  // namespace

TEST_CASE("route: from front to back it stays 10 away and faces the subject") {
    const Camera from = on_each_backend(from_front);
    for (int step = 0; step <= 20; ++step) {
        const Camera between = on_route(from, from_back, step / 20.0);
        CHECK(gap(between.precise_position(), between.precise_forward() * -10.0) < 1e-12);
        CHECK(tilt(between) < 1e-12);
        CHECK(gap(std::abs(between.heading().in_degrees()), step * 9.0) < 1e-9);
    }
}

TEST_CASE("route: the distance goes by ratio, and a close-up's subject never leaves the picture") {
    Random random;
    for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
        Camera wide({0, 0, 100}, {0, 0, 0});
        Camera close({30, 20, 1}, {30, 20, 0});
        wide.set_projection(projection);
        close.set_projection(projection);
        CHECK(gap(seen_height(on_route(wide, close, 0.5)), seen_height(wide) / 10) < 1e-12);
        for (int i = 0; i < 50; ++i) {
            CHECK(Frustum(on_route(wide, close, random.between(0, 1))).may_see(dvec3(30, 20, 0)));
            CHECK(Frustum(on_route(close, wide, random.between(0, 1))).may_see(dvec3(30, 20, 0)));
        }
    }
}

TEST_CASE(
    "route: to and from an orthographic view it keeps clear of the subject, and its size does not pop") {
    for (const double height : {0.5, 8.0, 40.0}) {
        Camera side({5, 0, 0}, {0, 0, 0});
        side.set_lens(Lens::orthographic(height, -1, 9));
        for (const auto& [from, to] : {std::pair(from_front, side), std::pair(side, from_front)}) {
            double before = seen_height(from);
            for (int step = 1; step <= 200; ++step) {
                const Camera between = on_route(from, to, step / 200.0);
                CHECK(gap(between.precise_view_center(), {0, 0, 0}) < 1e-12);
                CHECK(between.focus_distance() >= 5);
                CHECK(between.lens().vertical_fov() < 46_deg);
                CHECK(Frustum(between).may_see(dvec3(0.0)));
                CHECK(gap(seen_height(between), std::exchange(before, seen_height(between))) <
                      0.02 * std::max(height, 9.0));
            }
        }
    }
}

TEST_CASE("interpolate: next to an orthographic height of 40 it sees about 40") {
    for (const bool is_horizontal : {false, true}) {
        Camera from({0, 0, 5}, {0, 0, 0});
        if (is_horizontal) from.lens().set_horizontal_fov(60_deg);
        Camera to = from;
        to.set_lens(Lens::orthographic(40, 0.1, 1000));
        CHECK(gap(seen_height(interpolate(from, to, 0.999)), 40) < 0.05);
        CHECK(gap(seen_height(interpolate(from, to, 0.001)), seen_height(from)) < 0.05);
        CHECK(gap(seen_height(interpolate(to, from, 0.999)), seen_height(from)) < 0.05);
    }
}

TEST_CASE("glide: it eases, keeps the render target, and ends exactly at its goal") {
    Camera camera = from_front;
    camera.lens().set_clip_space(ClipSpace::vulkan);
    Glide glide;
    CHECK_FALSE((glide.active() || glide.update(camera, frame_time)));
    CHECK(glide.start(camera, from_back, 1));
    CHECK_FALSE(glide.update(camera, nan));
    for (int frame = 1; frame <= 60; ++frame) {
        camera.lens().set_viewport(800 + frame, 600);
        fit_clip_planes(camera, {{-1, -1, -1}, {1, 1, 1}});
        CHECK(glide.active());
        CHECK(glide.update(camera, frame_time));
        const double t = frame / 60.0;
        CHECK(gap(std::abs(camera.heading().in_degrees()), 180 * t * t * (3 - 2 * t)) < 1e-9);
    }
    CHECK(gap(camera, from_back) == 0);
    CHECK(camera.lens().viewport().x == 860);
    CHECK(camera.lens().clip_space() == ClipSpace::vulkan);
    CHECK_FALSE((glide.active() || glide.update(camera, frame_time)));
}

TEST_CASE_TEMPLATE("glide: any touch of the controls takes over, with no jump", C, ALL_CONTROLLERS) {
    for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
        for (const auto field : {&Input::forward, &Input::look_x, &Input::pan_y, &Input::scroll}) {
            for (const int frames_before : {0, 20}) {
                Camera camera = from_front;
                camera.set_projection(projection);
                C controller;
                Glide glide;
                glide.start(camera, from_back, 1);
                for (int frame = 0; frame < frames_before; ++frame) {
                    controller.update(camera, {}, frame_time);
                    CHECK(glide.update(camera, frame_time));
                }
                controller.update(camera, input_of(field), frame_time);
                const Camera touched = camera;
                CHECK_FALSE((glide.update(camera, frame_time) || glide.active()));
                CHECK(camera == touched);
            }
        }
    }
}

TEST_CASE("glide: no time arrives at once, a bad time is refused, and stop stops") {
    Reports reports;
    Camera camera = from_front;
    Glide glide;
    CHECK_FALSE((glide.start(from_front, from_back, -1) || glide.start(from_front, from_back, nan) ||
                 glide.active()));
    CHECK(reports.take_count() == 2);
    glide.start(camera, from_back, 1);
    glide.stop();
    CHECK_FALSE(glide.update(camera, frame_time));
    glide.start(camera, from_back, 0);
    CHECK(glide.update(camera, 0));
    CHECK(camera == from_back);
    CHECK(!glide.active());
}

}  // namespace camkit::test
