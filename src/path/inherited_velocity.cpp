#include "inherited_velocity.hpp"

#include "blend.hpp"

CAMKIT_DETAIL_BEGIN

// A speed that fades as exp(-seconds / fade_seconds) covers speed * fade_seconds in all.
InheritedVelocity::InheritedVelocity(const Camera& now, const Camera& next, double instant,
                                     double fade_seconds, double circling)
    : fade_seconds_(fade_seconds) {
    const double instants = fade_seconds / instant;
    travel_ = glm::mix(eye_travel(now, next), view_center_travel(now, next), circling) * instants;
    if (share_horizon(now, next)) {
        pitch_and_yaw_ = pitch_and_yaw_between(now, next) * instants;
    } else {
        rotation_ = shortest_rotation(now, next) * instants;
    }
    receding_ = std::log(next.focus_distance() / now.focus_distance()) * instants;
    widening_ = widening(now, next) * instants;
}

void InheritedVelocity::decay_for(double seconds) {
    if (fade_seconds_ == 0) return;
    const double left = std::exp(-seconds / fade_seconds_);
    travel_ *= left;
    rotation_ *= left;
    pitch_and_yaw_ *= left;
    receding_ *= left;
    widening_ *= left;
}

void InheritedVelocity::add_to(Camera& camera, const Route& route, double t, double seconds) const {
    if (fade_seconds_ == 0) return;
    // The fading speed has covered this share of its way. What it covered is taken back as the goal comes
    // near.
    const double covered = -std::expm1(-seconds / fade_seconds_);
    const double share = covered * (1 - t);
    const glm::dvec3 sight_on_route = view_vector(camera);

    // Past a pole, a level camera would be upside down.
    const double pitch = camera.pitch_angle().in_radians();
    const glm::dvec2 turn = pitch_and_yaw_ * share;
    apply_pitch_and_yaw(camera, {std::clamp(turn.x, -quarter_turn - pitch, quarter_turn - pitch), turn.y});
    apply_rotation(camera, rotation_ * share);
    camera.set_focus_distance(clamp_length(camera.focus_distance() * std::exp(receding_ * share)));
    widen(camera, std::exp(widening_ * share));

    // On a route that circles, the detour leaves the view center in place and moves the eye.
    const glm::dvec3 keep_center = (sight_on_route - view_vector(camera)) * route.circling();
    camera.move(travel_ * (covered * (1 - route.travel_share(t))) + keep_center);
}

CAMKIT_DETAIL_END
