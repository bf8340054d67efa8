// What every built-in controller is inside. Each part owns its state and knows no other part; rig.cpp joins
// them.
#pragma once

#include "autopilot.hpp"
#include "follow/boom.hpp"
#include "follow/follower.hpp"
#include "steering.hpp"

CAMKIT_DETAIL_BEGIN

class Rig {
public:
    // One frame. True exactly when the camera changed.
    bool update(Camera& camera, const FrameInput& input, const Rules& rules);

    // The autopilot, to ask for a glide. Momentum is dropped, since the glide takes its place.
    Autopilot& hand_over();
    Camera destination(const Camera& camera, const Rules& rules) const;
    bool is_gliding() const { return autopilot_.is_active(); }
    Autopilot& autopilot() { return autopilot_; }

    void stop();
    void take_over();
    // For a switch of mode: drops all momentum, and lets go of any drag.
    void end_gestures();
    // After such a switch: makes what is in the middle of the picture the view center. True if it moved.
    bool pick_view_center(Camera& camera, const Rules& rules) const;

    std::optional<glm::dvec3> pivot() const { return steering_.pivot(); }

private:
    void follow(Camera& camera, const Camera& before, bool has_glided, const FrameInput& input,
                const Rules& rules);
    Camera goal_of(const Autopilot& autopilot, const Camera& camera, const Rules& rules) const;
    Camera unobstructed(const Camera& view, const Rules& rules) const;

    Snapshot left_;
    Steering steering_;
    Autopilot autopilot_;
    Follower follower_;
    Boom boom_;
};

CAMKIT_DETAIL_END
