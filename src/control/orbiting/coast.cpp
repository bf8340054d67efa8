#include "coast.hpp"

CAMKIT_DETAIL_BEGIN

// A mean of the speed in which each moment counts half as much as the one 25 ms after it.
void Flick::measure(const DragStep& step, double pixels, double dt) {
    constexpr double longest_rest = 0.1;  // seconds; a mouse that was still for longer was put down
    seconds_at_rest_ = pixels > 0 ? 0 : seconds_at_rest_ + dt;
    seconds_ += dt;
    if (seconds_at_rest_ >= longest_rest) {
        weighted_speed_ = {};
        weight_ = pixels_since_rest_ = 0;
    }
    if (dt < 1e-9 || (weight_ == 0 && pixels == 0)) return;
    const double decay = std::exp2(-dt / 0.025);
    weighted_speed_ = {glm::mix(step.turn / dt, weighted_speed_.turn, decay),
                       glm::mix(step.pan / dt, weighted_speed_.pan, decay)};
    weight_ = glm::mix(1.0, weight_, decay);
    pixels_since_rest_ += pixels;
}

DragStep Flick::reach(double half_life) const {
    // If the mouse rests and then moves a pixel or two as the button comes up, the view does not spin on.
    constexpr double longest_slip = 3;  // screen units
    // Nor does it if the last finger of a pinch leaves a moment after the other. No hand flicks so briefly.
    constexpr double shortest_flick = 0.045;  // seconds
    if (pixels_since_rest_ <= longest_slip || seconds_ < shortest_flick) return {};
    // A drag counts as lasting at least 25 ms, or a twitch in one short frame would have any speed.
    const double seconds = Easing(half_life, 0).time_constant() / std::max<double>(weight_, 0.5);
    return {weighted_speed_.turn * seconds, weighted_speed_.pan * seconds};
}

// All of its way is asked for at once, and smoothing spreads that over time.
Coast::Coast(const Flick& flick, double half_life) {
    const DragStep reach = flick.reach(half_life);
    turn.smooth({reach.turn, glm::dvec3(0.0)}, Easing(half_life, 0));
    pan.smooth({reach.pan, glm::dvec3(0.0)}, Easing(half_life, 0));
}

CAMKIT_DETAIL_END
