// zoom_to() and chosen_distance().
#include "../support/hero.hpp"

namespace camkit::test {

TEST_CASE("zoom_to: it goes in and back by ratio while the user looks and the hero runs, also by a wall") {
    for (const double wall : {100.0, 3.0, 1.0}) {
        Hero hero;
        hero.put_wall_at(wall);
        hero.settle();
        const double before = hero.controller.chosen_distance(hero.camera);
        CHECK(before == 4);
        for (const double goal : {2.0, before}) {
            CHECK(hero.controller.zoom_to(goal));
            CHECK(hero.controller.destination(hero.camera).focus_distance() == goal);
            for (int frame = 1; frame <= 30; ++frame) {
                CHECK(hero.controller.is_gliding());
                hero.move({1, 0, 0}, frame_time, input_of(&Input::look_x, 1));
                if (frame == 15) {
                    CHECK(gap(hero.controller.chosen_distance(hero.camera), std::sqrt(8.0)) < 1e-9);
                }
                CHECK(hero.camera.precise_position().z < wall);
                CHECK(hero.camera.focus_distance() > std::min(wall * 0.7, 1.99));
            }
            CHECK_FALSE(hero.controller.is_gliding());
            CHECK(hero.controller.chosen_distance(hero.camera) == goal);
        }
        CHECK(gap(hero.camera.heading(), -18_deg) < 1e-9);
    }
}

TEST_CASE_TEMPLATE("zoom_to: it keeps to the limits, waits for a glide, and scales an orthographic picture",
                   C, CIRCLING_CONTROLLERS) {
    for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
        User<C> user{Camera({0, 0, 5}, {0, 0, 0})};
        user.camera.set_projection(projection);
        user.controller.settings.max_distance = 10;
        user.controller.glide_to({5, 0, 0}, {0, 0, 0});
        user.controller.zoom_to(50, 0.25);
        CHECK(gap(user.settle(), 0.75) < 1e-9);
        CHECK(gap(user.camera.precise_position(), {10, 0, 0}) < 1e-9);
        CHECK(gap(user.camera.lens().view_size(10).y, Lens().view_size(10).y) < 1e-9);
    }
}

TEST_CASE(
    "zoom_to: the user's zoom, a glide, a view and stop end it; a new field of view and a repeat do not") {
    const std::pair<bool, void (*)(Hero&)> deeds[] = {
        {true, [](Hero& hero) { hero.frame(input_of(&Input::scroll)); }},
        {true,
         [](Hero& hero) {
             hero.controller.glide_to({0, 2, 6}, {0, 2, 0}, 0);
         }},
        {true, [](Hero& hero) { hero.camera.set_orbit(10_deg, 0_deg, 7); }},
        {true, [](Hero& hero) { hero.controller.stop(); }},
        {false, [](Hero& hero) { hero.camera.lens().set_vertical_fov(30_deg); }},
        {false, [](Hero& hero) { hero.controller.zoom_to(2); }}};
    for (const auto& [ends, deed] : deeds) {
        Hero hero;
        hero.controller.zoom_to(2);
        hold(hero.controller, hero.camera, {}, 0.1);
        deed(hero);
        hold(hero.controller, hero.camera, {}, 0.4);
        CHECK((hero.camera.focus_distance() > 3) == ends);
        CHECK_FALSE(hero.controller.is_gliding());
    }
}

TEST_CASE("zoom_to: a bad value, or a mode that does not circle, is refused") {
    Reports reports;
    OrbitController orbit;
    for (const double bad : {-1.0, nan, infinity}) {
        CHECK_FALSE(orbit.zoom_to(bad));
        CHECK_FALSE(orbit.zoom_to(2, bad));
    }
    CHECK(reports.take_count() == 6);
    CHECK_FALSE(orbit.is_gliding());
    CHECK_FALSE(Navigator().zoom_to(2));
    CHECK(contains(reports.take(), "the mode must be orbit"));
}

TEST_CASE("zoom_to: a goal that changes in every frame is reached at any frame rate") {
    for (const double hertz : {30.0, 60.0, 144.0}) {
        User<OrbitController> user{Camera({0, 0, 10}, {0, 0, 0}), {}, hertz};
        for (int frame = 0; frame < hertz; ++frame) {
            user.controller.zoom_to(2 + 1e-6 * frame, 0.5);
            user.frame();
            CHECK(user.camera.focus_distance() > 1.95);
        }
        CHECK(gap(user.camera.focus_distance(), 2) < 0.05);

        // A goal that grows by the factor e in a second is trailed by 2/3 of the time that is asked for.
        for (int frame = 1; frame <= 3 * hertz; ++frame) {
            user.controller.zoom_to(2 * std::exp(frame / hertz), 0.5);
            user.frame();
        }
        CHECK(gap(std::log(user.camera.focus_distance() / 2), 3 - 1.0 / 3) < 0.03);
    }
}

TEST_CASE("zoom_to: a new goal keeps the speed, and the limits hold while it turns round") {
    User<OrbitController> user{Camera({0, 0, 10}, {0, 0, 0}), {}, 1000};
    user.controller.settings.min_distance = 4.9;
    user.controller.zoom_to(5, 0.2);
    const auto step = [&] {
        const double before = user.camera.focus_distance();
        user.frame();
        return user.camera.focus_distance() - before;
    };
    double last_step = 0;
    for (int frame = 0; frame < 100; ++frame) last_step = step();
    user.controller.zoom_to(8, 0.2);
    CHECK(gap(step() / last_step, 1) < 0.05);
    user.controller.zoom_to(5, 60);
    while (step() != 0) CHECK(user.camera.focus_distance() >= 4.9);
}

TEST_CASE("zoom_to: after stop() a new goal starts from rest") {
    User<OrbitController> user{Camera({0, 0, 10}, {0, 0, 0})};
    user.controller.zoom_to(2, 1);
    hold(user.controller, user.camera, {}, 0.5);
    const double start = user.camera.focus_distance();
    user.controller.stop();
    user.controller.zoom_to(1, 1);
    hold(user.controller, user.camera, {}, 0.25);
    CHECK(gap(user.camera.focus_distance(), std::pow(start, 1 - glm::smoothstep(0.0, 1.0, 0.25))) < 1e-9);
}

TEST_CASE("zoom_to: in the editor mode it stops at a wall") {
    for (const double seconds : {0.0, 0.5}) {
        User<Navigator> user{Camera({0, 0, 5}, {0, 0, 0})};
        user.controller.set_mode(Navigator::Mode::editor);
        user.controller.settings.collide = [](const dvec3&, const dvec3& to) {
            return glm::clamp(to, -8.0, 8.0);
        };
        user.controller.zoom_to(20, seconds);
        user.settle();
        CHECK(user.camera.precise_position() == dvec3(0, 0, 8));
        CHECK(gap(user.camera.precise_view_center(), {0, 0, 0}) < 1e-9);
        CHECK_FALSE(user.controller.is_gliding());
    }
}

TEST_CASE("zoom_to: the same request in every frame leaves a camera at rest, also beside a wall") {
    Hero hero;
    hero.camera.set_orbit(20_deg, -10_deg, 4);
    hero.put_wall_at(1);
    hero.settle();
    for (int frame = 0; frame < 30; ++frame) {
        hero.controller.zoom_to(4, 0.15);
        CHECK_FALSE(hero.frame());
    }
}

}  // namespace camkit::test
