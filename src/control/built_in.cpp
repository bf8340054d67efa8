// Every controller's frame starts here. The input is made valid, and then either a glide or the controller's
// motion moves the camera: travel/travel.cpp, or circle/circle.cpp.
#include <camera/control/built_in.hpp>

#include <camera/detail/circle.hpp>
#include <camera/query/framing.hpp>

#include "../camera/report.hpp"
#include "turning.hpp"

CAMKIT_NAMESPACE_BEGIN

detail::FrameInput::FrameInput(const Input& input, double seconds, const CommonSettings& settings) {
    constexpr CommonSettings defaults;
    const auto factor = [](double value, double fallback) {
        return clamped_or_default(value, 0, 1e9, fallback);
    };
    const auto key = [](double value) { return clamped_or_zero(value, 1); };
    const auto drag = [](double value) { return clamped_or_zero(value, 1e9); };

    dt = clamped_dt(seconds);
    easing = Easing(settings.half_life, dt);
    turn_easing = settings.smooth_look ? easing : Easing(0, dt);
    look_sign = {settings.invert_x ? -1 : 1, settings.invert_y ? -1 : 1};
    held = {key(input.right), key(input.up), key(input.forward)};
    pace = (input.fast ? factor(settings.fast_factor, defaults.fast_factor) : 1) *
           (input.slow ? factor(settings.slow_factor, defaults.slow_factor) : 1);
    const double turn_speed =
        factor(settings.turn_per_second.in_radians(), defaults.turn_per_second.in_radians());
    turn_rate = {key(input.pitch_rate) * look_sign.y * turn_speed,
                 key(input.yaw_rate) * look_sign.x * turn_speed, key(input.roll_rate) * turn_speed};
    look = {drag(input.look_x), drag(input.look_y)};
    pan = {drag(input.pan_x), drag(input.pan_y)};
    cursor = {drag(input.cursor_x), drag(input.cursor_y)};
    scroll = drag(input.scroll);
    dragging = input.dragging;
    is_fixed_step = input.is_fixed_step;
}

bool BuiltInController::update(Camera& camera, const Input& input, double dt) {
    const detail::Parts parts = this->parts();
    detail::FrameInput valid_input(input, dt, parts.common);
    parts.motion.take_out_unused(valid_input, parts);
    notice_changes_by_code(camera, parts.motion);

    const Camera before = camera;
    if (parts.boom != nullptr) parts.boom->let_out(camera, parts);
    if (is_gliding()) {
        glide_or_give_way(camera, valid_input, parts);
    } else {
        parts.motion.steer(camera, valid_input, parts);
    }
    if (parts.boom != nullptr) parts.boom->pull_in(camera, before, valid_input, parts, scene_);
    if (scene_) fit_clip_planes(camera, *scene_);

    remember(camera);
    return camera != before;
}

void BuiltInController::notice_changes_by_code(const Camera& camera, detail::Motion& motion) {
    if (glide_.active() && !glide_.still_steers(camera)) glide_.stop();
    const bool has_new_view = jumps_of(camera).of_view != jumps_.of_view;
    if (!has_new_view && jumps_of(camera).of_aim == jumps_.of_aim) return;
    // A program may update a copy and assign that back, which sets no new view.
    if (camera.precise_position() == position_ && camera.precise_forward() == forward_) return;
    has_new_view ? motion.drop_momentum() : motion.drop_turn();
}

void BuiltInController::remember(const Camera& camera) {
    jumps_ = jumps_of(camera);
    position_ = camera.precise_position();
    forward_ = camera.precise_forward();
    if (glide_.active()) glide_.last_ = camera;  // a limit is no reason for it to give way
}

void BuiltInController::glide_or_give_way(Camera& camera, detail::FrameInput input,
                                          const detail::Parts& parts) {
    if (request_) input.look = input.pan = glm::dvec2(0.0);  // the slip of the click that asked for it
    const Camera before = camera;
    if (!input.is_idle() || input.turn_rate.roll != 0) parts.motion.steer(camera, input, parts);
    if (camera != before) {
        request_.reset();
        glide_.stop();
        return;
    }

    if (request_) {
        begin_glide(camera, *request_, parts);
        request_.reset();
        glides_in_fixed_steps_ = input.is_fixed_step;
    }
    if (input.is_fixed_step != glides_in_fixed_steps_) return;  // it keeps to one clock
    parts.motion.drop_momentum();
    glide_.advance(camera, input.dt);
    parts.motion.limit_glide(camera, &before, glide_.to_, parts);
    if (!glide_.active()) parts.motion.arrive();
}

void BuiltInController::begin_glide(const Camera& camera, const Request& request,
                                    const detail::Parts& parts) {
    Camera goal = camera;
    goal.take_view(request.view_center
                       ? camera.with_view(request.goal.precise_position(), *request.view_center)
                       : request.goal);
    parts.motion.limit_glide(goal, nullptr, Camera(goal), parts);
    const double extra_yaw =
        parts.level != nullptr ? detail::yaw_round_the_limit(camera, goal, *parts.level) : 0;
    glide_.begin(camera, goal, request.seconds, extra_yaw);
}

bool BuiltInController::glide_to(const Camera& goal, double seconds) {
    if (!detail::require_seconds("glide_to", seconds)) return false;
    parts().motion.drop_momentum();
    request_ = {goal, seconds, std::nullopt};
    return true;
}

bool BuiltInController::glide_to(const glm::dvec3& eye, const glm::dvec3& view_center, double seconds) {
    if (!detail::require_position("glide_to", eye) ||
        !detail::require_view_center("glide_to", view_center, eye) ||
        !glide_to(Camera(eye, view_center), seconds)) {
        return false;
    }
    request_->view_center = view_center;
    return true;
}

void BuiltInController::stop() {
    request_.reset();
    BuiltInController::take_over();
}

void BuiltInController::take_over() {
    parts().motion.drop_momentum();
    glide_.stop();
}

bool BuiltInController::fit_to(const Box& scene) {
    if (!detail::require_box("fit_to", scene)) return false;
    const double diagonal = glm::distance(glm::dvec3(scene.low), glm::dvec3(scene.high));
    if (!detail::is_length(diagonal)) {
        return detail::refuse("fit_to", "the box's diagonal is %g; it must be %s", diagonal,
                              detail::length_rule);
    }
    const detail::Parts parts = this->parts();
    if (parts.travel != nullptr) parts.travel->speed = diagonal / 3;
    if (parts.zoom != nullptr) {
        parts.zoom->min_distance = diagonal / 10000;
        parts.zoom->max_distance = diagonal * 100;
    }
    scene_ = scene;
    return true;
}

CAMKIT_NAMESPACE_END
