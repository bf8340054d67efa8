// All of the game's camera code. Looking happens in each drawn frame, and walking in each fixed step.
#pragma once

#include "world.hpp"

#include <camera/camkit.hpp>
#include <camera/glfw/input.hpp>

namespace first_person {

class PlayerCamera {
public:
    camkit::Camera view;     // the one to draw with
    bool is_playing = true;  // false in the menu
    bool is_aiming = false;

    PlayerCamera(GLFWwindow* window, Body& body);

    void switch_view();
    void set_picture_size(const glm::dvec2& size) { input_.set_region(0, 0, size.x, size.y); }
    // Once in each drawn frame. It runs the fixed steps that are due.
    void update();
    // Where to draw the hero's eye: between the last two steps.
    glm::dvec3 hero() const { return body_.position_between_steps(owed_ / step_seconds); }
    // From 0, not drawn, to 1.
    double hero_opacity() const;

private:
    void zoom_to_aim(double dt);

    Body& body_;
    camkit::GlfwInput input_;
    camkit::WalkController walk_;
    camkit::OrbitController orbit_;
    bool is_third_person_ = false;
    double aim_ = 0;   // 0 from the hip, 1 down the sights
    double owed_ = 0;  // seconds that no step has used yet
};

}  // namespace first_person
