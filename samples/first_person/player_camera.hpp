// All of the game's camera code. Looking happens in each drawn frame, and walking in each fixed step.
#pragma once

#include "world.hpp"

#include <camera/camkit.hpp>
#include <camera/glfw/input.hpp>

namespace first_person {

class PlayerCamera {
public:
    bool is_playing = true;  // false in the menu

    PlayerCamera(GLFWwindow* window, Body& body);

    void switch_view();
    void set_aiming(bool aims);
    void fire();
    void set_picture_size(const glm::dvec2& size) { input_.set_region(0, 0, size.x, size.y); }
    // Once in each drawn frame. It runs the fixed steps that are due.
    void update();
    // A copy with the recoil, which so never adds up in the controllers' camera.
    camkit::Camera drawn() const;
    // Where to draw the hero's eye: between the last two steps.
    glm::dvec3 hero() const { return body_.position_between_steps(owed_ / step_seconds); }
    // From 0, not drawn, to 1.
    double hero_opacity() const;

private:
    void narrow_lens_to_aim(double dt);

    Body& body_;
    camkit::Camera view_;
    camkit::GlfwInput input_;
    camkit::WalkController walk_;
    camkit::OrbitController orbit_;
    bool is_third_person_ = false;
    bool is_aiming_ = false;
    double hip_distance_ = 4;
    camkit::Angle recoil_;
    double stair_lag_ = 0;  // how far the eye is above where the last stairs have put it
    double aim_ = 0;        // 0 from the hip, 1 down the sights
    double owed_ = 0;       // seconds that no step has used yet
};

}  // namespace first_person
