// Runs the recipes for viewers and maps in docs/recipes.md.
#include "../support/user.hpp"

namespace camkit::test {
namespace {

#include "a_map.inc"
#include "a_product_viewer.inc"
#include "touch.inc"

}  // namespace

TEST_CASE("recipes: the product viewer coasts, stays above the floor, and keeps the product") {
    User<OrbitController> user{Camera({0, 2, 6}, {0, 1, 0}), product_viewer({{-1, 0, -1}, {1, 2, 1}})};
    user.frame();
    user.drag(&Input::look_x, -50, 0.5);
    user.settle();
    CHECK(gap(user.camera.heading().in_degrees(), 15 + 30 * 0.25 / std::log(2.0)) < 1e-9);
    user.drag(&Input::look_y, -400, 0.5);
    user.drag(&Input::pan_x, 4000, 0.5);
    user.settle();
    CHECK(gap(user.eye_height(), 0.1) < 1e-7);
    CHECK(gap(user.camera.precise_view_center(), {-1, 1, 1}) < 1e-9);
    user.frame(input_of(&Input::scroll, 15));
    for (int frame = 0; frame < 120; ++frame) {
        user.frame(input_of(&Input::look_x, 10));
        CHECK(glm::any(
            glm::greaterThan(glm::abs(user.camera.precise_position() - dvec3(0, 1, 0)), dvec3(1.0))));
    }
}

TEST_CASE("recipes: a long product is shown whole, and the eye never enters it") {
    const Box product{{-10, 0, -0.5}, {10, 2, 0.5}};
    for (const dvec3& eye : {dvec3(0, 1, 5), dvec3(5, 1, 0)}) {
        User<OrbitController> user{Camera(eye, {0, 1, 0}), product_viewer(product)};
        user.camera.lens().set_viewport(768, 768);
        user.frame();
        CHECK(Frustum(user.camera).may_see(dvec3(product.low)));
        CHECK(Frustum(user.camera).may_see(dvec3(product.high)));
        for (int frame = 0; frame < 120; ++frame) {
            const dvec3 at = user.camera.precise_position();
            CHECK(at != glm::clamp(at, dvec3(product.low), dvec3(product.high)));
            user.frame(input_of({{&Input::look_x, 10}, {&Input::scroll, 0.1}}));
        }
    }
}

TEST_CASE("recipes: a pinch whose fingers leave two frames apart does not spin the view") {
    User<OrbitController> user{Camera({0, 10, 10}, {0, 0, 0})};
    user.controller.settings.coast_half_life = 0.25;
    std::vector<dvec2> before;
    const auto touch = [&](const std::vector<dvec2>& now) {
        user.controller.update(user.camera, from_fingers(now, std::exchange(before, now), 1.2), frame_time);
    };
    for (int frame = 0; frame <= 10; ++frame) touch({{350 - 15 * frame, 300}, {450 + 15 * frame, 300}});
    touch({{615, 300}});
    touch({{630, 300}});
    user.settle();
    CHECK(gap(user.camera.heading(), 0_deg) < 15 * 0.3 + 1e-9);  // the last finger's own motion
}

TEST_CASE("recipes: the map's ground sticks to the cursor, and it stays on the land") {
    User<OrbitController> user{Camera({0, -50, 50}, {0, 0, 0}, {0, 0, 1}),
                               map_viewer({{-100, -100, 0}, {100, 100, 0}})};
    user.frame();
    const double height = user.eye_height();
    user.cursor = {350, 250};
    const dvec3 point = on_plane(ray_through(user.camera, 350, 250), {0, 0, 1}, 0).value();
    user.drag(&Input::pan_y, 60, 0.5);
    CHECK(gap(user.eye_height(), height) < 1e-9);
    user.frame(input_of(&Input::scroll, 4));
    CHECK(gap(dvec2(project(user.camera, point).value()), user.cursor) < 1e-6);
    user.drag(&Input::pan_x, 90000, 0.5);
    user.drag(&Input::look_y, -900, 0.5);
    CHECK(gap(user.camera.precise_view_center().x, -100) < 1e-9);
    CHECK(gap(user.center_height(), 0) < 1e-9);
    CHECK(gap(user.camera.pitch_angle(), -20_deg) < 1e-9);
}

TEST_CASE("recipes: the map starts within its own limits, also from a camera that sees it edge on") {
    User<OrbitController> user{Camera({0, 0, 5}, {0, 0, 0}), map_viewer({{-100, 0, -100}, {100, 0, 100}})};
    user.frame();
    CHECK(gap(user.camera.pitch_angle(), -20_deg) < 1e-9);
}

TEST_CASE("recipes: one finger turns, and the point between two stays there as they move and spread") {
    for (const bool picks : {false, true}) {
        User<OrbitController> user{Camera({0, 10, 10}, {0, 0, 0})};
        user.controller.settings.zoom_to_cursor = true;
        if (picks) user.pick_the_ground();
        std::vector<dvec2> before;
        const auto touch = [&](const std::vector<dvec2>& now) {
            user.controller.update(user.camera, from_fingers(now, std::exchange(before, now), 1.2),
                                   frame_time);
        };
        for (const double x : {100, 150, 200}) touch({{x, 400}});
        CHECK(gap(user.camera.heading(), -30_deg) < 1e-9);

        const dvec3 point = picks ? on_plane(ray_through(user.camera, 250, 400), {0, 1, 0}, 0).value()
                                  : unproject(user.camera, 250, 400, user.camera.focus_distance());
        const double depth = project(user.camera, point).value().z;
        for (int frame = 0; frame <= 10; ++frame) {
            const dvec2 middle(250 + 20 * frame, 400 - 10 * frame);
            const dvec2 half(50 + 5 * frame, 0);
            touch({middle - half, middle + half});
            CHECK(gap(project(user.camera, point).value(), dvec3(middle, depth * 50 / half.x)) < 1e-8);
        }
    }
}

TEST_CASE(
    "recipes: in the editor mode a pinch zooms, and one finger looks in place unless it is told to orbit") {
    User<Navigator> user{Camera({0, 0, 10}, {0, 0, 0})};
    user.controller.set_mode(Navigator::Mode::editor);
    const double speed = user.controller.settings.speed;
    const auto apply = [&](const Input& input) { user.controller.update(user.camera, input, frame_time); };

    apply(from_fingers({{300, 300}, {500, 300}}, {{350, 300}, {450, 300}}, 1.2));
    CHECK(gap(user.camera, Camera({0, 0, 5}, {0, 0, 0})) < 1e-12);
    CHECK(user.controller.settings.speed == speed);

    apply({});
    Input one_finger = from_fingers({{500, 300}}, {{400, 300}}, 1.2);
    apply(one_finger);
    CHECK(user.camera.heading() < -5_deg);
    CHECK(gap(user.camera.precise_position(), {0, 0, 5}) < 1e-12);

    apply({});
    const Camera before = user.camera;
    one_finger.orbit_x = one_finger.look_x;
    one_finger.grabbing = true;
    apply(one_finger);
    CHECK(gap(user.camera.heading(), before.heading() - 30_deg) < 1e-9);
    CHECK(gap(user.camera.precise_view_center(), before.precise_view_center()) < 1e-12);
}

}  // namespace camkit::test
