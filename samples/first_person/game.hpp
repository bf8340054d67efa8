// All of the game's camera code. docs/game.md explains each section, and a test keeps the two the same.
#pragma once

#include "world.hpp"

#include <camera/camkit.hpp>
#include <camera/glfw/input.hpp>

#include <GLFW/glfw3.h>

#include <algorithm>
#include <string>

namespace first_person {

using namespace camkit::literals;

struct Game {
    // ---- The game as a class

    Player player;
    camkit::Camera camera;
    camkit::Navigator navigator;
    camkit::GlfwInput input;

    void set_up_mouse_look(GLFWwindow* window) {
        input = camkit::GlfwInput(window);
        input.settings.always_captured = true;
        navigator.set_mode(camkit::Navigator::Mode::walk);
        camera.lens().set_vertical_fov(70_deg);
    }

    // Moves a value toward its goal. It covers half of the remaining way in each half-life, at any frame
    // rate.
    static void ease(double& value, double goal, double half_life, double dt) {
        value = std::abs(value - goal) < 1e-6 ? goal : goal + (value - goal) * std::exp2(-dt / half_life);
    }

    // ---- A pause menu

    bool is_paused() const { return !input.settings.enabled; }
    void set_paused(bool paused) { input.settings.enabled = !paused; }

    // ---- Fixed steps and stairs

    static constexpr double step = 1.0 / 60;
    double unstepped = 0;
    glm::dvec3 previous_head = player.head;
    double stair_lag = 0;

    void step_physics(const glm::dvec3& direction, double speed, double dt) {
        unstepped += dt;
        while (unstepped >= step) {
            unstepped -= step;
            previous_head = player.head;
            const double stair = player.step(direction, speed);
            previous_head.y += stair;
            stair_lag -= stair;
        }
        ease(stair_lag, 0, 0.06, dt);
    }

    glm::dvec3 smooth_head() const {
        return previous_head + (player.head - previous_head) * (unstepped / step) +
               glm::dvec3(0, stair_lag, 0);
    }

    // ---- Sprinting and crouching

    double crouch = 0;  // How far the eye is lowered.

    void set_up_crouching() { input.bindings.slow = GLFW_KEY_LEFT_CONTROL; }

    void move_player(const camkit::Input& wanted, double dt) {
        const double speed = wanted.slow ? 2 : wanted.fast ? 9 : 5;
        step_physics(camkit::walk_direction(camera, wanted), speed, dt);
        ease(crouch, wanted.slow ? 0.6 : 0, 0.05, dt);
    }

    glm::dvec3 eye() const { return smooth_head() - glm::dvec3(0, crouch, 0); }

    // ---- Firing at the crosshair

    bool has_mouse_look = false;  // This is Input::dragging from the last frame.
    bool wants_to_fire = false;
    std::vector<glm::dvec3> bullet_marks;

    void pull_trigger() { wants_to_fire = has_mouse_look; }

    // In third person the ray starts beside the player, so that it cannot hit something behind the player.
    camkit::Ray crosshair_ray() const {
        const camkit::Camera view = player_view();
        return {is_third_person() ? view.precise_view_center() : view.precise_position(),
                view.precise_forward()};
    }

    void fire() {
        if (const auto hit = first_hit(crosshair_ray())) bullet_marks.push_back(*hit);
    }

    // ---- Sights

    bool is_aiming = false;
    double magnification = 1;

    void update_sights(camkit::Input& wanted, double dt) {
        ease(magnification, !is_aiming ? 1 : is_third_person() ? 1.5 : 3, 0.04, dt);
        for (double* turn : {&wanted.look_x, &wanted.look_y, &wanted.yaw_rate, &wanted.pitch_rate}) {
            *turn /= magnification;
        }
    }

    void add_sights(camkit::Camera& view) const {
        const double half_height = std::tan(view.lens().vertical_fov().in_radians() / 2) / magnification;
        view.lens().set_vertical_fov(camkit::Angle::radians(2 * std::atan(half_height)));
    }

    // ---- Recoil

    double recoil_degrees = 0;

    void update_gun(double dt) {
        ease(recoil_degrees, 0, 0.08, dt);
        if (!std::exchange(wants_to_fire, false)) return;
        fire();
        recoil_degrees += 2;
    }

    camkit::Camera player_view() const {
        camkit::Camera view = camera;
        view.pitch(std::min(camkit::Angle::degrees(recoil_degrees), 90_deg - view.pitch_angle()));
        add_sights(view);
        return view;
    }

    // ---- A teleport

    void teleport(const glm::dvec3& head) {
        player.teleport(head);
        previous_head = head;
        stair_lag = 0;
        navigator.stop();  // This drops the lag of the third-person camera.
    }

    // ---- Third person

