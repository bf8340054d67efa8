// One frame's input, time and common settings, with every number finite and in range. built_in.cpp makes it.
#pragma once

#include <camera/control/input.hpp>
#include <camera/control/settings.hpp>

#include "smoother.hpp"

CAMKIT_DETAIL_BEGIN

// In radians.
struct Turn {
    double pitch, yaw, roll;
};

// The move keys, each from -1 to 1.
struct Held {
    double right, up, forward;
};

struct FrameInput {
    FrameInput(const Input& input, double seconds, const CommonSettings& settings);

    bool mouse_moved() const { return look != glm::dvec2(0.0) || pan != glm::dvec2(0.0); }
    // Roll does not count, since the controllers that keep the horizon level do not use it.
    bool holds_a_key() const {
        return held.right != 0 || held.up != 0 || held.forward != 0 || turn_rate.pitch != 0 ||
               turn_rate.yaw != 0;
    }
    bool is_idle() const { return !holds_a_key() && !mouse_moved() && scroll == 0; }

    double dt;
    Easing easing, turn_easing;
    glm::dvec2 look_sign;  // -1 for invert_x and invert_y
    Held held;
    double pace;     // what the fast and slow keys make of held movement
    Turn turn_rate;  // for each second
    glm::dvec2 look, pan, cursor;
    double scroll;
    bool dragging, is_fixed_step;
};

// A setting up to `high`, or `fallback` if it is automatic or not finite.
inline double set_or_automatic(double value, double high, double fallback) {
    return is_finite(value) && value >= 0 ? std::min<double>(value, high) : fallback;
}

CAMKIT_DETAIL_END
