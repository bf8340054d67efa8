// Viewers and maps: the floor, the ground pan, bounds, and limits together with a pick.
#include "../support/random.hpp"
#include "../support/user.hpp"

namespace camkit::test {
namespace {

using Orbiter = User<OrbitController>;

// Looks down at a slant from 50 high, under any sky and far from the origin, through each kind of lens.
template <typename Test>
void for_each_map(Test test) {
    Random random;
    for (int i = 0; i < 16; ++i) {
        const dvec3 up = i < 4 ? dvec3(0, 1, 0) : i < 8 ? dvec3(0, 0, 1) : random.direction();
        Orbiter user{Camera({0, 0, 0}, {1, 1, 1}, up)};
        user.camera.set_angles(random.angle(), i % 3 == 0 ? -89_deg : -50_deg);
        user.camera.set_position(glm::cross(up, random.point(1e6)) + up * 50.0);
        user.camera.set_focus_distance(-50 / std::sin(user.camera.pitch_angle().in_radians()));
        user.camera.lens().shift(30, -20);
        if (i % 2 == 0) user.camera.set_projection(Projection::orthographic);
        user.controller.settings.pan_on_ground = user.controller.settings.zoom_to_cursor = true;
        user.controller.settings.half_life = i % 4 < 2 ? 0 : 0.1;
        user.cursor = {250, 200};
        test(user);
    }
}

}  // namespace

TEST_CASE(
    "floor: neither an orbit about a picked point nor a pan takes the eye under, and the rest goes on") {
    Orbiter user{Camera({0, 10, 10}, {0, 0, 0})};
    user.controller.settings.min_height = 0.1;
    user.controller.settings.look_per_pixel = 0.3_deg;
    user.pick_the_ground();
    user.cursor = {400, 150};
    const dvec3 point = on_plane(ray_through(user.camera, 400, 150), {0, 1, 0}, 0).value();
    user.drag(&Input::look_y, -150, 0.5);
    CHECK(user.eye_height() >= 0.1);
    CHECK(user.eye_height() < 0.1 + 1e-9);
    user.frame(input_of({{&Input::look_x, 100}, {&Input::look_y, -50}}), true);
    CHECK(gap(user.camera.heading(), -30_deg) < 1e-9);
    CHECK(gap(user.eye_height(), 0.1) < 1e-9);
    CHECK(gap(dvec2(project(user.camera, point).value()), {400, 150}) < 1e-8);

    user.camera = Camera({0, 2, 10}, {0, 0, 0});
    user.controller.settings.pick = nullptr;
    user.drag(&Input::pan_y, -200, 0.5);
    user.frame(input_of({{&Input::pan_x, 100}, {&Input::pan_y, -50}}), true);
    CHECK(user.eye_height() >= 0.1);
    CHECK(user.eye_height() < 0.1 + 1e-9);
    CHECK(user.camera.position().x < -1);
}

TEST_CASE("floor: a zoom slides along it while the view is flat, and a map's stops") {
    Orbiter user{Camera({0, 10, 10}, {0, 0, 0})};
    user.controller.settings.min_height = 1;
    auto viewer = user;
    viewer.camera = Camera({0, 1, 8}, {0, 0, 0});
    viewer.frame(input_of(&Input::scroll));
    CHECK(gap(viewer.camera.focus_distance(), std::sqrt(65.0) / 1.2) < 1e-9);
    CHECK(gap(viewer.eye_height(), 1) < 1e-9);
    viewer.frame(input_of(&Input::scroll, 40));
    CHECK(gap(viewer.camera.focus_distance(), 3) < 1e-9);
    CHECK(gap(viewer.eye_height(), 1) < 1e-9);
    CHECK(gap(viewer.center_height(), 0) < 1e-9);

    user.controller.settings.pan_on_ground = true;
    user.frame(input_of(&Input::scroll, 40));
    CHECK(gap(user.camera.precise_position(), {0, 1, 1}) < 1e-9);
    CHECK_FALSE(user.frame(input_of(&Input::scroll)));

    user.camera = Camera({0, 1, 4}, {0, 4, 0});
    user.frame(input_of(&Input::scroll, -2));
    CHECK(gap(user.camera.focus_distance(), 7.2) < 1e-9);
    CHECK(gap(user.eye_height(), 1) < 1e-9);
    CHECK(gap(user.camera.precise_view_center(), {0, 4, 0}) < 1e-9);
}

TEST_CASE("floor: it holds in a glide, and an eye that is under can only come back") {
    Orbiter user{Camera({0, 5, 10}, {0, 0, 0})};
    user.controller.settings.min_height = 1;
    user.controller.glide_to(Camera({8, -6, 0}, {0, 0, 0}));
    for (int frame = 0; frame < 30; ++frame) {
        CHECK(user.frame());
        CHECK(user.eye_height() >= 1);
    }
    CHECK(gap(user.camera.precise_position(), {std::sqrt(99.0), 1, 0}) < 1e-9);

    user.camera = Camera({0, -3, 10}, {0, 0, 0});
    CHECK_FALSE((user.frame() || user.frame(input_of(&Input::look_y, -10))));
    user.frame(input_of(&Input::look_y, 10));
    CHECK(user.eye_height() > -3);
    CHECK(user.eye_height() < -2.4);
}

TEST_CASE(
    "ground: a pan and the wheel hold the point under the cursor, and the view center keeps its height") {
    for (const double picked_height : {nan, 0.0, 6.0}) {
        for_each_map([&](Orbiter user) {
            const bool picks = picked_height >= 0;
            if (picks) user.pick_the_ground(picked_height);
            const dvec3 point = on_plane(ray_through(user.camera, 250, 200), user.camera.precise_world_up(),
                                         picks ? picked_height : 0)
                                    .value();
            const auto slip = [&] { return gap(dvec2(project(user.camera, point).value()), user.cursor); };
            for (int frame = 0; frame < 20; ++frame) {
                user.frame(input_of({{&Input::pan_x, 9}, {&Input::pan_y, 10}}), true);
                CHECK(slip() < 1e-4);
                CHECK(gap(user.eye_height(), 50) < 1e-7);
                CHECK(gap(user.center_height(), 0) < 1e-7);
            }
            const double seen = user.camera.lens().view_size(project(user.camera, point).value().z).y;
            user.frame(input_of(&Input::scroll, 5));
            user.settle();
            CHECK(slip() < 1e-4);
            CHECK(gap(user.center_height(), 0) < 1e-6);
            CHECK(gap(user.camera.lens().view_size(project(user.camera, point).value().z).y,
                      seen / std::pow(1.2, 5)) < 1e-6);
        });
    }
}

TEST_CASE("ground: across the horizon, and from a level view, a pan is bounded and never stalls") {
    for (const double height : {2.0, 0.0}) {
        Orbiter user{Camera({0, height, 10}, {0, 0, 0})};
        user.controller.settings.pan_on_ground = true;
        user.cursor = {400, 500};
        for (int frame = 0; frame < 100; ++frame) {
            const double before = user.camera.precise_position().z;
            user.frame(input_of(&Input::pan_y, -5), true);
            CHECK(user.camera.precise_position().z > before);
        }
        CHECK(user.camera.precise_position().z < 75);
        CHECK(gap(user.eye_height(), height) < 1e-12);
    }
}

TEST_CASE_TEMPLATE("bounds: the view center slides along a side, and one outside can only come back", C,
                   CIRCLING_CONTROLLERS) {
    User<C> user{Camera({0, 0, 10}, {0, 0, 0})};
    user.controller.settings.bounds = Box{{-1, -5, 0}, {1, 5, 0}};
    const double pixel = user.camera.lens().view_size(10).y / 600;
    user.frame(input_of({{&Input::pan_x, -500}, {&Input::pan_y, 100}}), true);
    CHECK(gap(user.camera.precise_view_center(), {1, 100 * pixel, 0}) < 1e-12);
    user.frame(input_of(&Input::pan_x, 10), true);
    CHECK(gap(user.camera.precise_view_center().x, 1 - 10 * pixel) < 1e-12);

    user.camera = Camera({7, 0, 10}, {7, 0, 0});
    CHECK_FALSE((user.frame() || user.frame(input_of(&Input::pan_x, -10))));
    user.frame(input_of(&Input::pan_x, 10));
    CHECK(gap(user.camera.precise_view_center().x, 7 - 10 * pixel) < 1e-12);
}

TEST_CASE_TEMPLATE("pick: a point beyond the farthest distance is no answer, and a near one stops the zoom",
                   C, CIRCLING_CONTROLLERS) {
    User<C> user{Camera({0, 0, 10}, {0, 0, 0})};
    user.controller.settings.min_distance = 5;
    user.controller.settings.max_distance = 20;
    double wall = -490;
    user.controller.settings.pick = [&](const Ray& ray) { return on_plane(ray, {0, 0, 1}, wall); };
    user.frame(input_of(&Input::scroll, 1));
    user.frame(input_of(&Input::scroll, -1));
    CHECK(gap(user.camera.precise_position(), {0, 0, 10}) < 1e-12);

    wall = 8;
    user.frame(input_of(&Input::scroll, 1));
    CHECK(gap(user.camera.precise_position(), {0, 0, 10}) < 1e-12);
    CHECK(gap(user.camera.focus_distance(), 5) < 1e-12);
    for (int notch = 0; notch < 30; ++notch) user.frame(input_of(&Input::scroll, -1));
    user.frame(input_of(&Input::scroll, 1));
    CHECK(gap(user.camera.precise_position().z, 8 + 20 / 1.2) < 1e-9);
}

TEST_CASE_TEMPLATE("limits: roll does not leak into the heading at a pole", C, LEVEL_CONTROLLERS) {
    for (const double sign : {1.0, -1.0}) {
        User<C> user{on_each_backend()};
        user.camera.set_angles(0_deg, 80_deg * sign, 40_deg);
        user.controller.settings.max_pitch = 90_deg;
        user.controller.settings.max_heading = 10_deg;
        for (int frame = 0; frame < 100; ++frame) {
            user.frame(input_of(&Input::look_y, -200 * sign));
            CHECK(gap(user.camera.heading(), 0_deg) < 1e-4);
        }
        CHECK(gap(user.camera.pitch_angle(), 90_deg * sign) < 1e-9);
    }
}

TEST_CASE("ground: a bad setting counts as its default") {
    const auto outcome = [](const auto& change) {
        Orbiter user{Camera({0, 2, 10}, {0, 0, 0})};
        change(user.controller.settings);
        user.drag(&Input::pan_y, -400, 0.2);
        user.settle();
        return user.camera;
    };
    const Camera plain = outcome([](auto&) {});
    for (const double poison : poisons) {
        CHECK(plain ==
              outcome([&](auto& settings) { settings.min_height = settings.coast_half_life = poison; }));
        CHECK(plain == outcome([&](auto& settings) { settings.bounds = Box{{-1, -1, -1}, {1, 1, poison}}; }));
    }
    CHECK(plain == outcome([](auto& settings) { settings.bounds = Box{{1, 1, 1}, {-1, -1, -1}}; }));
    CHECK(plain == outcome([](auto& settings) { settings.coast_half_life = -1; }));
}

TEST_CASE("floor: a notch does not swing a steep view, going in or out") {
    for (const auto& [center, notch] : {std::pair(dvec3(0, 0, 0), 1.0), {dvec3(0, 3, 0), -1.0}}) {
        Orbiter user{Camera({0, 1, 0.6}, center)};
        user.controller.settings.min_height = 1;
        const Angle pitch = user.camera.pitch_angle();
        CHECK(user.frame(input_of(&Input::scroll, notch)) == (notch < 0));
        CHECK(gap(user.camera.pitch_angle(), pitch) < 1e-9);
        CHECK(gap(user.eye_height(), 1) < 1e-9);
    }
}

TEST_CASE(
    "floor: an orthographic eye on it at the steepest pitch can pitch away, and a zoom keeps it above") {
    Orbiter user{Camera({0, 5, 1}, {0, 0, 0})};
    user.camera.set_orbit(0_deg, -89_deg, 5);
    user.camera.set_projection(Projection::orthographic);
    const double floor = *(user.controller.settings.min_height = user.eye_height());
    user.drag(&Input::look_y, -100, 0.5);
    CHECK(gap(user.camera.pitch_angle(), -59_deg) < 1e-9);
    CHECK(gap(user.camera.precise_view_center(), {0, 0, 0}) < 1e-9);
    CHECK(user.eye_height() >= floor);

    // Toward the bottom of the picture, the eye would sink.
    user.controller.settings.zoom_to_cursor = true;
    user.cursor = {400, 600};
    const Camera before = user.camera;
    user.frame(input_of(&Input::scroll, 5));
    CHECK(gap(user.eye_height(), floor) < 1e-9);
    CHECK(gap(user.camera.precise_forward(), before.precise_forward()) < 1e-9);
    CHECK(gap(user.camera.focus_distance(), before.focus_distance()) < 1e-9);
}

TEST_CASE("floor: it never backs the eye past the farthest distance") {
    Orbiter user{Camera({0, 6, 8}, {0, 0, 0})};
    user.controller.settings.min_height = 5;
    user.controller.settings.max_distance = 12;
    user.controller.glide_to({0, -10, 8}, {0, -20, 0});
    while (user.frame()) {
        CHECK(user.camera.focus_distance() < 12 + 1e-9);
        CHECK(user.eye_height() >= 5);
    }
}

TEST_CASE(
    "map: a glide starts from the floor's steepest corner, and one that is caught leaves the center on the "
    "ground") {
    Orbiter user{Camera({0, 40, 100}, {0, 0, 0})};
    auto& settings = user.controller.settings;
    settings.pan_on_ground = settings.zoom_to_cursor = true;
    settings.min_pitch = -89_deg;
    settings.max_pitch = -20_deg;
    auto caught = user;

    settings.bounds = Box{{-100, 0, -100}, {100, 0, 100}};
    settings.min_height = 5;
    for (const dvec3& eye : {dvec3(0, 5, 1), dvec3(0, 50, 50)}) {
        user.controller.glide_to(eye, {0, 0, 0});
        CHECK(user.settle() == 0.5);
        CHECK(gap(user.camera.precise_position(), eye) < 1e-9);
    }

    caught.controller.glide_to({300, 100, 10}, {300, 0, 0});
    for (int frame = 0; frame < 15; ++frame) {
        CHECK(caught.frame());
        CHECK(gap(caught.center_height(), 0) < 1e-9);
    }
    caught.frame(input_of(&Input::pan_x, 5), true);
    caught.frame(input_of(&Input::scroll, 15));
    CHECK(!caught.controller.is_gliding());
    CHECK(gap(caught.center_height(), 0) < 1e-9);
    CHECK(caught.eye_height() > 0);
}

TEST_CASE("map: WASD pan, E and Q zoom, and the eye can go down into a valley") {
    Orbiter user{Camera({0, 30, 40}, {0, 0, 0})};
    user.controller.settings.pan_on_ground = true;
    hold(user.controller, user.camera, input_of(&Input::forward), 1);
    const double seen = user.camera.lens().view_size(50).y;
    CHECK(gap(user.camera.precise_view_center(), {0, 0, -0.6 * seen}) < 1e-9);
    CHECK(gap(user.camera.focus_distance(), 50) < 1e-9);
    hold(user.controller, user.camera, input_of(&Input::up, -1), 1);
    CHECK(gap(user.camera.focus_distance(), 50 / std::pow(1.2, 6)) < 1e-9);

    user.pick_the_ground(-20);
    for (int notch = 0; notch < 15; ++notch) user.frame(input_of(&Input::scroll));
    CHECK(gap(user.eye_height(), -20 + (20 + 30 / std::pow(1.2, 6)) / std::pow(1.2, 15)) < 1e-6);
    CHECK(gap(user.center_height(), (user.eye_height() - 20) / 2) < 1e-6);
}

TEST_CASE("floor: with can_turn off, the wheel does not tilt the view") {
    Orbiter user{Camera({0, 1.2, 10}, {0, 0, 0})};
    user.controller.settings.can_turn = false;
    user.controller.settings.min_height = 1;
    const dvec3 forward = user.camera.precise_forward();
    for (int notch = 0; notch < 10; ++notch) user.frame(input_of(&Input::scroll));
    CHECK(user.camera.precise_forward() == forward);
    CHECK(gap(user.eye_height(), 1) < 1e-9);
}

TEST_CASE(
    "floor: a notch out from it leaves the view center on the target, and an eye that is under it rests") {
    for (const double behind : {0.5, 4.0}) {
        Orbiter user{Camera({0, 0.2, behind}, {0, 1.7, 0})};
        user.controller.settings.min_height = 0.2;
        user.controller.settings.target = dvec3(0, 1.7, 0);
        user.frame(input_of(&Input::scroll, -1));
        CHECK(gap(user.camera.precise_view_center(), {0, 1.7, 0}) < 1e-12);
        CHECK(user.eye_height() >= 0.2 - 1e-12);
    }
    Orbiter user{Camera({0, 0, 5}, {0, 0, 0})};
    user.controller.settings.min_height = 2;
    user.controller.settings.target = dvec3(0, 1.7, 0);
    CHECK(user.settle() < 0.02);
}

}  // namespace camkit::test
