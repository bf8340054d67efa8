#pragma once

#include "frame_input.hpp"

#include <utility>

CAMKIT_DETAIL_BEGIN

constexpr double longest_rest = 0.1;  // seconds; a mouse that was still for longer was put down, not flicked

inline glm::dvec3 Coast::follow(const glm::dvec3& drag, const FrameInput& input, const Easing& easing) {
    if (easing.half_life == 0) {
        *this = {};
        return drag;
    }
    // A frame in which the button came up is only partly a drag, so it is measured only if it was long.
    const bool is_release = std::exchange(was_dragging_, input.dragging) && !input.dragging;
    const bool in_drag = input.dragging || input.mouse_moved();
    if (is_release ? input.dt > longest_rest : in_drag) measure(drag, input);
    if (in_drag || input.holds_a_key()) flick_ = {};
    if (in_drag) return drag;

    const glm::dvec3 speed =
        weight_ > 0 && !input.holds_a_key() ? weighted_speed_ / weight_ : glm::dvec3(0.0);
    weight_ = 0;
    return flick_.smooth({speed * easing.time_constant(), glm::dvec3(0.0)}, easing);
}

// A mean of the speed in which each moment counts half as much as the one 25 ms after it.
inline void Coast::measure(const glm::dvec3& drag, const FrameInput& input) {
    seconds_at_rest_ = input.mouse_moved() ? 0 : seconds_at_rest_ + input.dt;
    if (seconds_at_rest_ >= longest_rest) weight_ = 0;
    if (weight_ == 0) weighted_speed_ = glm::dvec3(0.0);
    if (input.dt < 1e-9 || (weight_ == 0 && !input.mouse_moved())) return;
    const double kept = std::exp2(-input.dt / 0.025);
    weighted_speed_ = glm::mix(drag / input.dt, weighted_speed_, kept);
    weight_ = glm::mix(1.0, weight_, kept);
}

// With coasting on, the drag goes past the smoother, and only the keys go through it.
inline Turn smoothed_or_coasted(const Wanted<Turn>& wanted, const FrameInput& input, const Easing& coasting,
                                Steps& steps) {
    const Turn& drag = wanted.at_once;
    const glm::dvec3 coasted = steps.turn_coast.follow({drag.pitch, drag.yaw, drag.roll}, input, coasting);
    if (coasting.half_life == 0) return smoothed(wanted, input.turn_easing, steps.turn);
    const Turn held = smoothed({{}, wanted.per_second}, input.turn_easing, steps.turn);
    return {held.pitch + coasted.x, held.yaw + coasted.y, held.roll + coasted.z};
}

CAMKIT_DETAIL_END
