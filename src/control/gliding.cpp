// A controller's glides: asking for one, finding its goal, and giving way to the user.
#include <camera/control/built_in.hpp>

#include <camera/query/framing.hpp>

#include "../camera/report.hpp"
#include "limits/limits.hpp"

CAMKIT_NAMESPACE_BEGIN

using detail::FrameInput;
using detail::Limits;
using detail::Rules;

bool BuiltInController::glide_to(const Camera& goal, double seconds) {
    if (!detail::require_seconds("glide_to", seconds)) return false;
    drop_momentum();
    request_ = Request{goal, std::nullopt, seconds};
    return true;
}

bool BuiltInController::glide_to(const glm::dvec3& eye, const glm::dvec3& view_center, double seconds) {
    if (!detail::require_position("glide_to", eye) ||
        !detail::require_view_center("glide_to", view_center, eye) ||
        !detail::require_seconds("glide_to", seconds)) {
        return false;
    }
    drop_momentum();
    request_ = Request{Aim{eye, view_center}, std::nullopt, seconds};
    return true;
}

bool BuiltInController::show(const Box& subject, double seconds) {
    if (!detail::require_box("show", subject) || !detail::require_seconds("show", seconds)) return false;
    drop_momentum();
    request_ = Request{request_ ? request_->view : std::monostate(), subject, seconds};
    return true;
}

Camera BuiltInController::destination(const Camera& camera) const {
    Camera goal = camera;
    if (transit_.steers(camera)) {
        detail::Transit updated = transit_;
        updated.notice_changes(camera);
        goal.take_view(updated.goal());
    }
    if (!request_) return goal;

    const Rules rules = this->rules();
    if (const Camera* const view = std::get_if<Camera>(&request_->view)) goal.take_view(*view);
    if (const auto* const aim = std::get_if<Aim>(&request_->view)) {
        goal = camera.with_view(aim->eye, aim->view_center);
    }
    if (goal.lens().has_automatic_planes()) detail::take_planes(goal, camera.lens());
    goal = at_chosen_length(goal, rules);
    Limits::bring_goal_in(goal, rules);

    // The floor may tilt the view that was framed, so it is framed again.
    for (int round = 0; request_->subject && round < 2; ++round) {
        const Lens as_set = goal.lens();
        frame(goal, *request_->subject, 0.1);
        detail::take_planes(goal, as_set);
        Limits::bring_goal_in(goal, rules);
    }
    return goal;
}

// A copy of a camera that a wall holds in stands for the distance that the user chose.
Camera BuiltInController::at_chosen_length(Camera view, const Rules& rules) const {
    if (rules.way == detail::Way::orbit) {
        detail::set_distance_from_view_center(view, boom_.chosen_length(view));
    }
    return view;
}

void BuiltInController::glide_or_give_way(Camera& camera, FrameInput input, const Rules& rules) {
    if (request_) {
        input.look = input.orbit = input.pan = glm::dvec2(0.0);  // the slip of the click that asked for it
    }
    if (request_ && request_->seconds == 0) glide(camera, input, rules);

    const Camera before = camera;
    if (!input.is_idle() || input.turn_rate.roll != 0) steer(camera, before, input, rules);
    if (camera != before) {
        request_.reset();
        transit_.stop();
    } else if (is_gliding()) {
        glide(camera, input, rules);
    }
}

void BuiltInController::glide(Camera& camera, const FrameInput& input, const Rules& rules) {
    if (request_) {
        const Camera goal = destination(camera);
        transit_.begin(at_chosen_length(camera, rules), goal, request_->seconds,
                       detail::yaw_round_the_limit(camera, goal, rules));
        request_.reset();
        clock_of_glide_ = input.clock;
    }
    if (input.clock != clock_of_glide_) return;
    drop_momentum();

    const Camera before = camera;
    const Limits limits(rules, before);
    transit_.advance(camera, input.dt);
    limits.bring_glide_in(camera, transit_.goal());
    follow(camera, before, input, rules, limits);
    limits.settle(camera);
    if (rules.way == detail::Way::orbit) boom_.after_gliding(camera, before, input, rules, limits);
    transit_.leave_at(camera);
}

CAMKIT_NAMESPACE_END
