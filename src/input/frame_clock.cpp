#include <camera/detail/devices.hpp>

#include "held.hpp"

CAMKIT_DETAIL_BEGIN

// An app that sleeps until there is an event wakes at the moment of the key press, and the key was not held
// while it slept. So a long gap that ends in new input counts as one ordinary frame.
void FrameClock::tick(double now, const Input& input, bool has_press) {
    const bool is_held = holds_anything(input);
    const bool is_dragged = input.look_x != 0 || input.look_y != 0 || input.pan_x != 0 || input.pan_y != 0;
    const bool is_moved = moves_anything(input);

    gap_ = seconds_since_tick(now);
    // A press would have woken the app, so a gap that also holds the drag after it was a slow frame.
    may_have_waited_ = gap_ > longest_ordinary_frame && !was_held_ && !(has_press && is_dragged);
    const bool input_starts = is_held || has_press || (is_moved && !was_moved_);
    frame_time_ = may_have_waited_ && input_starts ? ordinary_frame : clamped_dt(gap_);
    last_time_ = now;
    was_held_ = is_held;
    was_moved_ = is_moved;
}

CAMKIT_DETAIL_END
