// What every built-in controller is inside. Each part owns its state and knows no other part; rig.cpp joins
// them.
#pragma once

#include "autopilot.hpp"
#include "dolly.hpp"
#include "follow/boom.hpp"
#include "follow/follower.hpp"
#include "steering.hpp"

CAMKIT_DETAIL_BEGIN

class Rig {
public:
    // One frame. True exactly when the camera changed.
    bool update(Camera& camera, const FrameInput& input, const Rules& rules);
    void drop_earlier_input(FrameInput& input) { autopilot_.drop_earlier_input(input, dolly_.is_active()); }
    bool has_request_for_a_cut() const { return autopilot_.has_request_for_a_cut(); }

    // The autopilot, to ask for a glide. That takes the place of momentum and of a dolly.
    Autopilot& hand_over();
    void zoom_to(double distance, double seconds);
    bool is_gliding() const { return autopilot_.is_active() || dolly_.is_active(); }
    Camera destination(const Camera& camera, const Rules& rules) const;
    // The view from the distance that the user chose, for a camera that a wall may hold in.
    Camera unobstructed(Camera view, const Rules& rules) const;

    void stop();
    void take_over();
    // For a switch of mode: drops all momentum, and lets go of any drag.
    void end_gestures();
    // After such a switch: makes what is in the middle of the picture the view center. True if it moved.
    bool pick_view_center(Camera& camera, const Rules& rules) const;

    std::optional<glm::dvec3> pivot() const { return steering_.pivot(); }

private:
    using Motion = Boom::Motion;

    void notice_in_glide(const Edit& edit, const Rules& rules);
    Motion glide(Camera& camera, const Camera& before, const FrameInput& input, const Rules& rules);
    void follow(Camera& camera, const Camera& before, Motion motion, const FrameInput& input,
                const Rules& rules);
    void skip_hidden_lag(Camera& camera, const Camera& before, FrameInput input, const Rules& rules);
    Camera goal_of(const Autopilot& autopilot, const Camera& camera, const Rules& rules) const;

    Snapshot left_;
    Steering steering_;
    Autopilot autopilot_;
    Dolly dolly_;
    Follower follower_;
    Boom boom_;
};

CAMKIT_DETAIL_END
