#include "../support/user.hpp"

namespace camkit::test {
namespace {

using Mode = Navigator::Mode;

template <typename C>
void check_moves_as(Mode mode) {
    User<C> alone{Camera({1, 2, 9}, {0, 1, 0})};
    User<Navigator> user{alone.camera};
    user.controller.set_mode(mode);
    alone.controller.settings.half_life = user.controller.settings.half_life = 0.1;
    for (int frame = 0; frame < 60; ++frame) {
        user.controller.set_mode(mode);
        alone.frame(frame < 30 ? busy_input() : Input());
        user.frame(frame < 30 ? busy_input() : Input());
    }
    CHECK(user.camera == alone.camera);
    CHECK(user.controller.mode() == mode);
}

}  // namespace

TEST_CASE("navigator: each mode moves exactly as its controller does") {
    CHECK(Navigator().mode() == Mode::fly);
    check_moves_as<FlyController>(Mode::fly);
    check_moves_as<WalkController>(Mode::walk);
    check_moves_as<FreeLookController>(Mode::free_look);
    check_moves_as<OrbitController>(Mode::orbit);
    check_moves_as<TrackballController>(Mode::trackball);
}

TEST_CASE("navigator: a look turns 0.1 degrees a pixel and an orbit 0.3, unless that is set") {
    for (const auto& [mode, degrees] : {std::pair(Mode::fly, 10.0), {Mode::orbit, 30.0}}) {
        User<Navigator> user;
        user.controller.set_mode(mode);
        user.frame(input_of(&Input::look_x, -100));
        CHECK(gap(user.camera.heading().in_degrees(), degrees) < 1e-9);
        user.controller.settings.look_per_pixel = 0.1_deg;
        user.frame(input_of(&Input::look_x, -100));
        CHECK(gap(user.camera.heading().in_degrees(), degrees + 10) < 1e-9);
    }
}

TEST_CASE(
    "navigator: a switch moves nothing and drops momentum, a glide goes on, and a bad mode is refused") {
    User<Navigator> user{Camera({0, 1, 9}, {0, 0, 0})};
    user.controller.settings.half_life = 0.3;
    for (const Mode mode : {Mode::orbit, Mode::walk, Mode::trackball, Mode::free_look, Mode::fly}) {
        user.frame(busy_input());
        user.controller.set_mode(mode);
        CHECK(user.settle() == 0);
    }
    const Camera goal({9, 4, 0}, {0, 1, 0});
    user.pick_the_ground();
    user.controller.glide_to(goal);
    for (int frame = 0; frame < 30; ++frame) {
        user.controller.set_mode(static_cast<Mode>(frame % 5));
        CHECK(user.frame());
    }
    CHECK(!user.frame());
    CHECK(user.camera == goal);

    Reports reports;
    user.controller.set_mode(static_cast<Mode>(6));
    CHECK(contains(reports.take(), "set_mode"));
    CHECK(user.controller.mode() == Mode::trackball);
}

TEST_CASE("navigator: after flying up to a wall, the orbit circles the wall") {
    User<Navigator> user{Camera({0, 0, 10}, {0, 0, 0})};
    user.controller.settings.pick = [](const Ray& ray) { return on_plane(ray, {0, 0, 1}, 0); };
    hold(user.controller, user.camera, input_of(&Input::forward), 1.6);
    const Camera flown = user.camera;
    user.controller.set_mode(Mode::orbit);
    user.frame();
    CHECK(gap(user.camera, flown) < 1e-12);
    CHECK(gap(user.camera.focus_distance(), 2) < 1e-12);
    hold(user.controller, user.camera, input_of(&Input::yaw_rate), 1);
    CHECK(gap(user.camera.precise_position(), {2, 0, 0}) < 1e-9);
}

TEST_CASE_TEMPLATE("settings: invert_x swaps left and right alone", C, ALL_CONTROLLERS) {
    Camera camera;
    Camera expected;
    C inverted;
    inverted.settings.invert_x = true;
    const auto input = [](double sign) {
        return input_of({{&Input::look_x, 20 * sign},
                         {&Input::look_y, 30},
                         {&Input::yaw_rate, sign},
                         {&Input::right, 1},
                         {&Input::cursor_x, 400},
                         {&Input::cursor_y, 300}});
    };
    inverted.update(camera, input(1), frame_time);
    C().update(expected, input(-1), frame_time);
    CHECK(gap(camera, expected) < 1e-14);
    CHECK(camera.heading() > 0_deg);
}

TEST_CASE_TEMPLATE("settings: can_turn, can_pan and can_zoom each bar one motion, and its momentum", C,
                   CIRCLING_CONTROLLERS) {
    for (const auto barred : {&ZoomSettings::can_turn, &ZoomSettings::can_pan, &ZoomSettings::can_zoom}) {
        User<C> user{Camera({0, 4, 9}, {0, 0, 0})};
        user.controller.settings.half_life = user.controller.settings.coast_half_life = 0.2;
        user.controller.settings.zoom_to_cursor = barred == &ZoomSettings::can_pan;
        for (int frame = 0; frame < 5; ++frame) user.frame(busy_input(), true);
        user.controller.settings.*barred = false;
        const Camera before = user.camera;
        for (int frame = 0; frame < 40; ++frame) user.frame(frame / 10 == 1 ? busy_input() : Input());
        CHECK((user.camera.precise_forward() == before.precise_forward()) ==
              (barred == &ZoomSettings::can_turn));
        CHECK((gap(user.camera.precise_view_center(), before.precise_view_center()) < 1e-12) ==
              (barred == &ZoomSettings::can_pan));
        CHECK((user.camera.focus_distance() == before.focus_distance()) ==
              (barred == &ZoomSettings::can_zoom));
    }
}

TEST_CASE_TEMPLATE("pivot: it is the point that a drag, a coast or a zoom holds, and none at rest", C,
                   CIRCLING_CONTROLLERS) {
    User<C> user{Camera({0, 10, 10}, {0, 0, 0})};
    user.controller.settings.coast_half_life = 0.2;
    CHECK_FALSE(user.controller.pivot());
    user.drag(&Input::look_x, 30, 0.2);
    CHECK(gap(user.controller.pivot().value(), {0, 0, 0}) < 1e-12);
    user.settle();
    CHECK_FALSE(user.controller.pivot());

    user.controller.settings.zoom_to_cursor = true;
    const dvec3 under_cursor =
        unproject(user.camera, user.cursor.x, user.cursor.y, user.camera.focus_distance());
    user.frame(input_of(&Input::scroll));
    CHECK(gap(user.controller.pivot().value(), under_cursor) < 1e-9);

    user.pick_the_ground(1);
    const dvec3 point =
        on_plane(ray_through(user.camera, user.cursor.x, user.cursor.y), {0, 1, 0}, 1).value();
    user.drag(&Input::look_x, 30, 0.2);
    CHECK(user.frame());
    CHECK(gap(user.controller.pivot().value(), point) < 1e-9);
    user.controller.stop();
    CHECK_FALSE(user.controller.pivot());
}

TEST_CASE("navigator: settings of the ground and of a target do nothing to a trackball") {
    User<Navigator> plain{Camera({0, 2, 9}, {0, 0, 0})};
    plain.controller.set_mode(Mode::trackball);
    User<Navigator> user = plain;
    user.controller.settings.pan_on_ground = true;
    user.controller.settings.min_height = 100;
    user.controller.settings.target = dvec3(5, 5, 5);
    for (User<Navigator>* each : {&plain, &user}) each->drag(&Input::pan_y, -100, 0.1);
    CHECK(user.camera == plain.camera);
}

TEST_CASE("pivot: a fixed step leaves it as the drawn frame had it") {
    User<OrbitController> user{Camera({0, 10, 10}, {0, 0, 0})};
    user.drag(&Input::look_x, 30, 0.1);
    user.frame(Input().moving());
    CHECK(user.controller.pivot());
}

}  // namespace camkit::test
