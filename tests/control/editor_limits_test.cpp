// The editor mode and the orbits, at walls, limits and the edges of the picture.
#include "../support/random.hpp"
#include "../support/timed_input.hpp"
#include "../support/user.hpp"

namespace camkit::test {
namespace {

User<Navigator> editor_at(const dvec3& eye, Navigator::Mode mode = Navigator::Mode::editor) {
    User<Navigator> user{Camera(eye, {0, 0, 0})};
    user.controller.set_mode(mode);
    return user;
}

Input orbit_by(double x, double y = 0) {
    return input_of({{&Input::look_x, x}, {&Input::orbit_x, x}, {&Input::look_y, y}, {&Input::orbit_y, y}});
}

const Box cube_4_wide{{-2, -2, -2}, {2, 2, 2}};

}  // namespace

TEST_CASE("editor: collide stops the wheel, a pan and an orbit, and is asked once for each") {
    const std::pair<dvec3, Input> cases[] = {{{0, 0, 5}, input_of(&Input::scroll, -1)},
                                             {{-9, 0, 9}, input_of(&Input::pan_x, -100)},
                                             {{20, 0, 0}, orbit_by(30)}};
    for (const auto& [eye, input] : cases) {
        User<Navigator> user = editor_at(eye);
        int calls = 0;
        user.controller.settings.collide = [&](const dvec3&, const dvec3& wanted) {
            return ++calls, glm::min(wanted, dvec3(1e9, 1e9, 10));
        };
        for (int frame = 0; frame < 8; ++frame) user.frame(input);
        CHECK(calls == 8);
        CHECK(user.camera.precise_position().z == 10);
        if (input.scroll != 0) CHECK(gap(user.camera.precise_view_center(), {0, 0, 0}) < 1e-12);
    }
}

TEST_CASE("editor: bounds limit a pan to its last step, and neither a look nor a flight") {
    User<Navigator> user = editor_at({0, 0, 20});
    user.controller.settings.bounds = cube_4_wide;
    auto flying = user;
    auto panning = user;
    user.frame(input_of(&Input::look_x, 600));
    CHECK(user.camera.precise_position() == dvec3(0, 0, 20));
    hold(flying.controller, flying.camera, input_of(&Input::forward), 3);
    CHECK(gap(flying.camera.precise_position(), {0, 0, 5}) < 1e-9);
    panning.frame(input_of(&Input::pan_x, -700));
    CHECK(gap(panning.camera.precise_view_center(), {2, 0, 0}) < 1e-12);
}

TEST_CASE("orbits: with bounds and min_height, the view center stays in the box through random sessions") {
    for (unsigned seed = 0; seed < 240; ++seed) {
        Random random(seed);
        User<Navigator> user =
            editor_at({0, 3, 8}, seed % 2 == 0 ? Navigator::Mode::editor : Navigator::Mode::orbit);
        auto& settings = user.controller.settings;
        settings.bounds = cube_4_wide;
        settings.min_height = random.between(-3, 2.9);
        settings.zoom_to_cursor = seed % 3 == 0;
        settings.half_life = seed % 5 == 0 ? 0.05 : 0;
        if (seed % 4 < 2) user.pick_the_ground(random.between(-3, 1));
        if (seed % 7 == 0) user.camera.set_projection(Projection::orthographic);
        double most_outside = 0;
        double lowest = infinity;
        for (int step = 0; step < 100; ++step) {
            const dvec3 hand = random.point(200);
            user.cursor = {random.between(0, 800), random.between(0, 600)};
            const Input inputs[] = {orbit_by(hand.x, hand.y),
                                    input_of({{&Input::pan_x, hand.x}, {&Input::pan_y, hand.y}}),
                                    input_of(&Input::scroll, hand.x / 40)};
            user.frame(inputs[random.below(3)]);
            user.frame();
            const dvec3 center = user.camera.precise_view_center();
            most_outside = std::max(most_outside, gap(center, glm::clamp(center, -2.0, 2.0)));
            lowest = std::min(lowest, user.eye_height());
        }
        CHECK_MESSAGE(most_outside < 1e-9, "seed ", seed);
        CHECK_MESSAGE(lowest > *settings.min_height - 1e-9, "seed ", seed);
    }
}

TEST_CASE("editor: flying lengthens the focus distance of a close-up, up to a second's flight") {
    User<Navigator> user = editor_at({0, 0, 5});
    user.controller.show({dvec3(-0.005), dvec3(0.005)}, 0);
    user.frame();
    const double close = user.camera.focus_distance();
    hold(user.controller, user.camera, input_of(&Input::forward, -1), 0.5);
    CHECK(gap(user.camera.focus_distance(), close + 2.5) < 1e-9);
    hold(user.controller, user.camera, input_of(&Input::forward, -1), 3.5);
    user.frame(input_of(&Input::pan_x, -400));
    CHECK(gap(user.camera.precise_position().x, Lens().view_size(5).x / 2) < 1e-9);
}

TEST_CASE("editor: a key catches a coast") {
    User<Navigator> user = editor_at({0, 0, 5});
    user.controller.settings.coast_half_life = 0.5;
    for (int frame = 0; frame < 10; ++frame) user.frame(orbit_by(10));
    CHECK(user.frame());
    const Angle heading = user.camera.heading();
    user.frame(input_of(&Input::up));
    CHECK_FALSE(user.frame());
    CHECK(user.camera.heading() == heading);
}

TEST_CASE("orthographic: a look turns about the view center, which stays between the planes") {
    for (const auto mode : {Navigator::Mode::editor, Navigator::Mode::fly, Navigator::Mode::free_look}) {
        for (const double distance : {100.0, 1e5}) {
            User<Navigator> user = editor_at({0, 0, distance}, mode);
            user.controller.settings.scene = cube_4_wide;
            user.camera.set_lens(Lens::orthographic(1));
            user.frame(input_of(&Input::look_x, 4));
            CHECK(gap(user.camera.heading(), -0.4_deg) < 1e-9);
            CHECK(gap(project(user.camera, {0, 0, 0}).value(), {400, 300, distance}) < 1e-6);
            user.camera.set_focus_distance(3 * distance);
            CHECK(user.camera.lens().far_plane() > 3 * distance);
        }
    }
}

TEST_CASE_TEMPLATE("zoom_to_cursor: a smoothed zoom holds its point after the cursor has left", C,
                   CIRCLING_CONTROLLERS) {
    User<C> user{Camera({0, 0, 5}, {0, 0, 0})};
    user.controller.settings.zoom_to_cursor = true;
    user.controller.settings.half_life = 0.1;
    const dvec3 point = unproject(user.camera, 700, 500, 5);
    user.cursor = {700, 500};
    user.frame(input_of(&Input::scroll, 3));
    user.cursor = {-1, -1};
    user.settle();
    CHECK(gap(dvec2(project(user.camera, point).value()), {700, 500}) < 1e-6);

    const dvec3 center = user.camera.precise_view_center();
    hold(user.controller, user.camera, input_of(&Input::forward), 0.2);
    CHECK(gap(user.camera.precise_view_center(), center) < 1e-12);
}

TEST_CASE("trackball: a long captured drag keeps turning, a radian for each radius, and either way") {
    User<TrackballController> user{Camera({0, 0, 5}, {0, 0, 0})};
    user.drag(&Input::look_x, 1500, 2.5);
    CHECK(gap(user.camera.heading(), -90_deg - 4_rad) < 1e-6);
    user.drag(&Input::look_y, 300, 0.5);
    CHECK(gap(user.camera.pitch_angle(), -1_rad) < 1e-6);
}

TEST_CASE("mouse: a button that went down during a drag takes over when the first comes up") {
    TimedInput input;
    input.on_cursor(100, 100);
    input.on_button(1, true);
    input.on_cursor(120, 100);
    input.on_button(2, true);
    CHECK(input.poll().look_x == 20);
    input.on_button(1, false);
    input.on_cursor(150, 100);
    const Input panned = input.poll();
    CHECK(panned.pan_x == 30);
    CHECK(panned.look_x == 0);
    input.on_button(2, false);
    CHECK_FALSE(input.poll().dragging);
}

TEST_CASE("mouse: a click does not keep a position from before on_cursor_gone") {
    TimedInput input;
    input.on_cursor(100, 100);
    input.on_cursor_gone();
    input.on_button(0, true);
    input.on_cursor(500, 400);
    input.on_button(0, false);
    input.poll();
    CHECK(dvec2(input.click().value().x, input.click().value().y) == dvec2(500, 400));
}

}  // namespace camkit::test
