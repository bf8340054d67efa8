// Navigator::Mode::editor, through a WindowInput with Bindings::editor().
#include "../support/user.hpp"

namespace camkit::test {
namespace {

struct EditorUser {
    Camera camera{{0, 0, 10}, {0, 0, 0}};
    Navigator navigator;
    WindowInput input;
    dvec2 cursor{400, 300};

    explicit EditorUser(Navigator::Mode mode = Navigator::Mode::editor) {
        navigator.set_mode(mode);
        input.bindings = WindowInput::Bindings::editor();
        input.on_resize(800, 600);
        input.on_cursor(cursor.x, cursor.y);
    }
    void run(double seconds, double hertz = 60) {
        for (long frame = std::lround(seconds * hertz); frame > 0; --frame) {
            navigator.update(camera, input.poll(camera), 1 / hertz);
        }
    }
    void drag(int button, int modifiers, double pixels) {
        input.on_button(button, true, modifiers);
        input.on_cursor(cursor.x += pixels, cursor.y);
        input.on_button(button, false, modifiers);
    }
};

}  // namespace

TEST_CASE("editor: a right flick looks in place, Alt+left orbits, and the change of hand drops nothing") {
    for (const double hertz : {30.0, 144.0}) {
        for (const double pause : {0.0, 0.1, 2.0}) {
            EditorUser user;
            user.navigator.settings.half_life = 0.08;
            user.drag(1, 0, -100);
            user.run(pause, hertz);
            if (pause == 2) {
                CHECK(gap(user.camera.precise_position(), {0, 0, 10}) < 1e-9);
                CHECK(gap(user.camera.heading(), 10_deg) < 1e-9);
            }
            const dvec3 center = user.camera.precise_view_center();
            user.drag(0, Chord::alt, -100);
            user.run(2, hertz);
            CHECK(gap(user.camera.heading(), 40_deg) < 1e-9);
            CHECK(gap(user.camera.precise_position(), {0, 0, 10}) > 5);
            if (pause == 2) CHECK(gap(user.camera.precise_view_center(), center) < 1e-9);
        }
    }
}

TEST_CASE(
    "editor: the keys fly, the wheel sets the speed during a look and zooms otherwise, and the middle button "
    "pans") {
    EditorUser user;
    user.input.on_button(1, true);
    user.input.on_scroll(2);
    user.run(0.1);
    CHECK(gap(user.navigator.settings.speed, 7.2) < 1e-12);
    CHECK(gap(user.camera.focus_distance(), 10) < 1e-12);
    user.input.on_key('W', true);
    user.run(1);
    user.input.on_key('W', false);
    user.input.on_button(1, false);
    CHECK(gap(user.camera.precise_position(), {0, 0, 2.8}) < 1e-9);

    user.input.on_scroll(1);
    user.run(0.1);
    CHECK(gap(user.navigator.settings.speed, 7.2) < 1e-12);
    CHECK(gap(user.camera.focus_distance(), 10 / 1.2) < 1e-12);
    user.drag(2, 0, 50);
    user.run(0.1);
    CHECK(gap(project(user.camera, {0, 0, -7.2}).value().x, 450) < 1e-6);
}

TEST_CASE("editor: only the orbit asks pick, and a look catches its coast") {
    EditorUser user;
    int picks = 0;
    user.navigator.settings.coast_half_life = 0.3;
    user.run(0.1);
    user.navigator.settings.pick = [&](const Ray& ray) { return ++picks, on_plane(ray, {0, 0, 1}, 4); };
    user.drag(1, 0, 10);
    user.run(0.1);
    CHECK(picks == 0);
    user.drag(0, Chord::alt, 20);
    user.run(0.1, 10);
    user.run(0.1);
    CHECK(picks == 1);
    CHECK(gap(user.navigator.pivot().value().z, 4) < 1e-9);
    user.input.on_button(1, true);
    user.run(frame_time);
    const Camera caught = user.camera;
    user.run(0.5);
    CHECK(user.camera == caught);
}

TEST_CASE("editor: in the other modes both chords do the same") {
    for (const auto mode : {Navigator::Mode::fly, Navigator::Mode::orbit, Navigator::Mode::trackball}) {
        EditorUser right(mode);
        EditorUser left(mode);
        right.drag(1, 0, 60);
        left.drag(0, Chord::alt, 60);
        for (EditorUser* each : {&right, &left}) each->run(0.1);
        CHECK(right.camera == left.camera);
        CHECK(right.camera.heading() < -5_deg);
    }
}

}  // namespace camkit::test
