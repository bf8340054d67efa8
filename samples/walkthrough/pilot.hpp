#pragma once

#include "../common/clicks.hpp"
#include "flights.hpp"
#include "scene.hpp"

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
    const double natural_speed;  // for the size of the scene
    double speed;
    double half_life = 0;
    bool shows_panel = true;

    bool is_circling() const { return mode == Mode::orbit || mode == Mode::trackball; }
    camkit::Camera framing_the_scene() const;
    // Brings the eye to a walker's height, by that share of the way. Returns whether there is more to go.
    bool stand_on_floor(double share);
    void fit_clip_planes() { camkit::fit_clip_planes(camera, scene_.bounds); }

    // The panel's buttons press keys too.
    void press(int key);
    void follow_button(const samples::ButtonEvent& event);
    void update(camkit::GlfwInput& input, double now);

private:
    void act_on(int key);
    void glide_to(const camkit::Camera& goal, double seconds);
    void glide_to_point_under(const glm::dvec2& cursor);
    void apply_settings(camkit::GlfwInput& input);
    camkit::BuiltInController& controller();

    const Scene& scene_;
    bool seeks_floor_ = false;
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

}  // namespace walkthrough
