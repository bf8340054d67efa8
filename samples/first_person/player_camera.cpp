#include "player_camera.hpp"

namespace first_person {

using namespace camkit::literals;

constexpr double aiming_distance = 2;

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
    view_.set_orbit(view_.heading(), is_third_person_ ? -15_deg : 0_deg,
                    is_aiming_ ? aiming_distance : hip_distance_);
    orbit_.stop();
}

void PlayerCamera::set_aiming(bool aims) {
    if (std::exchange(is_aiming_, aims) == aims || !is_third_person_) return;
    if (aims) hip_distance_ = orbit_.chosen_distance(orbit_.destination(view_));
    orbit_.zoom_to(aims ? aiming_distance : hip_distance_, 0.15);
}

void PlayerCamera::fire() {
    recoil_ = recoil_ + 2_deg;
}

camkit::Camera PlayerCamera::drawn() const {
    camkit::Camera camera = view_;
    camera.pitch(std::min(recoil_, 90_deg - camera.pitch_angle()));  // never over the top
    return camera;
}

void PlayerCamera::update() {
    input_.settings.enabled = is_playing;
    const camkit::Input wanted = input_.poll(view_);
    const double dt = input_.frame_time();
    narrow_lens_to_aim(dt);
    recoil_ = recoil_ > 0.001_deg ? recoil_ * std::exp2(-dt / 0.08) : 0_deg;
    if (!is_third_person_) walk_.update(view_, wanted.looking(), dt);

    // The keys lead where the user looks, in either view.
    camkit::Camera walker = view_;
    owed_ += dt;
    while (owed_ >= step_seconds) {
        owed_ -= step_seconds;
        walker.set_position(body_.position());
        walk_.update(walker, wanted.moving(), step_seconds);
        body_.step(walker.precise_position(),
                   is_aiming_ ? std::optional(view_.precise_forward()) : std::nullopt);
        stair_lag_ -= body_.last_stair();
    }

    // Only a stair lags. The grass and a jump are smooth already.
    stair_lag_ = std::abs(stair_lag_) > 1e-7 ? stair_lag_ * std::exp2(-dt / 0.06) : 0;
    if (is_third_person_) {
        orbit_.settings.target = hero();
        orbit_.update(view_, wanted, dt);
    } else {
        view_.set_position(hero() + glm::dvec3(0, stair_lag_, 0));
    }
}

// A wall that pushes the eye close would fill the picture with the hero, so the hero fades first.
double PlayerCamera::hero_opacity() const {
    const double distance = glm::distance(view_.precise_position(), hero());
    return is_third_person_ ? glm::mix(0.25, 1.0, glm::smoothstep(0.5, 1.5, distance)) : 0;
}

// All the way in a sixth of a second.
void PlayerCamera::narrow_lens_to_aim(double dt) {
    aim_ = glm::clamp(aim_ + (is_aiming_ ? dt : -dt) * 6, 0.0, 1.0);
    view_.lens().set_vertical_fov(
        camkit::Angle::degrees(glm::mix(70.0, is_third_person_ ? 50.0 : 25.0, aim_)));
}

}  // namespace first_person
