#include "autopilot.hpp"

#include <camera/query/framing.hpp>

#include "../camera/planes.hpp"
#include "../query/make_depth.hpp"

CAMKIT_DETAIL_BEGIN

void Autopilot::request(const Camera& view, double seconds) {
    request_ = {view, std::nullopt, std::nullopt, seconds};
    has_request_ = true;
}

void Autopilot::request(const Aim& aim, double seconds) {
    request_ = {std::nullopt, aim, std::nullopt, seconds};
    has_request_ = true;
}

void Autopilot::request_to_show(const Box& subject, double seconds) {
    if (!has_request_) request_ = {};
    request_.subject = subject;
    request_.seconds = seconds;
    has_request_ = true;
}

Camera Autopilot::wanted_view(const Camera& camera) const {
    Camera goal = camera;
    if (transition_.active()) goal.take_view(transition_.goal());
    if (!has_request_) return goal;

    if (request_.view) goal.take_view(*request_.view);
    if (request_.aim) goal = camera.with_view(request_.aim->eye, request_.aim->view_center);
    if (goal.lens().has_automatic_planes()) take_planes(goal, camera.lens());
    return goal;
}

Camera Autopilot::allowed_goal(Camera view, const Rules& rules) const {
    Limits::bring_goal_in(view, rules);
    // The floor may tilt the view that was framed, so it is framed again.
    for (int round = 0; request_.subject && round < 2; ++round) {
        const Lens as_set = view.lens();
        frame(view, *request_.subject, 0.1);
        take_planes(view, as_set);
        Limits::bring_goal_in(view, rules);
    }
    if (request_.subject) make_depth_for_box(view, *request_.subject);
    return view;
}

// A trackpad goes on scrolling for a second or two after the fingers have left it.
void Autopilot::drop_earlier_input(FrameInput& input, bool has_dolly) {
    if (has_request_) input.drop_drag();  // the slip of the click that asked for the glide
    if (input.clock != drawn_frames) return;
    const bool is_same_scroll = scroll_.continues_at(time_);
    const bool pans_by_scroll = !input.dragging && is_any_nonzero(input.pan.x, input.pan.y);
    time_ += input.dt;
    if (input.scroll != 0 || pans_by_scroll) scroll_.on_scroll(time_);
    if (!(is_active() || has_dolly) || !is_same_scroll || has_request_for_a_cut()) return;
    input.scroll = 0;
    if (pans_by_scroll && is_active()) input.pan = glm::dvec2(0.0);
}

void Autopilot::resume_from(const Camera& nudged, const Rules& rules) {
    transition_.resume_from(nudged, yaw_round_the_limit(nudged, transition_.goal(), rules));
}

void Autopilot::begin(const Camera& from, const Camera& goal, Clock clock, const Rules& rules) {
    transition_.begin(from, goal, request_.seconds, yaw_round_the_limit(from, goal, rules));
    has_request_ = false;
    clock_ = clock;
}

void Autopilot::advance(Camera& camera, const Camera& before, double dt, const Rules& rules) {
    transition_.advance(camera, dt);
    Limits(rules, before).bring_glide_in(camera, transition_.goal());
}

CAMKIT_DETAIL_END
