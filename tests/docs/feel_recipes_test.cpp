// Runs the recipes for how a game's or an editor's camera feels.
#include "../support/hero.hpp"

namespace camkit::test {
namespace {

#include "a_field_of_view_for_the_narrower_side.inc"
#include "aiming_over_the_shoulder.inc"
#include "locking_on_to_an_enemy.inc"
#include "recoil_head_bob_leaning_and_shake.inc"
#include "sensitivity_in_centimetres.inc"
#include "snapping_to_the_nearest_axis.inc"

}  // namespace

TEST_CASE("recipes: aiming gives the old distance back, beside a wall and however quickly the button goes") {
    Hero hero;
    hero.put_wall_at(3);
    hero.settle();
    double hip_distance = 0;
    for (const double seconds : {0.05, 0.2}) {
        for (const bool aims : {true, false}) {
            set_aiming(aims, hero.controller, hero.camera, hip_distance);
            hold(hero.controller, hero.camera, input_of(&Input::look_x, 2), seconds);
            if (seconds > 0.15) CHECK(hero.controller.chosen_distance(hero.camera) == (aims ? 2 : 4));
        }
    }
}

TEST_CASE("recipes: locked on, the enemy comes under the crosshair, and a zoom goes on") {
    Hero hero;
    const dvec3 enemy(-6, 3, 9);
    hero.controller.zoom_to(2, 1);
    for (int frame = 0; frame < 180; ++frame) {
        lock_on(hero.camera, enemy, frame_time);
        hero.move({0, 0, 0});
        CHECK(hero.is_in_picture());
    }
    CHECK(gap(dvec2(project(hero.camera, enemy).value()), {400, 300}) < 0.01);
    CHECK(hero.camera.focus_distance() == 2);
}

TEST_CASE("recipes: recoil stays upright straight up, and it and a shake fade to nothing") {
    Camera camera;
    Sway sway;
    sway.recoil = 4_deg;
    CHECK(gap(sway.drawn(camera, 0.08).pitch_angle(), 2_deg) < 1e-9);
    camera.pitch(89_deg);
    sway.recoil = 10_deg;
    sway.shake = 0.1;
    const Camera kicked = sway.drawn(camera, frame_time);
    CHECK(kicked.precise_up().y > -1e-12);
    CHECK(glm::length(kicked.precise_position()) > 0.01);
    CHECK(gap(sway.drawn(camera, 5), camera) < 1e-9);

    sway.lean = 1;
    sway.distance_walked = glm::pi<double>() / 16;
    const Camera leaning = sway.drawn(Camera(), 0);
    CHECK(gap(leaning.precise_position(), {0.3, 0.03, 0}) < 1e-9);
    CHECK(gap(leaning.roll_angle(), 10_deg) < 1e-9);
}

TEST_CASE("recipes: 15 cm of an 800 dpi mouse are half of a 30 cm turn") {
    User<WalkController> user{};
    user.controller.settings.look_per_pixel = per_count(30, 800);
    user.frame(input_of(&Input::look_x, 15 / 2.54 * 800));
    CHECK(gap(user.camera.heading(), 180_deg) < 1e-9);
}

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
