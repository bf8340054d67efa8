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

TEST_CASE("recipes: a tap is a click") {
    WindowInput input;
    for (const bool has_lifted : {false, true}) on_touch(input, 7, 120, 80, has_lifted);
    input.poll();
    CHECK(input.click().value().button == 0);
    CHECK(input.click().value().x == 120);
}

}  // namespace camkit::test
