#include <camera/detail/view_input.hpp>

#include "held.hpp"

CAMKIT_DETAIL_BEGIN

// An app that sleeps until there is an event wakes at the moment of the key press, and the key was not held
// while it slept. So a long gap that ends in new input counts as one ordinary frame.
double FrameClock::tick(double now, const Input& input, bool was_away) {
    constexpr double longest_ordinary_frame = 0.1;
    constexpr double ordinary_frame = 1.0 / 60;

    const double gap = now - last_time_.value_or(now);
    const bool is_held = holds_anything(input);
    const bool is_moved = input.look_x != 0 || input.look_y != 0 || input.scroll != 0;
    const bool input_starts = !was_held_ && (is_held || (is_moved && !was_moved_));
    last_time_ = now;
    was_held_ = is_held;
    was_moved_ = is_moved;

    frame_time_ =
        gap > longest_ordinary_frame && (input_starts || was_away) ? ordinary_frame : clamped_dt(gap);
    return frame_time_;
}

CAMKIT_DETAIL_END
