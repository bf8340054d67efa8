// A glide follows a route with ease-in and ease-out, and adds any velocity that it inherited to that route.
#include "transition.hpp"

#include "../camera/planes.hpp"
#include "blend.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

// A zoom looks steady if the size grows by a constant ratio. Going from 1 to 100, the size is 10 at half
// time, which is only 9 of the 99 units. This returns that fraction, for a size that grows by exp(growth) in
// total.
double share_of_growth(double growth, double t) {
    return std::abs(growth) > 1e-12 ? std::expm1(growth * t) / std::expm1(growth) : t;
}

// The fraction of the distance that is covered at `t`. Movement keeps pace with the size of the picture, so
// that the subject of a close-up stays in view all the way.
double travel_share(const Camera& from, const Camera& to, double t) {
    return share_of_growth(std::log(visible_height(to) / visible_height(from)), t);
}

// Returns the camera on the route, for a `t` from 0 to just under 1. If the two views share a subject, the
// route orbits that subject. Otherwise the eye moves in a straight line.
Camera route_at(const Camera& from, const Camera& to, double extra_yaw, double t) {
    if (t == 0) return from;
    const double orbiting = shared_subject(from, to);
    const double share = travel_share(from, to, t);

    // The distance and the lens each change by a constant ratio. An orthographic view has only its height.
    const double growth = std::log(to.focus_distance() / from.focus_distance());
    Camera camera = blend_optics(from, to, is_orthographic(from) ? share : share_of_growth(growth, t));
    zoom_by_ratio(camera, from, to, t);

    // An orbit turns at an even rate. Otherwise turning keeps pace with the zoom of the lens.
    const double turn_share = glm::mix(share_of_growth(widening(from, to), t), t, orbiting);
    turn_part_way(camera, from, to, turn_share);
    camera.yaw(Angle::radians(extra_yaw * turn_share));

    // In an orbit it is the view center that moves in a straight line, and the eye is placed behind it.
    const glm::dvec3 straight_sight = view_vector(from) + (view_vector(to) - view_vector(from)) * share;
    camera.move(eye_travel(from, to) * share + (straight_sight - view_vector(camera)) * orbiting);
    return camera;
}

// The old glide goes from `now` to `next` in `instant` seconds. A speed that decays as exp(-time /
// fade_seconds) covers speed * fade_seconds in total.
InheritedVelocity inherit_velocity(const Camera& now, const Camera& next, double instant, double fade_seconds,
                                   double orbiting) {
    const double instants = fade_seconds / instant;
    const bool is_level = share_horizon(now, next);
    return {glm::mix(eye_travel(now, next), view_center_travel(now, next), orbiting) * instants,
            is_level ? glm::dvec3(0.0) : shortest_rotation(now, next) * instants,
            is_level ? pitch_and_yaw_between(now, next) * instants : glm::dvec2(0.0),
            std::log(next.focus_distance() / now.focus_distance()) * instants,
            widening(now, next) * instants,
            fade_seconds};
}

InheritedVelocity decayed(const InheritedVelocity& v, double seconds) {
    const double k = v.fade_seconds > 0 ? std::exp(-seconds / v.fade_seconds) : 0;
    return {v.travel * k,   v.rotation * k, v.pitch_and_yaw * k,
            v.receding * k, v.widening * k, v.fade_seconds};
}

// Adds the detour to `camera`, which is at `t` on the route after `seconds`.
void add_detour(Camera& camera, const InheritedVelocity& detour, const Camera& from, const Camera& to,
                double t, double seconds) {
    // The decaying velocity has covered this fraction of the detour, which shrinks again toward the goal.
    const double covered = -std::expm1(-seconds / detour.fade_seconds);
    const double share = covered * (1 - t);
    const glm::dvec3 sight_on_route = view_vector(camera);

    // The pitch stops at the poles, because a level camera would be upside down beyond them.
    const double pitch = camera.pitch_angle().in_radians();
    const glm::dvec2 turn = detour.pitch_and_yaw * share;
    apply_pitch_and_yaw(camera, {std::clamp(turn.x, -quarter_turn - pitch, quarter_turn - pitch), turn.y});
    apply_rotation(camera, detour.rotation * share);
    camera.set_focus_distance(clamp_length(camera.focus_distance() * std::exp(detour.receding * share)));
    widen(camera, std::exp(detour.widening * share));

    // On a route that orbits, the extra turn moves the eye and leaves the view center in place.
    const glm::dvec3 keep_center = (sight_on_route - view_vector(camera)) * shared_subject(from, to);
    camera.move(detour.travel * (covered * (1 - travel_share(from, to, t))) + keep_center);
}

