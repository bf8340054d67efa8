// Runs the guide's game, and the recipes for games.
#include "context.hpp"

namespace camkit::test {
namespace {

// Real keys, but a clock that the test sets.
struct SteadyInput : GlfwInput {
    using GlfwInput::GlfwInput;
    double frame_time() const { return 1 / hertz; }
    double hertz = 60;
};

// Stairs with risers of 0.2 and treads of 0.28 start at z = 0, and lead along -Z.
dvec3 apply_gravity_and_walls(const dvec3& eye) {
    return {eye.x, 1.7 + 0.2 * std::max(0.0, std::ceil(-eye.z / 0.28)), eye.z};
}

std::optional<dvec3> first_wall(const Ray& ray) {
    return on_plane(ray, {1, 0, 0}, 1);
}

double hill_height(double x, double z) {
    return 30 * std::sin(x / 20) * std::cos(z / 15);
}

#include "a_strategy_game.inc"
#include "walking_on_a_planet.inc"

}  // namespace

TEST_CASE_FIXTURE(RealWindow,
                  "guide: the game is smooth at any frame rate and on stairs, and stops for a menu") {
    for (const double hertz : {50.0, 60.0, 144.0}) {
        SteadyInput input(window);
        input.hertz = hertz;
        Camera camera({0, 1.7, 2.5}, {0, 1.7, 0});
        bool is_menu_open = false;
#include "make_a_first_person_game.inc"
#include "make_a_first_person_game_3.inc"
        walk.settings.speed = 1.5;
        const auto play = [&](double seconds) {
            std::vector<dvec3> moves;
            deliver();
            for (long frame = std::lround(seconds * hertz); frame > 0; --frame) {
                const dvec3 last = camera.precise_position();
#include "make_a_first_person_game_4.inc"
                moves.push_back(camera.precise_position() - last);
            }
            return moves;
        };
        user.key("w", true);
        play(1);
        for (const dvec3& move : play(3)) {
            CHECK(gap(move.z * hertz, -1.5) < 1e-3);
            CHECK(move.y < 0.05);
        }
        CHECK(camera.position().y > 3.7F);
        CHECK(is_captured());
        CHECK(camera.lens().viewport() == dvec2(1000, 600));

        is_menu_open = true;
        play(3);
        const Camera paused = camera;
        user.button(Button::right, true);
        user.move_by(100, 0);
        play(1);
        CHECK(gap(camera, paused) < 1e-9);
        CHECK(!is_captured());
        user.button(Button::right, false);
        user.key("w", false);
    }
}

TEST_CASE_FIXTURE(Reader,
                  "recipes: in third person the keys are the hero's, and the eye stays this side of a wall") {
#include "third_person.inc"
    SteadyInput steady(window);
    dvec3 hero_head(0, 1.7, 0);
    const auto move_hero = [](const dvec3& from, const dvec3& step) { return from + step; };
    const auto play = [&, &input = steady] {
#include "third_person_2.inc"
        CHECK(gap(dvec2(project(camera, aim.origin + aim.direction * 9.0).value()), {500, 300}) < 1e-6);
        CHECK(camera.position().x < 1);
    };
    const auto play_for_two_seconds = [&] {
        deliver();
        for (int frame = 0; frame < 120; ++frame) play();
    };
    drag(Button::right, 100, 50, play);
    user.key("w", true);
    user.key("a", true);
    play_for_two_seconds();
    user.key("w", false);
    user.key("a", false);
    play_for_two_seconds();
    // 45 degrees to the left of a view that has turned 30 to the right.
    const double course = glm::radians(15.0);
    CHECK(gap(hero_head, dvec3(-8 * std::sin(course), 1.7, -8 * std::cos(course))) < 1e-9);
    CHECK(gap(camera.precise_view_center(), hero_head + camera.precise_right() * 0.6 + dvec3(0, 0.1, 0)) <
          1e-9);
    CHECK(gap(camera.focus_distance(), 5) < 1e-9);

    drag(Button::right, -400, 0, play);
    play_for_two_seconds();
    CHECK(gap(camera.heading(), 90_deg) < 1e-9);
    CHECK(camera.position().x > 0.9F);
}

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
