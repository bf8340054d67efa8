// FollowSettings::obstacles: the boom, which game engines call a spring arm.
#pragma once

#include "../limits/limits.hpp"

CAMKIT_DETAIL_BEGIN

// The arm from the view center to the eye. Obstacles shorten it, and it holds the length that the user chose.
class Boom {
public:
    // The camera's distance, unless that is one to which the boom has shortened it.
    double chosen_length(const Camera& camera) const;
    double shortest_length(const Camera& camera) const;
    // The view as it would be at that length.
    Camera extended(Camera view) const;
    bool is_retracted() const { return length_ < chosen_length_; }

    // One of these follows each frame's motion, which began at `before`.
    void after_steering(Camera& camera, const Camera& before, const FrameInput& input, const Rules& rules,
                        const Limits& limits);
    void after_gliding(Camera& camera, const Camera& before, const FrameInput& input, const Rules& rules,
                       const Limits& limits);

private:
    void fit(Camera& camera, double chosen, double earlier, double shortest, double dt, const Rules& rules,
             const Limits& limits);

    double chosen_length_ = 0;
    double length_ = 0;  // as the last frame left it
};

CAMKIT_DETAIL_END
