// BuiltInController::zoom_to(): an eased dolly that leaves turning to the user.
#pragma once

#include "../camera/edit.hpp"
#include "limits/limits.hpp"

CAMKIT_DETAIL_BEGIN

class Dolly {
public:
    void request(double distance, double seconds);
    bool is_active() const { return is_active_; }
    bool has_begun() const { return clock_.has_value(); }
    void stop() { *this = {}; }

    // It ends if the app has set a view or a distance, or the mode no longer circles.
    void notice(const Edit& edit, const Rules& rules);
    // Whether advance() is due in this frame.
    bool runs_on(Clock clock) const { return is_active_ && clock_.value_or(clock) == clock; }
    // `camera` is at its chosen distance.
    void advance(Camera& camera, const FrameInput& input, const Rules& rules);
    // Takes the camera to the goal at once, within the limits.
    void arrive(Camera& camera, const Rules& rules) const;

private:
    static double nearest_allowed(double distance, const Camera& camera, const Rules& rules);
    static void move_to(Camera& camera, double distance, const Rules& rules);

    bool is_active_ = false;
    std::optional<Clock> clock_;
    double distance_ = 0, seconds_ = 0, elapsed_ = 0;
    // The logarithm of the distance over the goal, as the last frame left it, and its change in a second.
    double last_excess_ = 0, speed_ = 0;
};

CAMKIT_DETAIL_END
