// Adds up the scrolling and pinching of one frame, and limits the rate of a trackpad's notches.
#pragma once

#include "../camera/timing.hpp"

CAMKIT_DETAIL_BEGIN

class Wheel {
public:
    // The sums since the last poll.
    struct Totals {
        double notches = 0;        // These may come from a trackpad, so their rate is limited.
        double wheel_notches = 0;  // These are known to come from a wheel.
        double pinch = 0;          // The logarithm of the magnification.
        glm::dvec2 pan{0, 0};
        std::optional<glm::dvec2> pinch_center;  // The midpoint of two fingers on a touch screen.
    };
    Totals totals;

    // Whether a scroll event at `time` belongs to this view. A gesture stays with the view where it began,
    // because a trackpad keeps scrolling while the cursor moves away.
    bool claims_scroll(double time, bool is_available) {
        if (!gesture_.continues_at(time)) owns_gesture_ = is_available;
        gesture_.on_scroll(time);
        return owns_gesture_;
    }

    // The notches that count in a frame of `seconds`. The limit is a token bucket: a burst of notches counts
    // in full, and that allowance refills at `per_second`. A rate of 0 means no limit.
    double allowed_notches(double per_second, double seconds) {
        constexpr double burst = 10;
        if (per_second == 0) return totals.notches + totals.wheel_notches;
        spent_ = std::max<double>(spent_ - per_second * seconds, 0);
        const double allowed = std::clamp(std::abs(totals.notches), 0.0, std::max<double>(burst - spent_, 0));
        spent_ += allowed;
        return std::copysign(allowed, totals.notches) + totals.wheel_notches;
    }

private:
    ScrollGesture gesture_;
    bool owns_gesture_ = false;
    double spent_ = 0;
};

CAMKIT_DETAIL_END
