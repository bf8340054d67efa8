// Implements zoom_to(). The dolly moves the eye along the view, while the user can still turn.
#pragma once

#include "../camera/edit.hpp"
#include "limits.hpp"

CAMKIT_DETAIL_BEGIN

class Dolly {
public:
    void request(double distance, double seconds);
    bool is_active() const { return is_active_; }
    bool has_begun() const { return clock_.has_value(); }
    void stop() { *this = {}; }

    // The dolly ends if the app has set a view or a distance, or if the mode no longer orbits.
    void on_edit(const Edit& edit, const Rules& rules);
    // Whether advance() is due in this frame.
    bool runs_on(Clock clock) const { return is_active_ && clock_.value_or(clock) == clock; }
    // `camera` must be at the chosen distance, with the boom fully extended.
    void advance(Camera& camera, const FrameInput& input, const Rules& rules);
    // Takes the camera to the goal at once, within the limits.
    void arrive(Camera& camera, const Rules& rules) const;

private:
    bool is_active_ = false;
    std::optional<Clock> clock_;
    double distance_ = 0, seconds_ = 0, elapsed_ = 0;
    // The value of log(distance / goal) after the last frame, and its rate of change per second.
    double last_excess_ = 0, speed_ = 0;
};

CAMKIT_DETAIL_END
