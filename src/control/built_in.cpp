// Every controller's frame starts here. The settings and the input are made valid, and then the user steers,
// by travel/travel.cpp or circle/circle.cpp. While there is a glide, gliding.cpp takes the frame.
#include <camera/control/built_in.hpp>

#include "../camera/report.hpp"
#include "follow/probe.hpp"
#include "limits/limits.hpp"

#include <utility>

CAMKIT_NAMESPACE_BEGIN

using detail::FrameInput;
using detail::Limits;
using detail::Rules;

bool BuiltInController::update(Camera& camera, const Input& input, double dt) {
    const Rules rules = this->rules();
    const FrameInput valid_input(input, dt, rules);
    notice_changes_by_app(camera, valid_input);

    const Camera before = camera;
    if (scene_) camera.set_scene(scene_);
    if (is_gliding()) {
        glide_or_give_way(camera, valid_input, rules);
    } else {
        steer(camera, before, valid_input, rules);
    }
    last_seen_.see(camera);
    if (camera != before) return true;

    // A loop may sleep now. Motion that a limit holds back must not be there when it wakes.
    if (valid_input.is_idle() && !valid_input.dragging && valid_input.dt > 1e-6) {
        momentum_[valid_input.clock].drop();
    }
    return false;
}

// A key that is held is the user's wish now, and not what is left of an earlier one, so it keeps its speed.
void BuiltInController::notice_changes_by_app(const Camera& camera, const FrameInput& input) {
    using Change = detail::Sighting::Change;
    if (transit_.active()) transit_.notice_changes(camera);
    const Change seen = last_seen_.change_to(camera);
    for (Momentum& each : momentum_) each.change_by_app = std::max<Change>(each.change_by_app, seen);

    Momentum& momentum = momentum_[input.clock];
    const Change change = std::exchange(momentum.change_by_app, Change::none);
    if (change == Change::none || input.holds_a_key()) return;
    if (change == Change::aim) {
        momentum.travel.drop_turn();
        momentum.circle.drop_turn();
    } else {
        momentum.drop();
    }
}

// The user's motion, and what a target and obstacles make of it. `before` is a copy of the camera.
void BuiltInController::steer(Camera& camera, const Camera& before, const FrameInput& input,
                              const Rules& rules) {
    if (!rules.circles()) return travel(camera, input, rules);

    if (detail::view_size_of(camera) != size_as_left_) size_as_placed_ = detail::view_size_of(camera);
    const Limits limits(rules, before, automatic_nearest(camera));
    detail::Circle& circle = momentum_[input.clock].circle;
    if (rules.way == detail::Way::editor) {
        // Both motions run in each frame, so neither loses what it has left when the hand goes to the other.
        const FrameInput flying = input.for_flying(camera);
        if (flying.in_drag() || flying.holds_a_key()) circle.catch_coast();
        circle.steer(camera, input.for_circling(flying, rules), rules, limits);
        travel(camera, flying, rules);
        limits.push_back(camera);
    } else {
        circle.steer(camera, input, rules, limits);
    }
    // Input that moved nothing leaves a glide running, and the glide does its own following.
    if (rules.way == detail::Way::orbit && (!is_gliding() || camera != before)) {
        follow(camera, before, input, rules, limits);
        boom_.after_steering(camera, before, input, rules, limits);
    }
    size_as_left_ = detail::view_size_of(camera);
}

void BuiltInController::travel(Camera& camera, const FrameInput& input, const Rules& rules) {
    momentum_[input.clock].travel.steer(camera, input, rules);
    if (input.scroll != 0 && rules.scroll_action == ScrollAction::speed) {
        travel_settings()->speed = detail::speed_after(input.scroll, camera, rules);
    }
}

void BuiltInController::follow(Camera& camera, const Camera& before, const FrameInput& input,
                               const Rules& rules, const Limits& limits) {
    if (!rules.target) {
        follower_ = {};
        return;
    }
    follower_.follow(camera, boom_.shortest_length(before), detail::easing_time(input), rules, limits);
    momentum_[input.clock].circle.move_pivot_to(camera.precise_view_center());
}

// It goes by the view that the app set, so that a small part can be magnified.
double BuiltInController::automatic_nearest(const Camera& camera) const {
    const double size =
        detail::view_size_of(camera) == size_as_left_ ? size_as_placed_ : detail::view_size_of(camera);
    return std::clamp(size / (1000 * detail::size_per_distance(camera)), 1e-7, 0.01);
}

// After a flight the view center is anywhere. One that the app has just placed, or that a glide brings,
// stays.
bool BuiltInController::take_view_center_from_pick(Camera& camera) {
    if (is_gliding() || last_seen_.was_placed_since(camera)) return false;
    const Rules rules = this->rules();
    const Camera before = camera;
    const Limits limits(rules, before, automatic_nearest(camera));
    const Intrinsics lens = camera.lens().intrinsics();
    if (const auto middle = detail::pick_at({lens.cx, lens.cy}, camera, rules, limits)) {
        limits.slide_view_center(camera,
                                 glm::dot(*middle - camera.precise_position(), camera.precise_forward()));
    }
    return camera != before;
}

void BuiltInController::drop_momentum() {
    for (Momentum& each : momentum_) each.drop();
}

void BuiltInController::end_gestures() {
    momentum_ = {};
    follower_ = {};
}

void BuiltInController::stop() {
    request_.reset();
    BuiltInController::take_over();
}

void BuiltInController::take_over() {
    drop_momentum();
    follower_ = {};
    transit_.stop();
}

bool BuiltInController::fit_to(const Box& scene) {
    if (!detail::is_scene(scene)) return detail::refuse("fit_to", "the scene must be %s", detail::scene_rule);
    const double diagonal = detail::diagonal_of(scene);
    if (TravelSettings* const settings = travel_settings()) settings->speed = diagonal / 3;
    if (ZoomSettings* const settings = zoom_settings()) {
        settings->min_distance = diagonal / 10000;
        settings->max_distance = diagonal * 100;
    }
    scene_ = scene;
    return true;
}

CAMKIT_NAMESPACE_END
