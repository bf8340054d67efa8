#include <camera/detail/circle.hpp>

#include "../smoother.hpp"

CAMKIT_DETAIL_BEGIN

// A mean of the speed in which each moment counts half as much as the one 25 ms after it.
void Coast::measure(const Stroke& stroke, double pixels, double dt) {
    constexpr double longest_rest = 0.1;  // seconds; a mouse that was still for longer was put down
    seconds_at_rest_ = pixels > 0 ? 0 : seconds_at_rest_ + dt;
    if (seconds_at_rest_ >= longest_rest) weight_ = 0;
    if (weight_ == 0) {
        weighted_speed_ = {};
        pixels_since_rest_ = 0;
    }
    if (dt < 1e-9 || (weight_ == 0 && pixels == 0)) return;
    const double kept = std::exp2(-dt / 0.025);
    weighted_speed_ = {glm::mix(stroke.turn / dt, weighted_speed_.turn, kept),
                       glm::mix(stroke.pan / dt, weighted_speed_.pan, kept)};
    weight_ = glm::mix(1.0, weight_, kept);
    pixels_since_rest_ += pixels;
}

Stroke Coast::go_on(const Easing& easing) {
    constexpr double longest_slip = 3;  // screen units
    // A drag counts as lasting at least 25 ms, or a twitch in one short frame would have any speed.
    const bool is_flick = weight_ > 0 && pixels_since_rest_ > longest_slip;
    const double seconds = is_flick ? easing.time_constant() / std::max<double>(weight_, 0.5) : 0;
    weight_ = 0;
    return {turn_.smooth({weighted_speed_.turn * seconds, glm::dvec3(0.0)}, easing),
            pan_.smooth({weighted_speed_.pan * seconds, glm::dvec3(0.0)}, easing)};
}

void Coast::halt() {
    turn_ = pan_ = {};
}

void Coast::drop_turn() {
    turn_ = {};
    weighted_speed_.turn = glm::dvec3(0.0);
}

void Coast::drop_pan() {
    pan_ = {};
    weighted_speed_.pan = glm::dvec3(0.0);
}

CAMKIT_DETAIL_END
