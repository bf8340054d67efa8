// All of the game's camera code. Looking happens in each drawn frame, and walking in each fixed step.
#pragma once

#include "world.hpp"

#include <camera/camkit.hpp>
#include <camera/glfw/input.hpp>

namespace first_person {

// One drawn frame, as the game sees it.
struct Frame {
    glm::dvec2 window_size;
    double dt;          // seconds since the last drawn frame
    int steps;          // fixed steps that are due
    double step_share;  // how much of the next step has passed
    double aim;         // 0 from the hip, 1 down the sights
    double shoulder;    // 0 through the eyes, 1 over the shoulder
    bool is_playing;    // false after Esc
};

class PlayerCamera {
public:
    PlayerCamera(GLFWwindow* window, const Body& body) : input_(window) {
        eye_.set_position(body.position());
        input_.bindings.look_button = input_.bindings.pan_button = -1;
        walk_.settings.fast_factor = 1.8;
        walk_.settings.scroll_action = camkit::ScrollAction::none;
        walk_.settings.look_reference_fov = camkit::Angle::degrees(70);  // slower down the sights
    }

    // Returns the camera to draw with.
    camkit::Camera update(const Frame& frame, Body& body) {
        input_.settings.always_captured = frame.is_playing;
        const camkit::Input polled = input_.poll();
        const camkit::Input wanted = frame.is_playing ? polled : camkit::Input();
        eye_.lens().set_viewport(frame.window_size.x, frame.window_size.y);
        eye_.lens().set_vertical_fov(camkit::Angle::degrees(glm::mix(70.0, 25.0, frame.aim)));
        walk_.update(eye_, wanted.looking(), frame.dt);
        for (int step = 0; step < frame.steps; ++step) {
            walk_.update(eye_, wanted.moving(), step_seconds);
            eye_.set_position(body.step(eye_.precise_position()));
        }

        camkit::Camera view = eye_;
        view.set_position(body.position_between_steps(frame.step_share));
        const glm::dvec3 boom = view.precise_orientation() * glm::dvec3(0.8, 0.25, 3) * frame.shoulder;
        view.move(boom * clear_share(view.precise_position(), boom));
        return view;
    }

private:
    camkit::Camera eye_;
    camkit::WalkController walk_;
    camkit::GlfwInput input_;
};

}  // namespace first_person
