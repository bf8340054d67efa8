// One frame of a controller. `input` and `rules` are the app's Input and settings, validated by
// controllers.cpp.
#include "rig.hpp"

#include "../camera/planes.hpp"

CAMKIT_DETAIL_BEGIN

bool Rig::update(Camera& camera, const FrameInput& input, const Rules& rules) {
    // 1. Detect what the app has done to the camera since the last update.
    const Edit edit(*previous_, camera);
    // With a target, look_at() only turns the camera. Otherwise each call would lengthen the boom by the lag.
    const bool keeps_distance = rules.target && follower_.has_started() && edit.has_only_looked_at();
    if (keeps_distance) {
        camera.set_focus_distance(edit.before().focus_distance());
        Limits(rules, edit.before()).settle(camera);
    }
    steering_.on_edit(edit, input);
    boom_.on_edit(edit);
    if (autopilot_.on_edit(edit)) autopilot_.resume_from(unobstructed(camera, rules), rules);
    if (dolly_.is_active()) dolly_.on_edit(edit, rules);
    if (keeps_distance) follower_.continue_from(camera);
    if (rules.target && !keeps_distance) follower_.on_edit(edit, *rules.target);
    const bool has_new_planes = rules.scene != nullptr && apply_scene(camera, *rules.scene);
    const Camera before = camera;

    // 2. Apply the user's input. Input that moves the camera ends a glide.
    if (!autopilot_.is_active() || input.has_motion()) {
        steering_.steer(camera, before, input, rules);
        if (autopilot_.is_active()) camera != before ? autopilot_.stop() : steering_.drop_momentum();
    }

    // 3. Begin or continue a glide or a zoom_to().
    const Motion motion = is_gliding() ? glide(camera, before, input, rules) : Motion::steering;

    // 4. Move the view center with the target, and keep the eye out of walls.
    if (rules.mode == Mode::orbit && (motion == Motion::glide || !autopilot_.is_active())) {
        if (!rules.target) follower_ = {};
        if (rules.target || rules.obstacles || boom_.is_retracted()) {
            follow(camera, before, motion, input, rules);
            skip_hidden_lag(camera, before, input, rules);
        }
    }

    previous_.emplace(camera);
    const bool has_changed = keeps_distance || has_new_planes || camera != before;
    if (!has_changed) steering_.rest(input);
    return has_changed;
}

// The user's own zoom ends a dolly. A dolly waits until a glide has ended.
Rig::Motion Rig::glide(Camera& camera, const Camera& before, const FrameInput& input, const Rules& rules) {
    if (dolly_.is_active() && user_zooms_orbit(camera, input, rules)) dolly_.stop();
    if (autopilot_.has_request()) {
        autopilot_.begin(unobstructed(camera, rules), goal_of(autopilot_, camera, rules), input.clock, rules);
    }
    if (autopilot_.runs_on(input.clock)) {
        autopilot_.advance(camera, before, input.dt, rules);
        steering_.detect_new_size(before, camera);
        return Motion::glide;
    }
    if (!dolly_.runs_on(input.clock) || autopilot_.is_active()) return Motion::steering;
    // A dolly that is at its goal must not touch the camera, because extending the boom adds rounding errors.
    Camera extended = unobstructed(camera, rules);
    const double chosen_distance = extended.focus_distance();
    dolly_.advance(extended, input, rules);
    if (extended.focus_distance() == chosen_distance) return Motion::steering;
    camera = extended;
    if (rules.collide && steering_.stop_zoom_at_walls(camera, before, input, rules)) dolly_.stop();
    return Motion::dolly;
}

void Rig::follow(Camera& camera, const Camera& before, Motion motion, const FrameInput& input,
                 const Rules& rules) {
    const Limits limits(rules, before);
    const Mount mount =
        rules.target ? follower_.follow(camera, boom_.lengths(before), easing_time(input), rules, limits)
                     : Mount();
    if (rules.target && motion == Motion::glide) limits.settle(camera);
    boom_.fit(camera, mount, {before, motion, input, rules, limits});
    if (rules.target) steering_.move_pivot_to(camera.precise_view_center(), input.clock);
}

// A wall or a limit can hold the camera still while the lag fades. A loop that sleeps when nothing changes
// would then miss the rest of the motion. So time is skipped until the camera moves again.
void Rig::skip_hidden_lag(Camera& camera, const Camera& before, FrameInput input, const Rules& rules) {
    if (!rules.target || easing_time(input) == 0) return;
    input.dt = rules.follow_half_life / 4;
    while (follower_.is_easing(rules) && camera == before) {
        follow(camera, before, Motion::steering, input, rules);
    }
}

Autopilot& Rig::prepare_glide() {
    steering_.drop_momentum();
    dolly_.stop();
    return autopilot_;
}

void Rig::zoom_to(double distance, double seconds) {
    steering_.drop_zoom();
    dolly_.request(distance, seconds);
}

// The app may have ended or changed a glide or a dolly since the last update.
Camera Rig::destination(const Camera& camera, const Rules& rules) const {
    Rig updated = *this;
    updated.autopilot_.on_edit(Edit(*previous_, camera));
    updated.dolly_.on_edit(Edit(*previous_, camera), rules);
    if (!updated.is_gliding()) return camera;

    Camera goal = unobstructed(goal_of(updated.autopilot_, camera, rules), rules);
    if (updated.dolly_.is_active()) dolly_.arrive(goal, rules);
    if (rules.target) Follower::place_at_rest(goal, rules);
    return goal;
}

Camera Rig::goal_of(const Autopilot& autopilot, const Camera& camera, const Rules& rules) const {
    if (!autopilot.has_request()) return autopilot.requested_view(camera);
    Camera in_scene = camera;
    if (rules.scene != nullptr) apply_scene(in_scene, *rules.scene);
    return autopilot.allowed_goal(unobstructed(autopilot.requested_view(in_scene), rules), rules);
}

Camera Rig::unobstructed(Camera view, const Rules& rules) const {
    if (rules.mode == Mode::orbit) set_distance_from_view_center(view, boom_.chosen_length(view));
    return view;
}

void Rig::stop() {
    autopilot_.stop();
    dolly_.stop();
    take_over();
}

void Rig::take_over() {
    steering_.drop_momentum();
    autopilot_.end_glide();
    if (dolly_.has_begun()) dolly_.stop();
    follower_ = {};
}

void Rig::end_gestures() {
    steering_.end_gestures();
    follower_ = {};
}

// After flying, the view center is at an arbitrary depth. It is kept if the app or a glide has just set it.
bool Rig::pick_view_center(Camera& camera, const Rules& rules) const {
    return !is_gliding() && !Edit(*previous_, camera).has_placed_view_center() &&
           steering_.pick_view_center(camera, rules);
}

CAMKIT_DETAIL_END
