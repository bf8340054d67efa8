// Runs the recipes for an editor's lens and axis views.
#include "../support/user.hpp"

namespace camkit::test {
namespace {

#include "a_field_of_view_for_the_narrower_side.inc"
#include "snapping_to_the_nearest_axis.inc"

}  // namespace

TEST_CASE("recipes: the field of view holds on the narrower side") {
    Camera camera;
    for (const double width : {300.0, 900.0}) {
        camera.lens().set_viewport(width, 600);
        hold_narrower_side(camera.lens(), 60_deg);
        CHECK(gap(std::min(camera.lens().horizontal_fov(), camera.lens().vertical_fov()), 60_deg) < 1e-9);
    }
}

TEST_CASE("recipes: a view snaps to the nearest axis, about its view center") {
    for (const auto& [eye, snapped] :
         {std::pair(dvec3(2, 1, -2.5), dvec3(0, 0, -1)), {{1, 6, 2}, {0, 1, 0}}}) {
        User<Navigator> user{Camera(eye, {0, 0, 0})};
        snap_to_axis(user.camera, user.controller);
        user.settle();
        CHECK(gap(user.camera.precise_position(), snapped * glm::length(eye)) < 1e-9);
    }
}

}  // namespace camkit::test
