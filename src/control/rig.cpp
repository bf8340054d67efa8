// A controller's frame. `input` and `rules` are the app's Input and settings, made valid by built_in.cpp.
#include "rig.hpp"

#include "../camera/planes.hpp"
#include "follow/probe.hpp"

CAMKIT_DETAIL_BEGIN

bool Rig::update(Camera& camera, const FrameInput& input, const Rules& rules) {
    // 1. What did the app do since the last update?
    const Edit edit = left_.edit_to(camera);
    // With a target, look_at() only turns the camera. Otherwise each call would lengthen the boom by the lag.
    const bool keeps_distance = rules.target && follower_.has_started() && edit.has_only_looked_at();
    if (keeps_distance) {
        camera.set_focus_distance(edit.left().focus_distance());
        Limits(rules, edit.left()).settle(camera);
    }
    steering_.notice(edit, input);
    boom_.notice(edit);
    if (is_gliding()) notice_in_glide(edit, rules);
    if (rules.target)
        keeps_distance ? follower_.continue_from(camera) : follower_.notice(edit, *rules.target);
    const bool has_new_planes = rules.scene != nullptr && give_scene(camera, *rules.scene);
    const Camera before = camera;

    // 2. The user steers. Input that moves the camera ends a glide.
    if (!autopilot_.is_active() || input.asks_for_motion()) {
        steering_.steer(camera, before, input, rules);
        if (autopilot_.is_active()) camera != before ? autopilot_.stop() : steering_.drop_momentum();
    }

    // 3. A glide or a dolly begins, or goes on.
    const Motion motion = is_gliding() ? glide(camera, before, input, rules) : Motion::steering;

    // 4. The view center follows the target, and the boom keeps the eye out of the walls.
    if (rules.mode == Mode::orbit && (motion == Motion::glide || !autopilot_.is_active())) {
        if (!rules.target) follower_ = {};
        if (rules.target || rules.obstacles || boom_.is_retracted()) {
            follow(camera, before, motion, input, rules);
            skip_hidden_lag(camera, before, input, rules);
        }
    }

    left_.take(camera);
    const bool has_changed = keeps_distance || has_new_planes || camera != before;
    if (!has_changed) steering_.rest(input);
    return has_changed;
}

void Rig::notice_in_glide(const Edit& edit, const Rules& rules) {
    if (autopilot_.notice(edit)) autopilot_.resume_from(unobstructed(edit.now(), rules), rules);
    if (dolly_.is_active()) dolly_.notice(edit, rules);
}

// The user's zoom ends a dolly, and a dolly waits for a glide's end.
Rig::Motion Rig::glide(Camera& camera, const Camera& before, const FrameInput& input, const Rules& rules) {
    if (dolly_.is_active() && asks_for_dolly(camera, input, rules)) dolly_.stop();
    if (autopilot_.has_request()) {
        autopilot_.begin(unobstructed(camera, rules), goal_of(autopilot_, camera, rules), input.clock, rules);
    }
    if (autopilot_.runs_on(input.clock)) {
        autopilot_.advance(camera, before, input.dt, rules);
        steering_.notice_new_size(before, camera);
        return Motion::glide;
    }
    if (!dolly_.runs_on(input.clock) || autopilot_.is_active()) return Motion::steering;
    // A dolly that is at its goal leaves the camera alone, since extending the boom would add rounding
    // errors.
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

// A wall or a limit can hold the camera still while the lag fades. A loop that sleeps when nothing changed
// would then never see the rest of the motion, so the lag fades on at once until the camera moves.
void Rig::skip_hidden_lag(Camera& camera, const Camera& before, FrameInput input, const Rules& rules) {
    if (!rules.target || easing_time(input) == 0) return;
    input.dt = rules.follow_half_life / 4;
    while (follower_.is_easing(rules) && camera == before)
        follow(camera, before, Motion::steering, input, rules);
}

Autopilot& Rig::hand_over() {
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
    Rig informed = *this;
    informed.autopilot_.notice(left_.edit_to(camera));
    informed.dolly_.notice(left_.edit_to(camera), rules);
    if (!informed.is_gliding()) return camera;

    Camera goal = unobstructed(goal_of(informed.autopilot_, camera, rules), rules);
    if (informed.dolly_.is_active()) dolly_.arrive(goal, rules);
    if (rules.target) Follower::place_at_rest(goal, rules);
    return goal;
}

Camera Rig::goal_of(const Autopilot& autopilot, const Camera& camera, const Rules& rules) const {
    if (!autopilot.has_request()) return autopilot.wanted_view(camera);
    Camera in_scene = camera;
    if (rules.scene != nullptr) give_scene(in_scene, *rules.scene);
    return autopilot.allowed_goal(unobstructed(autopilot.wanted_view(in_scene), rules), rules);
}

Camera Rig::unobstructed(Camera view, const Rules& rules) const {
    if (rules.mode == Mode::orbit) boom_.extend(view);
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

// After a flight the view center is anywhere. One that the app has just placed, or that a glide brings,
// stays.
bool Rig::pick_view_center(Camera& camera, const Rules& rules) const {
    if (is_gliding() || left_.edit_to(camera).has_placed_view_center()) return false;
    const double before = camera.focus_distance();
    steering_.pick_view_center(camera, rules);
    return camera.focus_distance() != before;
}

CAMKIT_DETAIL_END
