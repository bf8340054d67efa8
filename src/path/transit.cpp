// A glide is two things: a route (route.cpp), which it follows easing in and out, and the speed that it took
// over from an earlier glide (carried_speed.cpp).
#include <camera/detail/transit.hpp>

#include <camera/detail/sighting.hpp>

#include "between.hpp"
#include "route.hpp"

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

void Transit::begin(const Camera& from, const Camera& to, double seconds, double extra_yaw) {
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
        carried_speed_ = {old_view_at(elapsed_), old_view_at(elapsed_ + instant), instant, fade_seconds,
                          shared_subject(start, to)};
    } else {
        carried_speed_ = {};
    }
    from_ = start;
    last_ = from;
    to_ = to;
    extra_yaw_ = extra_yaw;
    seconds_ = seconds;
    elapsed_ = 0;
    active_ = true;
}

bool Transit::steers(const Camera& camera) const {
    if (!active_) return false;
    Sighting as_left;
    as_left.see(last_);
    if (!as_left.has_pose_of(camera)) return false;
    const LensState& now = Access::state(camera.lens());
    const LensState& last = Access::state(last_.lens());
    return now.projection == last.projection && now.fov == last.fov &&
           now.fov_is_horizontal == last.fov_is_horizontal && now.height == last.height &&
           camera.precise_world_up() == last_.precise_world_up();
}

void Transit::notice_changes(const Camera& camera) {
    active_ = steers(camera);
    if (!active_) return;
    const LensState& now = Access::state(camera.lens());
    const LensState& last = Access::state(last_.lens());
    const bool has_new_planes =
        now.has_automatic_planes != last.has_automatic_planes ||
        (!now.has_automatic_planes && (now.near_plane != last.near_plane || now.far_plane != last.far_plane));
    for (Camera* end : {&from_, &to_}) {
        if (has_new_planes) take_planes(*end, camera.lens());
        if (now.shift == last.shift) continue;
        LensState shifted = Access::state(end->lens());
        shifted.shift = now.shift;
        Access::set_lens_state(*end, shifted);
    }
}

void Transit::advance(Camera& camera, double dt) {
    elapsed_ += dt;
    active_ = elapsed_ < seconds_ * (1 - 1e-9);  // sixty sixtieths may add up to just under 1
    camera.take_view(active_ ? view_at(camera, elapsed_) : to_);
    last_ = camera;
}

Camera Transit::view_at(const Camera& target, double elapsed) const {
    const Route route(on_target_of(target, from_), on_target_of(target, to_), extra_yaw_);
    const double t = glm::smoothstep(0.0, seconds_, elapsed);
    Camera camera = route.at(t);
    carried_speed_.add_to(camera, route, t, elapsed);
    return camera;
}

CAMKIT_DETAIL_END
