// Held input, from keys and from sticks.
#pragma once

#include <camera/control/input.hpp>

#include "../camera/ranges.hpp"
#include "../camera/timing.hpp"

CAMKIT_DETAIL_BEGIN

constexpr double Input::*held_fields[] = {&Input::forward,  &Input::right,      &Input::up,
                                          &Input::yaw_rate, &Input::pitch_rate, &Input::roll_rate};

inline bool holds_anything(const Input& input) {
    return std::any_of(std::begin(held_fields), std::end(held_fields),
                       [&](auto field) { return input.*field != 0; });
}

// By a drag, the wheel or a pinch.
inline bool moves_anything(const Input& input) {
    return input.look_x != 0 || input.look_y != 0 || input.pan_x != 0 || input.pan_y != 0 ||
           input.scroll != 0 || input.pinch != 0;
}

inline void add_held(Input& sum, const Input& more) {
    for (const auto field : held_fields) sum.*field = std::clamp(sum.*field + more.*field, -1.0, 1.0);
    sum.fast = sum.fast || more.fast;
    sum.slow = sum.slow || more.slow;
}

CAMKIT_DETAIL_END
