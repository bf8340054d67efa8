// Implements glide_to() and show(): a controller's glide, from the request to the arrival.
#pragma once

#include "../camera/timing.hpp"
#include "../path/transition.hpp"
#include "limits.hpp"

CAMKIT_DETAIL_BEGIN

class Autopilot {
public:
    struct Aim {
        glm::dvec3 eye, view_center;
    };
    // A request with only a subject frames that subject from the direction of the current goal.
    struct Request {
        std::optional<Camera> view;
        std::optional<Aim> aim;
        std::optional<Box> subject;
        double seconds = 0;
    };

    // A request begins at the next update, when the camera has its final viewport.
    void request(Request request);
    bool has_request() const { return request_.has_value(); }
    bool has_instant_request() const { return request_ && request_->seconds == 0; }
    bool is_active() const { return request_ || transition_.active(); }

    // Returns the goal of the requested or running glide, or `camera` if there is no glide.
    Camera requested_view(const Camera& camera) const;
    // Returns that goal within the limits, and framed on the subject of show().
    Camera allowed_goal(Camera view, const Rules& rules) const;

    // Removes input that began before a glide or a dolly was requested, so that this input does not end it.
    void drop_earlier_input(FrameInput& input, bool has_dolly);
    // Returns whether the app has nudged the camera of a running glide, which then needs resume_from().
    bool on_edit(const Edit& edit) {
        if (transition_.active()) transition_.on_edit(edit);
        return transition_.active() && edit.has_new_pose();
    }
    void resume_from(const Camera& nudged, const Rules& rules);
    // Starts the requested glide. It advances only in updates on this clock.
    void begin(const Camera& from, const Camera& goal, Clock clock, const Rules& rules);
    bool runs_on(Clock clock) const { return transition_.active() && clock == clock_; }
    // Runs one frame of the glide, within the limits. `before` is a copy of the camera.
    void advance(Camera& camera, const Camera& before, double dt, const Rules& rules);

    void stop() {
        request_.reset();
        end_glide();
    }
    // Ends a running glide, but keeps a request that has not begun.
    void end_glide() { transition_.stop(); }

private:
    std::optional<Request> request_;
    Transition transition_;
    Clock clock_ = drawn_frames;
    ScrollGesture scroll_;
    double time_ = 0;  // The sum of the time steps of all drawn frames.
};

CAMKIT_DETAIL_END
