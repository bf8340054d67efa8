// One frame's input, time and common settings, with every number finite and in range.
#pragma once

#include <camera/control/input.hpp>

#include "smoother.hpp"

CAMKIT_DETAIL_BEGIN

inline double factor_or_default(double value, double fallback) {
    return clamped_or_default(value, 0, 1e9, fallback);
}

// Each from -1 to 1.
struct Held {
    double right, up, forward;
};

struct FrameInput {
    FrameInput(const Input& input, double seconds, const CommonSettings& settings) {
        const auto held_field = [](double value) { return clamped_or_zero(value, 1); };
        const auto drag_field = [](double value) { return clamped_or_zero(value, 1e9); };
        constexpr CommonSettings defaults;
        const double turn_speed =
            factor_or_default(settings.turn_per_second.in_radians(), defaults.turn_per_second.in_radians());

        dt = clamped_dt(seconds);
        easing = Easing(settings.half_life, dt);
        turn_easing = settings.smooth_look ? easing : Easing(0, dt);
        y_sign = settings.invert_y ? -1 : 1;
        held = {held_field(input.right), held_field(input.up), held_field(input.forward)};
        pace = (input.fast ? factor_or_default(settings.fast_factor, defaults.fast_factor) : 1) *
               (input.slow ? factor_or_default(settings.slow_factor, defaults.slow_factor) : 1);
        turn_rate = {held_field(input.pitch_rate) * y_sign * turn_speed,
                     held_field(input.yaw_rate) * turn_speed, held_field(input.roll_rate) * turn_speed};
        look = {drag_field(input.look_x), drag_field(input.look_y)};
        pan = {drag_field(input.pan_x), drag_field(input.pan_y)};
        cursor = {drag_field(input.cursor_x), drag_field(input.cursor_y)};
        scroll = drag_field(input.scroll);
        dragging = input.dragging;
    }

    bool mouse_moved() const { return look != glm::dvec2(0.0) || pan != glm::dvec2(0.0); }
    // Roll does not count, since the controllers that keep the horizon level do not use it.
    bool holds_a_key() const {
        return held.right != 0 || held.up != 0 || held.forward != 0 || turn_rate.pitch != 0 ||
               turn_rate.yaw != 0;
    }
    bool is_idle() const { return !holds_a_key() && !mouse_moved() && scroll == 0; }

    double dt;
    Easing easing, turn_easing;
    double y_sign;  // -1 with invert_y
    Held held;
    double pace;     // what the fast and slow keys make of held movement
    Turn turn_rate;  // for each second
    glm::dvec2 look, pan, cursor;
    double scroll;
    bool dragging;
};

inline glm::dvec2 within_viewport(const glm::dvec2& cursor, const Lens& lens) {
    return glm::clamp(cursor, glm::dvec2(0.0), lens.viewport());
}

// Where the line of view meets the picture.
inline glm::dvec2 principal_point(const Lens& lens) {
    const Intrinsics intrinsics = lens.intrinsics();
    return {intrinsics.cx, intrinsics.cy};
}

CAMKIT_DETAIL_END
