#pragma once

#include "../common/clicks.hpp"
#include "flights.hpp"
#include "options.hpp"
#include "walker.hpp"

#include <camera/camkit.hpp>
#include <camera/glfw/input.hpp>

namespace walkthrough {

// In the order of mode_names.
enum class Mode { fly, walk, free_look, orbit, trackball };

// The camera, the five controllers, and what each key and click does to them.
class Pilot {
public:
    explicit Pilot(const Scene& scene);
    Pilot(const Pilot&) = delete;
    Pilot& operator=(const Pilot&) = delete;

    camkit::Camera camera;
    Flights flights;
    Mode mode = Mode::fly;
    Walker walker;
    std::optional<double> walking_speed;  // in eye heights a second; with none, as fast as flying
    bool is_eye_height_a_guess = false;
    double pace = 1;  // the speed, against what suits the scene or the walker
    double half_life = 0;
    bool pans_on_ground = false;
    bool stays_above_floor = false;
    bool shows_panel = true;

    bool is_circling() const { return mode == Mode::orbit || mode == Mode::trackball; }
    double natural_speed() const;
    camkit::Camera framing_the_scene() const;
    void glide_to(const camkit::Camera& goal, double seconds);
    // The present view, with its view center on what is in the middle of the picture.
    camkit::Camera view_of_the_subject() const;

    // A saved view may have clip planes of its own, which then hold until the next glide or flight.
    void start_at(const camkit::Camera& view);
    bool keeps_clip_planes() const { return keeps_clip_planes_; }
    void fit_clip_planes();

    // Does something for the user, who is told if it fails.
    void attempt(const std::function<void()>& action);
    // The panel's buttons press keys too.
    void press(int key);
    void follow_button(const samples::ButtonEvent& event);
    void update(camkit::GlfwInput& input, double now);

private:
    void act_on(int key);
    bool has_own_clip_planes(const camkit::Camera& view) const;
    void walk_on_the_ground(double dt);
    void glide_to_point_under(const glm::dvec2& cursor);
    void apply_settings(camkit::GlfwInput& input);
    camkit::BuiltInController& controller();

    const Scene& scene_;
    bool keeps_clip_planes_ = false;
    std::optional<glm::dvec3> walker_left_eye_at_;
    bool is_right_button_down_ = false;
    samples::DoubleClick double_click_;
    std::optional<glm::dvec2> double_clicked_at_;
    camkit::FlyController fly_;
    camkit::WalkController walk_;
    camkit::FreeLookController free_look_;
    camkit::OrbitController orbit_;
    camkit::TrackballController trackball_;
};

void show_panel(Pilot& pilot);
void show_keys_panel(Pilot& pilot);

}  // namespace walkthrough
