#include "autopilot.hpp"

#include <camera/query/framing.hpp>

#include "../camera/planes.hpp"

CAMKIT_DETAIL_BEGIN

void Autopilot::request(Request request) {
    if (request.subject && request_) {
        request.view = request_->view;
        request.aim = request_->aim;
    }
    request_ = request;
}

Camera Autopilot::requested_view(const Camera& camera) const {
    Camera goal = camera;
    if (transition_.active()) goal.take_view(transition_.goal());
    if (!request_) return goal;

    if (request_->view) goal.take_view(*request_->view);
    if (request_->aim) goal = camera.with_view(request_->aim->eye, request_->aim->view_center);
    if (goal.lens().has_automatic_planes()) copy_planes(goal, camera.lens());
    return goal;
}

Camera Autopilot::allowed_goal(Camera view, const Rules& rules) const {
    Limits::constrain_goal(view, rules);
    // The floor may tilt the framed view, so the subject is framed a second time.
    for (int round = 0; request_->subject && round < 2; ++round) {
        const Lens original = view.lens();
        frame(view, *request_->subject, 0.1);
        copy_planes(view, original);
        Limits::constrain_goal(view, rules);
    }
    if (request_->subject) widen_planes_for_box(view, *request_->subject);
    return view;
}

// A trackpad keeps scrolling for a second or two after the fingers have lifted.
void Autopilot::drop_earlier_input(FrameInput& input, bool has_dolly) {
    if (request_) input.drop_drag();  // The mouse often slips during the click that requests a glide.
    if (input.clock != drawn_frames) return;
    const bool is_same_scroll = scroll_.continues_at(time_);
    const bool pans_by_scroll = !input.dragging && input.pans();
    time_ += input.dt;
    if (input.scroll != 0 || pans_by_scroll) scroll_.on_scroll(time_);
    if (!(is_active() || has_dolly) || !is_same_scroll || has_instant_request()) return;
    input.scroll = 0;
    if (pans_by_scroll && is_active()) input.pan = glm::dvec2(0.0);
}

void Autopilot::resume_from(const Camera& nudged, const Rules& rules) {
    transition_.resume_from(nudged, yaw_around_limit(nudged, transition_.goal(), rules));
}

void Autopilot::begin(const Camera& from, const Camera& goal, Clock clock, const Rules& rules) {
    transition_.begin(from, goal, request_->seconds, yaw_around_limit(from, goal, rules));
    request_.reset();
    clock_ = clock;
}

void Autopilot::advance(Camera& camera, const Camera& before, double dt, const Rules& rules) {
    transition_.advance(camera, dt);
    Limits(rules, before).constrain_glide(camera, transition_.goal());
}

CAMKIT_DETAIL_END