// The projection normally changes at the start of a glide, keeping the size of objects at the view center.
// But the change back to perspective moves the eye along the view. If that would be a detour, the projection
// changes at the end instead.
Camera in_projection_of(const Camera& goal, const Camera& from) {
    if (from.lens().projection() == goal.lens().projection()) return from;
    Camera switched = from;
    switched.set_projection(goal.lens().projection());
    copy_planes(switched, from.lens());
    const double detour =
        std::min<double>(glm::length(eye_travel(from, switched)), glm::length(eye_travel(goal, switched)));
    return detour <= 1e-6 * switched.focus_distance() ? switched : from;
}

}  // namespace

void Transition::begin(const Camera& from, const Camera& to, double seconds, double extra_yaw) {
    const Camera start = in_projection_of(to, from);
    const double time_left = seconds_ - elapsed_;
    if (active_ && time_left >= 1e-9) {
        // The velocity fades before it has covered the rest of the old glide, so a second click on the same
        // goal cannot overshoot that goal.
        const double fade_seconds = std::min<double>(time_left / 2, seconds / 5);
        const double instant = time_left * 1e-4;
        const auto old_view_at = [&](double elapsed) {
            Camera view = view_at(from, elapsed);
            view.set_projection(start.lens().projection());
            return view;
        };
        inherited_ = inherit_velocity(old_view_at(elapsed_), old_view_at(elapsed_ + instant), instant,
                                      fade_seconds, shared_subject(start, to));
    } else {
        inherited_ = {};
    }
    from_ = start;
    to_ = to;
    extra_yaw_ = extra_yaw;
    seconds_ = seconds;
    elapsed_ = elapsed_at_from_ = 0;
    active_ = true;
}

void Transition::on_edit(const Edit& edit) {
    const LensState& was = Access::state(edit.before().lens());
    const LensState& is = Access::state(edit.after().lens());
    const bool has_zoomed = is.projection != was.projection || is.fov != was.fov ||
                            is.fov_is_horizontal != was.fov_is_horizontal || is.height != was.height;
    active_ = active_ && edit.cut() == Cut::none && !edit.has_new_focus_distance() && !has_zoomed;
    if (!active_) return;
    const bool has_new_planes =
        is.has_automatic_planes != was.has_automatic_planes ||
        (!is.has_automatic_planes && (is.near_plane != was.near_plane || is.far_plane != was.far_plane));
    // A goal that has a different world up keeps it.
    const glm::dvec3 old_up = edit.before().precise_world_up();
    const glm::dvec3 new_up = edit.after().precise_world_up();
    if (new_up != old_up && glm::distance(to_.precise_world_up(), old_up) < 1e-12) to_.set_world_up(new_up);
    for (Camera* end : {&from_, &to_}) {
        if (has_new_planes) copy_planes(*end, edit.after().lens());
        if (is.shift == was.shift) continue;
        LensState shifted = Access::state(end->lens());
        shifted.shift = is.shift;
        Access::set_lens_state(*end, shifted);
    }
}

void Transition::resume_from(const Camera& nudged, double extra_yaw) {
    inherited_ = decayed(inherited_, elapsed_ - elapsed_at_from_);
    from_ = in_projection_of(to_, nudged);
    extra_yaw_ = extra_yaw;
    elapsed_at_from_ = elapsed_;
}

void Transition::advance(Camera& camera, double dt) {
    elapsed_ += dt;
    active_ = elapsed_ < seconds_ * (1 - 1e-9);  // Sixty steps of 1/60 may add up to less than 1.
    camera.take_view(active_ ? view_at(camera, elapsed_) : to_);
}

Camera Transition::view_at(const Camera& target, double elapsed) const {
    // Both ends use the current viewport and clip space of `target`.
    Camera from = target;
    Camera to = target;
    from.take_view(from_);
    to.take_view(to_);
    // If either end has automatic clip planes, the planes are automatic all the way.
    if (from.lens().has_automatic_planes()) copy_planes(to, from.lens());
    if (to.lens().has_automatic_planes()) copy_planes(from, to.lens());
    // After a nudge, the route from from_ uses the remaining part of the easing curve.
    const double done = glm::smoothstep(0.0, seconds_, elapsed_at_from_);
    const double t = (glm::smoothstep(0.0, seconds_, elapsed) - done) / std::max<double>(1 - done, 1e-12);
    Camera camera = route_at(from, to, extra_yaw_, t);
    if (inherited_.fade_seconds > 0) add_detour(camera, inherited_, from, to, t, elapsed - elapsed_at_from_);
    return camera;
}

CAMKIT_DETAIL_END
