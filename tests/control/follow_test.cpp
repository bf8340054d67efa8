// The shoulder and the lag.
#include "../support/endurance.hpp"
#include "../support/random.hpp"
#include "../support/user.hpp"

namespace camkit::test {
namespace {

// A corridor 2 wide with a corner, then stairs up and a low ceiling: solid boxes, with +Y up.
const std::vector<Box> course = [] {
    std::vector<Box> boxes = {{{-30, -1, -30}, {30, 0, 30}},
                              {{-2, 0, -8}, {-1, 9, 9}},
                              {{1, 0, -5}, {20, 9, 9}},
                              {{-2, 0, -8}, {20, 9, -7}},
                              {{9, 3.6F, -8}, {20, 9, -4}}};
    for (int step = 0; step < 10; ++step) {
        boxes.push_back({dvec3(3 + 0.3 * step, 0, -7), dvec3(20, 0.18 * (step + 1), -5)});
    }
    return boxes;
}();

std::optional<dvec3> hit_on_course(const Ray& ray) {
    double nearest = infinity;
    for (const Box& box : course) {
        const dvec3 to_low = (dvec3(box.low) - ray.origin) / (ray.direction + 1e-30);
        const dvec3 to_high = (dvec3(box.high) - ray.origin) / (ray.direction + 1e-30);
        const dvec3 in = glm::min(to_low, to_high);
        const dvec3 out = glm::max(to_low, to_high);
        const double entry = std::max({in.x, in.y, in.z, 0.0});
        if (entry <= std::min({out.x, out.y, out.z})) nearest = std::min(nearest, entry);
    }
    return nearest < 1e9 ? std::optional(ray.origin + ray.direction * nearest) : std::nullopt;
}

// After `way` units along it. The hero cuts the corner closely.
dvec3 head_on_course(double way) {
    const double x = 0.75 + std::max(0.0, way - 9.25);
    return {x, 1.6 + 0.18 * std::clamp(std::ceil((x - 2.75) / 0.3), 0.0, 10.0), 4 - std::min(way, 9.25)};
}

bool sees(const dvec3& from, const dvec3& to) {
    const auto hit = from == to ? std::nullopt : hit_on_course({from, glm::normalize(to - from)});
    return !hit || gap(*hit, from) > gap(to, from);
}

}  // namespace

TEST_CASE("lag: it starts on the target, halves the way at any frame rate, rests there, and stop() ends it") {
    for (const double hertz : {30.0, 140.0}) {
        User<OrbitController> user{Camera({0, 2, 5}, {0, 0, 0})};
        user.hertz = hertz;
        user.controller.settings.follow_half_life = 0.1;
        user.controller.settings.target = dvec3(100, 0, 0);
        user.frame();
        CHECK(gap(user.camera.precise_view_center(), {100, 0, 0}) < 1e-12);
        user.controller.settings.target = dvec3(102, 0, 0);
        user.controller.update(user.camera, {}, 0);
        hold(user.controller, user.camera, {}, 0.1, hertz);
        CHECK(gap(user.camera.precise_view_center(), {101, 0, 0}) < 1e-9);

        auto stopped = user;
        stopped.controller.stop();
        CHECK(stopped.settle() == 1 / hertz);
        CHECK(user.settle() < 2);
        CHECK(gap(user.camera, stopped.camera) < 1e-12);
        CHECK(gap(user.camera.precise_view_center(), {102, 0, 0}) < 1e-12);
    }
}

TEST_CASE("lag: stairs do not jolt the view") {
    User<OrbitController> user{Camera({0, 2, 5}, {0, 0, 0})};
    user.controller.settings.follow_half_life = 0.1;
    for (int frame = 0; frame < 180; ++frame) {
        const double way = 3 * frame * frame_time;
        user.controller.settings.target = dvec3(0, -0.18 * std::floor(way / 0.3), -way);
        const double before = user.eye_height();
        user.frame();
        CHECK(gap(user.eye_height(), before) < 0.05);
    }
}

TEST_CASE(
    "shoulder: it lies along level axes under any sky, turns at once, and a wall behind leaves it alone") {
    User<OrbitController> user{Camera({0, -5, 3}, {0, 0, 0}, {0, 0, 1})};
    user.controller.settings.target = dvec3(1e6, 0, 2);
    user.controller.settings.shoulder = {0.6, 0.25};
    user.controller.settings.follow_half_life = 0.2;
    user.controller.settings.obstacles = [](const Ray& ray) { return on_plane(ray, {0, 1, 0}, -2); };
    user.frame();
    CHECK(gap(user.camera.precise_view_center(), {1e6 + 0.6, 0, 2.25}) < 1e-8);
    user.frame(input_of(&Input::look_x, -300), true);
    CHECK(gap(user.camera.precise_view_center(), {1e6, 0.6, 2.25}) < 1e-8);
    CHECK(gap(user.controller.pivot().value(), user.camera.precise_view_center()) < 1e-8);
}

TEST_CASE("shoulder: in a whole turn beside a wall, the camera stays this side of it") {
    User<OrbitController> user{Camera({0, 0, 4}, {0, 0, 0})};
    user.controller.settings.target = dvec3(0.0);
    user.controller.settings.shoulder = {0.6, 0};
    user.controller.settings.obstacles = [](const Ray& ray) { return on_plane(ray, {1, 0, 0}, 0.35); };
    for (int degrees = 0; degrees < 360; ++degrees) {
        user.frame(input_of(&Input::look_x, 1 / 0.3));
        for (const dvec3& corner : frustum_corners(user.camera, 0, user.camera.lens().near_plane())) {
            CHECK(corner.x < 0.35);
        }
    }
    CHECK(user.settle() < 3);
}

TEST_CASE(
    "endurance: round a corner, up stairs and under a low ceiling, no wall hides the hero or cuts the near "
    "plane") {
    for (unsigned seed = 0; seed < endurance_length(1200); ++seed) {
        Random random(seed);
        User<OrbitController> user{Camera({0, 3, 8}, {0, 1.6, 4})};
        user.hertz = seed % 2 == 0 ? 30 : 144;
        if (seed % 3 == 0) user.camera.set_lens(Lens::perspective(70_deg, 0.1, 100));
        auto& settings = user.controller.settings;
        settings.obstacles = hit_on_course;
        settings.shoulder = {random.between(-1.5, 1.5), random.between(-0.5, 1)};
        settings.follow_half_life = seed % 5 == 0 ? 0 : random.between(0, 0.6);
        dvec3 hand(0.0);
        int bad_frames = 0;
        for (int frame = 0; frame * 6 < 22 * user.hertz; ++frame) {
            const double way = frame * 6 / user.hertz;
            if (random.between(0, user.hertz) < 2) hand = random.point(500) / user.hertz;
            const dvec3 head = *(settings.target = head_on_course(way));
            user.frame(input_of({{&Input::look_x, hand.x}, {&Input::look_y, hand.y / 3}}));
            bool holds = sees(head, user.camera.precise_view_center());
            for (const dvec3& corner : frustum_corners(user.camera, 0, user.camera.lens().near_plane())) {
                holds = holds && sees(head, corner);
            }
            bad_frames += holds ? 0 : 1;
        }
        CHECK_MESSAGE(bad_frames == 0, "seed ", seed);
        CHECK_MESSAGE(user.settle() < 15, "seed ", seed);
    }
}

}  // namespace camkit::test
