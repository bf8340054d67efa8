// The implementation of every built-in controller. Each part owns its state and does not know the other
// parts. rig.cpp connects them.
#pragma once

#include "autopilot.hpp"
#include "dolly.hpp"
#include "follow.hpp"
#include "steering.hpp"

CAMKIT_DETAIL_BEGIN

class Rig {
public:
    // Runs one frame, and returns whether the camera changed.
    bool update(Camera& camera, const FrameInput& input, const Rules& rules);
    void drop_earlier_input(FrameInput& input) { autopilot_.drop_earlier_input(input, dolly_.is_active()); }
    bool has_instant_request() const { return autopilot_.has_instant_request(); }

    // Returns the autopilot for a new glide, which replaces any momentum and any zoom_to().
    Autopilot& prepare_glide();
    void zoom_to(double distance, double seconds);
    bool is_gliding() const { return autopilot_.is_active() || dolly_.is_active(); }
    Camera destination(const Camera& camera, const Rules& rules) const;
    // Returns the view from the distance that the user chose, even if a wall has pulled the eye in.
    Camera unobstructed(Camera view, const Rules& rules) const;

    void stop();
    void take_over();
    // Call this when the mode changes. It removes all momentum, and ends any drag.
    void end_gestures();
    // Moves the view center to the object in the middle of the picture, and returns whether it moved.
    bool pick_view_center(Camera& camera, const Rules& rules) const;

    std::optional<glm::dvec3> pivot() const { return steering_.pivot(); }

private:
    using Motion = Boom::Motion;

    Motion glide(Camera& camera, const Camera& before, const FrameInput& input, const Rules& rules);
    void follow(Camera& camera, const Camera& before, Motion motion, const FrameInput& input,
                const Rules& rules);
    void skip_hidden_lag(Camera& camera, const Camera& before, FrameInput input, const Rules& rules);
    Camera goal_of(const Autopilot& autopilot, const Camera& camera, const Rules& rules) const;

    Snapshot previous_ = Camera();
    Steering steering_;
    Autopilot autopilot_;
    Dolly dolly_;
    Follower follower_;
    Boom boom_;
};

CAMKIT_DETAIL_END
