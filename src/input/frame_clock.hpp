// Measures the time between frames, without the time that an idle app spent asleep.
//
// An app that sleeps until there is an event wakes at the moment of a key press. The key was not held during
// the sleep, so a long gap that ends in new input counts as one ordinary frame.
#pragma once

#include "../camera/timing.hpp"
#include "input_fields.hpp"

CAMKIT_DETAIL_BEGIN

// All times are in seconds.
class FrameClock {
public:
    static constexpr double ordinary_frame = 1.0 / 60;

    // `has_press` says that a key or a button went down since the last tick.
    void tick(double now, const Input& input, bool has_press, bool was_camera_still) {
        const HeldAxes held = held_axes(input);
        gap_ = seconds_since_tick(now);

        // A held key keeps an app awake, unless the camera is stuck against a wall.
        const bool was_idle = held_.none() || (was_camera_still && frame_time_ > 0);
        // A press would have woken the app. So if the drag after the press is here too, the frame was slow.
        may_have_slept_ = gap_ > longest_ordinary_frame && was_idle && !(has_press && has_drag(input));
        const bool has_new_input = held != held_ || has_press || (has_motion(input) && !had_motion_);
        frame_time_ = may_have_slept_ && has_new_input ? ordinary_frame : clamped_dt(gap_);

        last_time_ = now;
        held_ = held;
        had_motion_ = has_motion(input);
    }

    double seconds_since_tick(double now) const { return now - last_time_.value_or(now); }
    double frame_time() const { return frame_time_; }
    // The whole time between the last two ticks.
    double gap() const { return gap_; }
    bool may_have_slept() const { return may_have_slept_; }
    void count_gap_as_sleep() { frame_time_ = ordinary_frame; }
    // What was held at the last tick.
    const HeldAxes& held() const { return held_; }

private:
    std::optional<double> last_time_;
    double gap_ = 0;
    double frame_time_ = 0;
    HeldAxes held_;
    bool had_motion_ = false;
    bool may_have_slept_ = false;
};

CAMKIT_DETAIL_END
