// Questions about the two kinds of field in an Input: those that are held, and those that are moved.
#pragma once

#include <camera/control/input.hpp>
#include <camera/detail/namespace.hpp>

#include <algorithm>
#include <bitset>

CAMKIT_DETAIL_BEGIN

// Keys and sticks set these fields for as long as they are held.
constexpr double Input::*held_fields[] = {&Input::forward,  &Input::right,      &Input::up,
                                          &Input::yaw_rate, &Input::pitch_rate, &Input::roll_rate};

// One bit for each direction of each held field.
using HeldAxes = std::bitset<2 * std::size(held_fields)>;

inline HeldAxes held_axes(const Input& input) {
    unsigned bits = 0;
    for (const auto field : held_fields) {
        bits = bits << 2U | (input.*field > 0 ? 2U : 0U) | (input.*field < 0 ? 1U : 0U);
    }
    return bits;
}

inline void add_held(Input& sum, const Input& more) {
    for (const auto field : held_fields) sum.*field = std::clamp(sum.*field + more.*field, -1.0, 1.0);
    sum.fast = sum.fast || more.fast;
    sum.slow = sum.slow || more.slow;
}

inline bool has_drag(const Input& input) {
    return input.look_x != 0 || input.look_y != 0 || input.pan_x != 0 || input.pan_y != 0;
}

// Whether a drag, the wheel or a pinch moved in this frame.
inline bool has_motion(const Input& input) {
    return has_drag(input) || input.scroll != 0 || input.pinch != 0;
}

CAMKIT_DETAIL_END
