// What a glide and momentum outlast: nudges, a pose that is written back, and the tail of a swipe.
#include "../support/random.hpp"
#include "../support/timed_input.hpp"
#include "../support/user.hpp"

namespace camkit::test {

TEST_CASE("nudge: a gizmo's float view matrix, far from the origin, ends neither a glide nor a drag") {
    for (const double away : {100.0, 5e6}) {
        const dvec3 center(away, 0, away);
        User<OrbitController> user{Camera(center + dvec3(1, 2, 2), center)};
        user.controller.settings.half_life = 0.1;
        const auto settle = [&] {
            while (user.frame()) user.camera.set_view_matrix(user.camera.view_matrix());
        };
        const Angle heading = user.camera.heading();
        user.frame(input_of(&Input::look_x, -100.0 / 3));
        settle();
        CHECK(gap(user.camera.heading(), heading + 10_deg) < 1e-9);
        user.controller.glide_to(center + dvec3(-3, 0, 0), center);
        settle();
        CHECK(user.camera.precise_position() == center + dvec3(-3, 0, 0));
    }
}

TEST_CASE("nudge: a walker whose height the app sets glides over a hill, on time and with no jump") {
    User<WalkController> user{Camera({0, 1.7, 0}, {0, 1.7, -1})};
    user.controller.glide_to({10, 1.7, 0}, {10, 1.7, -1}, 1);
    for (int frame = 1; frame <= 60; ++frame) {
        CHECK(user.controller.is_gliding());
        const double height_before = user.eye_height();
        user.frame();
        const double t = frame / 60.0;
        const double x = user.camera.precise_position().x;
        CHECK(gap(x, 10 * t * t * (3 - 2 * t)) < 1e-9);
        CHECK(gap(user.eye_height(), height_before) < 0.15);
        user.camera.set_position({x, 1.7 + 2 * std::sin(x * glm::pi<double>() / 10), 0});
    }
    CHECK_FALSE(user.controller.is_gliding());
}

TEST_CASE_TEMPLATE("nudge: the glide goes on from where it put the camera", C, ALL_CONTROLLERS) {
    User<C> user{Camera({0, 0, 5}, {0, 0, 0})};
    const Camera goal({8, 3, 0}, {1, 0, 0});
    user.controller.glide_to({-8, 3, 0}, {0, 0, 0});
    hold(user.controller, user.camera, {}, 0.1);
    user.controller.glide_to(goal);
    hold(user.controller, user.camera, {}, 0.1);
    user.camera.move({0, 2, 0});
    user.camera.yaw(20_deg);
    const Camera nudged = user.camera;
    user.controller.update(user.camera, {}, 1e-6);
    CHECK(gap(user.camera, nudged) < 1e-3);
    CHECK(gap(user.settle(), 0.4) < 1e-9);
    CHECK(user.camera == goal);
}

TEST_CASE("nudge: a world up that is set on the way holds, but a focus distance ends the glide") {
    User<FlyController> user{Camera({0, 0, 5}, {0, 0, 0})};
    user.controller.glide_to({8, 3, 0}, {0, 0, 0});
    user.frame();
    auto focused = user;
    user.camera.set_world_up({1, 4, 1});
    user.settle();
    CHECK(gap(user.camera, Camera({8, 3, 0}, {0, 0, 0}, {1, 4, 1})) < 1e-12);

    focused.camera.set_focus_distance(3);
    CHECK_FALSE(focused.frame());
    CHECK_FALSE(focused.controller.is_gliding());
    CHECK(focused.camera.focus_distance() == 3);
}

TEST_CASE_TEMPLATE("swipe: its tail does not end a glide, and a scroll after a pause does", C,
                   ALL_CONTROLLERS) {
    User<C> user{Camera({0, 0, 5}, {0, 0, 0})};
    const Input tail = input_of(&Input::scroll, 0.03);
    user.frame(tail);
    user.controller.show({{3, 3, 3}, {4, 4, 4}}, 1);
    hold(user.controller, user.camera, tail, 0.3);
    hold(user.controller, user.camera, {}, 0.2);
    CHECK(user.controller.is_gliding());
    user.frame(tail);
    CHECK_FALSE(user.controller.is_gliding());
}

TEST_CASE("swipe: it stays with the panel or the view where it began") {
    TimedInput input;
    input.set_region(0, 0, 400, 600);
    const auto scrolled_after = [&](double seconds, double x, bool is_blocked) {
        input.time += seconds;
        input.block_mouse(is_blocked);
        input.on_cursor(x, 300);
        input.on_scroll(0.25);
        return input.poll().scroll;
    };
    CHECK(scrolled_after(1, 100, true) == 0);
    for (int frame = 0; frame < 60; ++frame) CHECK(scrolled_after(frame_time, 100, false) == 0);
    CHECK(scrolled_after(0.2, 100, false) == 0.25);
    CHECK(scrolled_after(frame_time, 500, false) == 0.25);
    CHECK(scrolled_after(0.2, 500, false) == 0);
    CHECK(scrolled_after(frame_time, 100, false) == 0);
}

TEST_CASE("set-up: a switch to orbit keeps the view center that the camera was made with") {
    for (const double distance : {1.0, 5.0}) {
        User<Navigator> user{Camera({0, 0, distance}, {0, 0, 0})};
        user.controller.settings.pick = [](const Ray& ray) { return on_plane(ray, {0, 0, 1}, 0.5); };
        user.controller.set_mode(Navigator::Mode::orbit);
        CHECK_FALSE(user.frame());
    }
}

TEST_CASE("nudges: a view that is set again from its own float getters does not end a glide") {
    const std::function<void(Camera&)> write_backs[] = {
        [](Camera& c) { c.look_at(c.view_center()); },
        [](Camera& c) { c.set_view_matrix(glm::lookAt(c.position(), c.view_center(), c.up())); },
        [](Camera& c) { c.set_view_matrix(glm::lookAt(c.position(), c.position() + c.forward(), c.up())); },
        [](Camera& c) { c.set_pose(glm::inverse(c.view_matrix())); },
        [](Camera& c) { c = c.with_view(c.position(), c.view_center()); }};
    Random random;
    for (const auto& write_back : write_backs) {
        for (int trial = 0; trial < 50; ++trial) {
            const dvec3 place = random.direction() * (trial % 2 == 0 ? 1.0 : 1000.0);
            User<OrbitController> user{Camera(place + dvec3(1, 2, 5), place)};
            const Camera goal(place + dvec3(8, 3, 1), place + random.point(1));
            user.controller.glide_to(goal);
            for (int frame = 0; frame < 29; ++frame) user.frame(), write_back(user.camera);
            REQUIRE(user.controller.is_gliding());
            user.frame();
            CHECK(gap(user.camera, goal) == 0);
        }
    }
}

}  // namespace camkit::test
