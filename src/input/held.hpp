// Held input, from keys and from sticks.
#pragma once

#include <camera/control/input.hpp>

#include "../camera/ranges.hpp"

CAMKIT_DETAIL_BEGIN

constexpr double Input::*held_fields[] = {&Input::forward,  &Input::right,      &Input::up,
                                          &Input::yaw_rate, &Input::pitch_rate, &Input::roll_rate};

inline bool holds_anything(const Input& input) {
    return std::any_of(std::begin(held_fields), std::end(held_fields),
                       [&](auto field) { return input.*field != 0; });
}

inline void add_held(Input& sum, const Input& more) {
    for (const auto field : held_fields) sum.*field = std::clamp(sum.*field + more.*field, -1.0, 1.0);
    sum.fast = sum.fast || more.fast;
    sum.slow = sum.slow || more.slow;
}

inline double past_dead_zone(double deflection, double dead_zone) {
    return std::clamp((deflection - dead_zone) / (1 - dead_zone), 0.0, 1.0);
}

// The dead zone is round, so that it does not bend diagonals toward the axes.
inline glm::dvec2 stick_past_dead_zone(double x, double y, double dead_zone) {
    const glm::dvec2 stick(clamped_or_zero(x, 1), clamped_or_zero(y, 1));
    return safe_normalize(stick) * past_dead_zone(glm::length(stick), dead_zone);
}

CAMKIT_DETAIL_END