    void set_up_third_person() {
        navigator.settings.look_per_pixel = 0.1_deg;  // An orbit would otherwise turn three times as fast.
        navigator.settings.obstacles = first_hit;
        navigator.settings.shoulder = {0.6, 0.25};  // Look past the head, to its right and above it.
        navigator.settings.follow_half_life = 0.06;
        navigator.settings.can_zoom = false;  // The next section handles the wheel.
    }

    bool is_third_person() const { return navigator.mode() == camkit::Navigator::Mode::orbit; }

    void switch_view() {
        navigator.set_mode(is_third_person() ? camkit::Navigator::Mode::walk
                                             : camkit::Navigator::Mode::orbit);
        camera.set_focus_distance(wanted_distance());
    }

    void follow_player(const camkit::Input& wanted, double dt) {
        navigator.settings.target = eye();
        navigator.update(camera, wanted, dt);
    }

    // ---- Aiming over the shoulder

    double chosen_distance = 4;

    double wanted_distance() const { return is_aiming ? std::min(chosen_distance, 2.0) : chosen_distance; }

    void update_distance(const camkit::Input& wanted) {
        chosen_distance = std::clamp(chosen_distance * std::pow(1.2, -wanted.scroll), 1.5, 10.0);
        navigator.zoom_to(wanted_distance(), 0.15);
    }

    // ---- Locking on

    std::optional<glm::dvec3> enemy;  // Update this in each frame if the enemy moves.

    void lock_on(double dt) {
        if (!enemy || std::hypot(enemy->x - eye().x, enemy->z - eye().z) < 1.5) return;
        const glm::dvec3 pivot = is_third_person() ? camera.precise_view_center() : camera.precise_position();
        const camkit::Camera facing = camera.with_view(pivot, *enemy);
        const double yaw_degrees = std::remainder((facing.heading() - camera.heading()).in_degrees(), 360);
        const camkit::Angle pitch = std::clamp(facing.pitch_angle(), -60_deg, 60_deg) - camera.pitch_angle();
        const double share = 1 - std::exp2(-dt / 0.1);
        camera.orbit(pivot, camkit::Angle::degrees(yaw_degrees) * share, pitch * share);
    }

    // ---- A cutscene

    std::optional<camkit::Camera> cutscene;
    camkit::Glide glide;
    bool is_returning = false;

    void start_cutscene(const glm::dvec3& from, const glm::dvec3& subject) {
        cutscene = player_view();
        glide.start(*cutscene, cutscene->with_view(from, subject), 1);
        is_returning = false;
    }

    void update_cutscene(double dt) {
        cutscene->lens().set_viewport(camera.lens().viewport().x, camera.lens().viewport().y);
        glide.update(*cutscene, dt);
        if (glide.active()) return;
        if (std::exchange(is_returning, true)) return cutscene.reset();
        glide.start(*cutscene, player_view(), 1);
    }

    // ---- Saving the game's camera

    std::string save() const {
        camkit::Camera saved = camera;
        saved.set_position(player.head);
        saved.set_focus_distance(chosen_distance);
        return camkit::to_text(saved);
    }

    bool load(const std::string& text) {
        const std::optional<camkit::Camera> saved = camkit::camera_from_text(text);
        if (!saved) return false;
        chosen_distance = saved->focus_distance();
        camera.take_view(*saved);
        teleport(saved->precise_position());
        enemy.reset();
        cutscene.reset();
        return true;
    }

    // ---- The whole frame

    explicit Game(GLFWwindow* window) {
        set_up_mouse_look(window);
        set_up_crouching();
        set_up_third_person();
    }

    void frame() {
        camkit::Input wanted = input.poll(camera);
        const double dt = is_paused() ? 0 : input.frame_time();
        has_mouse_look = wanted.dragging;
        if (cutscene) return update_cutscene(dt);

        update_sights(wanted, dt);
        lock_on(dt);
        if (is_third_person()) {
            move_player(wanted, dt);
            update_distance(wanted);
            follow_player(wanted, dt);
        } else {
            navigator.update(camera, wanted.looking(), dt);
            move_player(wanted, dt);
            camera.set_position(eye());
        }
        update_gun(dt);
    }

    camkit::Camera drawn() const { return cutscene ? *cutscene : player_view(); }

    void on_key_press(int key) {
        if (key == GLFW_KEY_ESCAPE) set_paused(!is_paused());
        if (is_paused() || cutscene) return;
        if (key == GLFW_KEY_V) switch_view();
        if (key == GLFW_KEY_F) enemy = enemy ? std::nullopt : first_hit(crosshair_ray());
        if (key == GLFW_KEY_C) start_cutscene({13, 11, 14}, {0, 2, 0});
        if (key == GLFW_KEY_R) teleport(Player().head);
    }

    void on_button(int button, bool is_down) {
        if (button == GLFW_MOUSE_BUTTON_LEFT && is_down && !is_paused() && !cutscene) pull_trigger();
        if (button == GLFW_MOUSE_BUTTON_RIGHT) is_aiming = is_down;
    }
};

}  // namespace first_person
