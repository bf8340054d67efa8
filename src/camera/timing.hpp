// The rules about time that the input layer, the controllers and glides share. All times are in seconds.
#pragma once

#include "../rotation/numeric.hpp"

CAMKIT_DETAIL_BEGIN

// If two frames are further apart than this, the app may have been waiting for events between them.
constexpr double longest_ordinary_frame = 0.1;

// Limits a frame's time step, so that a long stall cannot throw the camera far. A step that is negative or
// not finite becomes 0.
inline double clamped_dt(double dt) {
    return clamped_or_default(dt, 0, 0.25, 0);
}

// Groups scroll events into gestures. A trackpad keeps sending events for a second or two after the fingers
// have lifted, and those events belong to the gesture that the fingers began.
class ScrollGesture {
public:
    void on_scroll(double time) { last_scroll_time_ = time; }
    // Whether a scroll event at this time would continue the current gesture.
    bool continues_at(double time) const {
        constexpr double pause_between_gestures = 0.15;
        return last_scroll_time_ && time - *last_scroll_time_ < pause_between_gestures;
    }

private:
    std::optional<double> last_scroll_time_;
};

CAMKIT_DETAIL_END
