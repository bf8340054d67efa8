// Runs the recipes for a strategy game and for a planet.
#include "context.hpp"

namespace camkit::test {
namespace {

double hill_height(double x, double z) {
    return 30 * std::sin(x / 20) * std::cos(z / 15);
}

#include "a_strategy_game.inc"
#include "walking_on_a_planet.inc"

}  // namespace

TEST_CASE_FIXTURE(Reader, "recipes: the strategy camera does not scroll while the cursor is not in use") {
    OrbitController orbit;
    orbit.settings.pan_on_ground = true;
    camera = Camera({0, 15, 20}, {0, 0, 0});
    const auto scrolls = [&] {
        deliver();
        const dvec3 before = camera.precise_position();
        update_strategy(camera, orbit, input.poll(camera), frame_time);
        return camera.precise_position().x != before.x;
    };
    user.move_to(2, 300);
    CHECK(scrolls());
    input.settings.enabled = false;
    CHECK_FALSE(scrolls());
    input.settings.enabled = true;
    CHECK(scrolls());
    user.move_to(1100, 300);
    CHECK_FALSE(scrolls());
}

TEST_CASE("recipes: the strategy camera scrolls at the edges, and rides over the hills") {
    Camera camera({0, 15, 20}, {0, 0, 0});
    OrbitController orbit;
    orbit.settings.pan_on_ground = true;
    orbit.settings.half_life = 0.05;
    for (const auto& [cursor, way] : {std::pair(dvec2(799, 300), dvec2(1, 0)),
                                      {{400, 0}, {0, -1}},
                                      {{400, 300}, {0, 0}},
                                      {{900, 0}, {0, 0}}}) {
        orbit.stop();
        const dvec3 start = camera.precise_view_center();
        for (int frame = 0; frame < 600; ++frame) {
            update_strategy(camera, orbit,
                            input_of({{&Input::cursor_x, cursor.x}, {&Input::cursor_y, cursor.y}}),
                            frame_time);
            const dvec3 eye = camera.precise_position();
            CHECK(eye.y > hill_height(eye.x, eye.z) + 2 - 1e-9);
        }
        const dvec3 moved = camera.precise_view_center() - start;
        CHECK(glm::sign(glm::trunc(dvec2(moved.x, moved.z) / 50.0)) == way);
    }
}

TEST_CASE("recipes: the strategy camera holds the hillside in a pan and a zoom, and rests with no cursor") {
    Camera camera({0, 90, 70}, {0, 0, 0});
    OrbitController orbit;
    update_strategy(camera, orbit, Input(), frame_time);
    CHECK(camera == Camera({0, 90, 70}, {0, 0, 0}));

    Input input = input_of({{&Input::cursor_x, 250}, {&Input::cursor_y, 350}, {&Input::pan_x, 10}});
    const dvec3 point = hit_hills(ray_through(camera, 250, 350)).value();
    input.dragging = true;
    for (int frame = 0; frame < 20; ++frame) {
        input.cursor_x += 10;
        update_strategy(camera, orbit, input, frame_time);
    }
    CHECK(gap(dvec2(project(camera, point).value()), {450, 350}) < 1e-3);
    update_strategy(camera, orbit,
                    input_of({{&Input::cursor_x, 450}, {&Input::cursor_y, 350}, {&Input::scroll, 3}}),
                    frame_time);
    CHECK(gap(dvec2(project(camera, point).value()), {450, 350}) < 1e-3);
}

TEST_CASE("recipes: the strategy camera glides over the hills to a unit") {
    Camera camera({0, 15, 20}, {0, 0, 0});
    OrbitController orbit;
    orbit.settings.pan_on_ground = true;
    const dvec3 unit(160, hill_height(160, -95), -95);
    orbit.glide_to(unit + dvec3(0, 15, 20), unit);
    const Input idle = input_of({{&Input::cursor_x, 400}, {&Input::cursor_y, 300}});
    for (int frame = 0; frame < 30; ++frame) {
        update_strategy(camera, orbit, idle, frame_time);
        const dvec3 eye = camera.precise_position();
        CHECK(eye.y > hill_height(eye.x, eye.z) + 2 - 1e-9);
    }
    CHECK(gap(camera.precise_view_center(), unit) < 1e-9);
}

TEST_CASE("recipes: on a planet, a glide comes back to a saved view") {
    Camera camera({0, 100, 0}, {0, 100, -1});
    const Camera saved = camera;
    WalkController walk;
    const auto run = [&](const Input& input, int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            walk.update(camera, input, frame_time);
            stand_on_planet(camera, 100);
            CHECK(gap(glm::length(camera.precise_position()), 100) < 1e-9);
        }
    };
    run(input_of(&Input::forward, 1), 600);
    walk.glide_to(saved);
    run({}, 40);
    CHECK(gap(camera, saved) < 1e-9);
}

TEST_CASE("recipes: a walker goes round a planet with the horizon in its place") {
    for (const Angle pitch : {0_deg, -80_deg}) {
        Camera camera({0, 100, 0}, {0, 100, -1});
        camera.pitch(pitch);
        WalkController walk;
        walk.settings.half_life = 0.1;
        for (int frame = 0; frame < 660; ++frame) {
            walk.update(camera, input_of(&Input::forward, frame < 600 ? 1 : 0), frame_time);
            stand_on_planet(camera, 100);
        }
        CHECK(gap(camera.pitch_angle(), pitch) < 1e-6);
        CHECK(tilt(camera) < 1e-6);
        CHECK(gap(camera.precise_position(), dvec3(0, std::cos(0.5), -std::sin(0.5)) * 100.0) < 0.01);
    }
}

}  // namespace camkit::test
