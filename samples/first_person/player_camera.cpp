#include "player_camera.hpp"

namespace first_person {

using namespace camkit::literals;

PlayerCamera::PlayerCamera(GLFWwindow* window, Body& body) : body_(body), input_(window) {
    input_.settings.always_captured = true;
    walk_.settings.fast_factor = 1.8;
    walk_.settings.scroll_action = camkit::ScrollAction::none;
    walk_.settings.look_reference_fov = orbit_.settings.look_reference_fov =
        70_deg;                                // slower down the sights
    orbit_.settings.look_per_pixel = 0.1_deg;  // as through the eyes
    orbit_.settings.obstacles = first_hit;
    orbit_.settings.shoulder = {0.6, 0.25};   // so that the hero does not hide what the sights are on
    orbit_.settings.follow_half_life = 0.06;  // so that a jump or a step does not jolt
    orbit_.settings.min_distance = 1.5;
    orbit_.settings.max_distance = 10;
}

void PlayerCamera::switch_view() {
    is_third_person_ = !is_third_person_;
    view.set_orbit(view.heading(), is_third_person_ ? -15_deg : 0_deg, 4);
    orbit_.stop();
}

void PlayerCamera::update() {
    input_.settings.enabled = is_playing;
    const camkit::Input wanted = input_.poll(view);
    const double dt = input_.frame_time();
    zoom_to_aim(dt);
    if (!is_third_person_) walk_.update(view, wanted.looking(), dt);

    // The keys lead where the user looks, in either view.
    camkit::Camera walker = view;
    owed_ += dt;
    while (owed_ >= step_seconds) {
        owed_ -= step_seconds;
        walker.set_position(body_.position());
        walk_.update(walker, wanted.moving(), step_seconds);
        body_.step(walker.precise_position());
    }

    if (is_third_person_) {
        orbit_.settings.target = hero();
        orbit_.update(view, wanted, dt);
    } else {
        view.set_position(hero());
    }
}

// A wall that pushes the eye close would fill the picture with the hero, so the hero fades first.
double PlayerCamera::hero_opacity() const {
    const double distance = glm::distance(view.precise_position(), hero());
    return is_third_person_ ? glm::mix(0.25, 1.0, glm::smoothstep(0.5, 1.5, distance)) : 0;
}

// All the way in a sixth of a second.
void PlayerCamera::zoom_to_aim(double dt) {
    aim_ = glm::clamp(aim_ + (is_aiming && is_playing ? dt : -dt) * 6, 0.0, 1.0);
    view.lens().set_vertical_fov(camkit::Angle::degrees(glm::mix(70.0, 25.0, aim_)));
}

}  // namespace first_person
