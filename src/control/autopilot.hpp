// A glide that is asked for, or under way.
#pragma once

#include "../camera/timing.hpp"
#include "../path/transition.hpp"
#include "limits/limits.hpp"

CAMKIT_DETAIL_BEGIN

class Autopilot {
public:
    struct Aim {
        glm::dvec3 eye, view_center;
    };

    // A request waits for the next update, which knows the viewport.
    void request(const Camera& view, double seconds);
    void request(const Aim& aim, double seconds);
    void request_to_show(const Box& subject, double seconds);
    bool has_request() const { return has_request_; }
    bool has_request_for_a_cut() const { return has_request_ && request_.seconds == 0; }
    bool is_active() const { return has_request_ || transition_.active(); }

    // The goal of the glide that is asked for or under way, or else `camera`.
    Camera wanted_view(const Camera& camera) const;
    // That view within the limits, and framed on what is to be shown.
    Camera allowed_goal(Camera view, const Rules& rules) const;

    // Input that began before a glide was asked for does not end it. Nor does it end a dolly.
    void drop_earlier_input(FrameInput& input, bool has_dolly);
    // Returns whether the glide goes on after a nudge, and so needs resume_from().
    bool notice(const Edit& edit) {
        if (transition_.active()) transition_.notice(edit);
        return transition_.active() && edit.has_new_pose();
    }
    void resume_from(const Camera& nudged, const Rules& rules);
    // Turns the request into a glide, which runs on that clock.
    void begin(const Camera& from, const Camera& goal, Clock clock, const Rules& rules);
    bool runs_on(Clock clock) const { return transition_.active() && clock == clock_; }
    // One frame of the glide, within the limits. `before` is a copy of the camera.
    void advance(Camera& camera, const Camera& before, double dt, const Rules& rules);

    void stop() {
        has_request_ = false;
        end_glide();
    }
    // A request stays.
    void end_glide() { transition_.stop(); }

private:
    // With neither a view nor an aim, it starts from where the camera is going already.
    struct Request {
        std::optional<Camera> view;
        std::optional<Aim> aim;
        std::optional<Box> subject;
        double seconds = 0;
    };

    Request request_;
    bool has_request_ = false;
    Transition transition_;
    Clock clock_ = drawn_frames;
    ScrollGesture scroll_;
    double time_ = 0;  // The sum of the time steps of all drawn frames.
};

CAMKIT_DETAIL_END
