#pragma once

#include "flights.hpp"
#include "scene.hpp"

#include <camera/camkit.hpp>
#include <camera/glfw/input.hpp>

namespace walkthrough {

// The camera, the five controllers, and what each key does to them.
class Pilot {
public:
    explicit Pilot(const Scene& scene);

    camkit::Camera camera;
    Flights flights;
    std::size_t mode = 0;        // an index into mode_names
    const double natural_speed;  // for the size of the scene
    double speed;
    double half_life = 0;
    bool shows_panel = true;

    void frame_scene();
    // The panel's buttons press keys too.
    void press(int key);
    void update(camkit::GlfwInput& input, double now);

private:
    void act_on(int key);
    camkit::Controller& controller();

    camkit::Box bounds_;
    camkit::FlyController fly_;
    camkit::WalkController walk_;
    camkit::FreeLookController free_look_;
    camkit::OrbitController orbit_;
    camkit::TrackballController trackball_;
};

void show_panel(Pilot& pilot);

}  // namespace walkthrough
