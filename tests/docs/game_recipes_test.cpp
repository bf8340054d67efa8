// Runs the short recipes at the end of docs/game.md.
#include "context.hpp"

namespace camkit::test {
namespace {

#include "head_bob_leaning_and_shake.inc"
#include "sensitivity_in_centimeters.inc"

class GameRecipe : public Reader {
public:
    // Runs `frame` with real input, for a second unless told otherwise.
    template <typename Frame>
    void play(Frame frame, int frames = 60) {
        deliver();
        for (; frames > 0; --frames) {
            wanted = input.poll(camera);
            frame();
        }
        sync();
    }

    Input wanted;
    const double dt = frame_time;
};

}  // namespace

TEST_CASE_FIXTURE(GameRecipe, "game recipes: the vertical sensitivity is separate") {
    const auto frame = [&] {
#include "separate_horizontal_and_vertical_sensitivity.inc"
        navigator.update(camera, wanted, dt);
    };
    drag(Button::right, 100, 100, [&] { play(frame, 1); });
    CHECK(gap(camera.heading(), -10_deg) + gap(camera.pitch_angle(), -7_deg) < 1e-9);
}

TEST_CASE("game recipes: 15 cm of an 800 dpi mouse are half of a 30 cm turn") {
    User<WalkController> user{};
    user.controller.settings.look_per_pixel = per_count(30, 800);
    user.frame(input_of(&Input::look_x, 15 / 2.54 * 800));
    CHECK(gap(user.camera.heading(), 180_deg) < 1e-9);
}

TEST_CASE_FIXTURE(GameRecipe, "game recipes: the field of view eases, and aiming slows the mouse") {
    bool is_aiming = false;
    const auto frame = [&] {
#include "an_eased_field_of_view_for_sprinting_and_aiming.inc"
    };
    user.key("Shift_L", true);
    play(frame, 120);
    CHECK(gap(camera.lens().vertical_fov(), 80_deg) < 1e-3);
    is_aiming = true;
    play(frame, 24);
    CHECK(gap(camera.lens().vertical_fov(), 30_deg + 50_deg / 32) < 1e-3);
    navigator.update(camera, input_of(&Input::look_x, 100), dt);
    CHECK(camera.heading() > -4.1_deg);
}

TEST_CASE_FIXTURE(GameRecipe, "game recipes: level flight ignores the pitch, and has keys for up and down") {
    const auto frame = [&] {
#include "level_flight_as_in_minecraft.inc"
    };
    camera.pitch(-50_deg);
    play(frame, 1);
    for (const auto& [key, way] :
         {std::pair("w", dvec3(0, 0, -10)), {"space", {0, 10, 0}}, {"Shift_L", {0, -10, 0}}}) {
        const dvec3 before = camera.precise_position();
        user.key(key, true);
        play(frame);
        user.key(key, false);
        CHECK(gap(camera.precise_position() - before, way) < 1e-9);
    }
}

TEST_CASE_FIXTURE(GameRecipe, "game recipes: a second key moves as the first does, and both are no faster") {
    const auto frame = [&] {
#include "a_second_key_for_an_action.inc"
        navigator.update(camera, wanted, dt);
    };
    for (const char* key : {"i", "w"}) user.key(key, true), play(frame);
    input.settings.enabled = false;
    play(frame);
    CHECK(gap(camera.precise_position(), {0, 0, -5}) < 1e-9);
}

TEST_CASE_FIXTURE(GameRecipe, "game recipes: free-look rolls while the key is held, and then levels out") {
    navigator.set_mode(Navigator::Mode::free_look);
    const auto frame = [&] {
        navigator.update(camera, wanted, dt);
#include "leveling_the_horizon_after_free_look.inc"
    };
    for (const bool down : {true, false}) {
        user.key("c", down);
        play(frame);
        CHECK(gap(camera.roll_angle(), down ? 90_deg : 90_deg / 32) < 1e-9);
    }
}

TEST_CASE_FIXTURE(GameRecipe, "game recipes: a lagging hero stays centred, and the camera trails behind") {
    navigator.set_mode(Navigator::Mode::orbit);
    navigator.settings.follow_half_life = 0.3;
    dvec3 hero(0.0);
    const auto frame = [&] {
        hero.x += 4 * dt;
#include "keeping_the_player_centered.inc"
        CHECK(gap(dvec2(project(camera, hero).value()), {500, 300}) < 1e-6);
    };
    play(frame, 300);
    CHECK(gap(gap(camera.precise_position(), hero), 5 + 4 * 0.3 / std::log(2.0)) < 0.05);
}

TEST_CASE("game recipes: a lean rolls and steps aside, and a shake stays within its distance") {
    Camera leaning;
    add_sway(leaning, glm::pi<double>() / 16, 1, 0, 0);
    CHECK(gap(leaning.precise_position(), {0.3, 0.03, 0}) + gap(leaning.roll_angle(), 10_deg) < 1e-9);
    Camera shaken;
    add_sway(shaken, 0, 0, 0.1, 0.04);
    CHECK(gap(shaken.precise_position(), {0.1, 0.1, 0}) < 0.01);
}

TEST_CASE("game recipes: a walker slides along the wall, also in fixed steps") {
    for (const bool uses_fixed_steps : {false, true}) {
        WalkController walk;
#include "walls_without_physics.inc"
        Camera camera({0, 1.7, 0}, {0, 1.7, -1});
        walk.update(camera, input_of(&Input::look_x, 100), frame_time);
        CHECK(gap(camera.heading(), -10_deg) < 1e-9);
        const Input forward = input_of(&Input::forward);
        hold(walk, camera, uses_fixed_steps ? forward.moving() : forward, 4);
        CHECK(camera.precise_position().z == -10);
        CHECK(camera.precise_position().x > 3);
    }
}

}  // namespace camkit::test
