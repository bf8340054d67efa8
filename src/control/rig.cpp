// A controller's frame. `input` and `rules` are the app's Input and settings, made valid by built_in.cpp.
#include "rig.hpp"

#include "follow/probe.hpp"

CAMKIT_DETAIL_BEGIN

bool Rig::update(Camera& camera, const FrameInput& input, const Rules& rules) {
    // 1. What did the app do since the last update?
    const Edit edit = left_.edit_to(camera);
    steering_.notice(edit, input);
    if (autopilot_.notice(edit)) autopilot_.resume_from(unobstructed(camera, rules), rules);
    const bool has_new_planes = rules.scene != nullptr && give_scene(camera, *rules.scene);
    const Camera before = camera;

    // 2. The user steers. Input that moves the camera ends a glide.
    if (!is_gliding() || input.asks_for_motion()) steering_.steer(camera, before, input, rules);
    if (is_gliding() && camera != before) autopilot_.stop();

    // 3. Otherwise a glide begins, or goes on.
    if (autopilot_.has_request()) {
        autopilot_.begin(unobstructed(camera, rules), goal_of(autopilot_, camera, rules), input.clock, rules);
    }
    const bool has_glided = autopilot_.advance(camera, before, input, rules);
    if (has_glided) steering_.give_way();

    // 4. The view center follows the target, and the boom keeps the eye out of the walls.
    if (rules.mode == Mode::orbit && (has_glided || !is_gliding()))
        follow(camera, before, has_glided, input, rules);

    left_.take(camera);
    const bool has_changed = has_new_planes || camera != before;
    if (!has_changed) steering_.rest(input);
    return has_changed;
}

void Rig::follow(Camera& camera, const Camera& before, bool has_glided, const FrameInput& input,
                 const Rules& rules) {
    if (!rules.target) follower_ = {};
    if (!rules.target && !rules.obstacles && !boom_.is_retracted()) return;

    const Limits limits(rules, before);
    if (rules.target) {
        follower_.follow(camera, boom_.shortest_length(before), easing_time(input), rules, limits);
        steering_.move_pivot_to(camera.precise_view_center(), input.clock);
        if (has_glided) limits.settle(camera);
    }
    has_glided ? boom_.after_gliding(camera, before, input, rules, limits)
               : boom_.after_steering(camera, before, input, rules, limits);
}

Autopilot& Rig::hand_over() {
    steering_.drop_momentum();
    return autopilot_;
}

// The app may have ended or changed the glide since the last update.
Camera Rig::destination(const Camera& camera, const Rules& rules) const {
    Autopilot informed = autopilot_;
    informed.notice(left_.edit_to(camera));
    return goal_of(informed, camera, rules);
}

Camera Rig::goal_of(const Autopilot& autopilot, const Camera& camera, const Rules& rules) const {
    if (!autopilot.has_request()) return autopilot.wanted_view(camera);
    Camera in_scene = camera;
    if (rules.scene != nullptr) give_scene(in_scene, *rules.scene);
    return autopilot.allowed_goal(unobstructed(autopilot.wanted_view(in_scene), rules), rules);
}

// A copy of a camera that a wall holds in stands for the distance that the user chose.
Camera Rig::unobstructed(const Camera& view, const Rules& rules) const {
    return rules.mode == Mode::orbit ? boom_.extended(view) : view;
}

void Rig::stop() {
    autopilot_.stop();
    take_over();
}

void Rig::take_over() {
    steering_.drop_momentum();
    autopilot_.end_glide();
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
