#pragma once

#include "../common/clicks.hpp"
#include "flights.hpp"
#include "options.hpp"
#include "walker.hpp"

#include <camera/camkit.hpp>
#include <camera/glfw/input.hpp>

namespace walkthrough {

// In the order of mode_names.
using Mode = camkit::Navigator::Mode;

// The camera and its Navigator, and what each key and click does to them.
class Pilot {
public:
    explicit Pilot(Scene& scene);
    Pilot(const Pilot&) = delete;
    Pilot& operator=(const Pilot&) = delete;

    camkit::Camera camera;
    camkit::Navigator navigator;
    Flights flights;
    Walker walker;
    std::optional<double> walking_speed;  // in eye heights a second; with none, as fast as flying
    bool guesses_eye_height = false;
    double pace = 1;  // the speed, against what suits the scene or the walker
    bool stays_above_floor = false;
    bool shows_panel = true;
    bool scroll_pans = false;

    const Scene& scene() const { return scene_; }
    bool is_circling() const {
        return navigator.mode() == Mode::orbit || navigator.mode() == Mode::trackball;
    }
    double natural_speed() const;
    // Empty if it is no guess, or nobody walks.
    std::string guess_of_eye_height() const;
    // The present view, with its view center on what is in the middle of the picture.
    camkit::Camera view_of_the_subject() const { return is_circling() ? camera : aimed_at_subject(camera); }

    void show_all();
    void start_walk();
    void set_up(Up up);
    void glide_to(const camkit::Camera& goal, double seconds);
    void glide_to(const Viewpoint& in_model);
    void scrub_to(double seconds);

    void start_at(const camkit::Camera& view);

    // Does something for the user, who is told if it fails.
    void attempt(const std::function<void()>& action);
    // The panel's buttons press keys too.
    void press(int key);
    void follow_button(const samples::ButtonEvent& event);
    void update(camkit::GlfwInput& input, double now);

private:
    void act_on(int key);
    void set_mode(Mode mode);
    bool shows_all(const camkit::Camera& view) const;
    camkit::Camera aimed_at_subject(camkit::Camera view) const;
    void apply_planes_of_saved_view();
    void let_walker_wait_here();
    void try_next_unit();
    void walk_on_the_ground(double dt);
    void glide_to_point_under(const glm::dvec2& cursor);
    void apply_settings(camkit::GlfwInput& input);

    Scene& scene_;
    double flying_speed_ = 0;
    std::optional<camkit::Camera> saved_view_;  // the last that was opened
    std::optional<glm::dvec3> walker_left_eye_at_;
    bool has_told_the_guess_ = false;
    bool is_right_button_down_ = false;
    samples::DoubleClick double_click_;
};

}  // namespace walkthrough
