// A glide is two things: a route (route.cpp), which it follows easing in and out, and the velocity that it
// inherited from an earlier glide (inherited_velocity.cpp).
#include "transition.hpp"

#include "../camera/planes.hpp"
#include "between.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

// The view, with the render target that `camera` has now.
Camera on_target_of(Camera camera, const Camera& view) {
    camera.take_view(view);
    return camera;
}

// A new projection comes first, with the same size at the view center. But on the way back to perspective
// that moves the eye along the view. If this would be a detour, the switch waits for the end.
Camera in_projection_of(const Camera& goal, const Camera& from) {
    if (from.lens().projection() == goal.lens().projection()) return from;
    Camera switched = from;
    switched.set_projection(goal.lens().projection());
    take_planes(switched, from.lens());
    const double detour =
        std::min<double>(glm::length(eye_travel(from, switched)), glm::length(eye_travel(goal, switched)));
    return detour <= 1e-6 * switched.focus_distance() ? switched : from;
}

}  // namespace

void Transition::begin(const Camera& from, const Camera& to, double seconds, double extra_yaw) {
    const Camera start = in_projection_of(to, from);
    const double time_left = seconds_ - elapsed_;
    if (active_ && time_left >= 1e-9) {
        // The speed fades before it has covered what the old glide had left, so that a second click on the
        // same goal cannot overshoot it.
        const double fade_seconds = std::min<double>(time_left / 2, seconds / 5);
        const double instant = time_left * 1e-4;
        const auto old_view_at = [&](double elapsed) {
            Camera view = view_at(from, elapsed);
            view.set_projection(start.lens().projection());
            return view;
        };
        inherited_velocity_ = {old_view_at(elapsed_), old_view_at(elapsed_ + instant), instant, fade_seconds,
                               shared_subject(start, to)};
    } else {
        inherited_velocity_ = {};
    }
    from_ = start;
    to_ = to;
    extra_yaw_ = extra_yaw;
    seconds_ = seconds;
    elapsed_ = elapsed_at_from_ = 0;
    active_ = true;
}

void Transition::notice(const Edit& edit) {
    active_ = active_ && edit.cut() == Cut::none && !edit.has_zoomed();
    if (!active_) return;
    // A goal with a world up of its own keeps that.
    const glm::dvec3 old_up = edit.left().precise_world_up();
    const glm::dvec3 new_up = edit.now().precise_world_up();
    if (new_up != old_up && glm::distance(to_.precise_world_up(), old_up) < 1e-12) to_.set_world_up(new_up);
    for (Camera* end : {&from_, &to_}) {
        if (edit.has_new_planes()) take_planes(*end, edit.now().lens());
        if (!edit.has_new_shift()) continue;
        LensState shifted = Access::state(end->lens());
        shifted.shift = Access::state(edit.now().lens()).shift;
        Access::set_lens_state(*end, shifted);
    }
}

void Transition::resume_from(const Camera& nudged, double extra_yaw) {
    inherited_velocity_.decay_for(elapsed_ - elapsed_at_from_);
    from_ = in_projection_of(to_, nudged);
    extra_yaw_ = extra_yaw;
    elapsed_at_from_ = elapsed_;
}

void Transition::advance(Camera& camera, double dt) {
    elapsed_ += dt;
    active_ = elapsed_ < seconds_ * (1 - 1e-9);  // sixty sixtieths may add up to just under 1
    camera.take_view(active_ ? view_at(camera, elapsed_) : to_);
}

Camera Transition::view_at(const Camera& target, double elapsed) const {
    const Route route(on_target_of(target, from_), on_target_of(target, to_), extra_yaw_);
    // The route from from_ gets what was then left of the easing curve.
    const double done = glm::smoothstep(0.0, seconds_, elapsed_at_from_);
    const double t = (glm::smoothstep(0.0, seconds_, elapsed) - done) / std::max<double>(1 - done, 1e-12);
    Camera camera = route.at(t);
    inherited_velocity_.add_to(camera, route, t, elapsed - elapsed_at_from_);
    return camera;
}

CAMKIT_DETAIL_END
