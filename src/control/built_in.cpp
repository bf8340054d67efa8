// The public side of every controller: it checks what the app gives, and hands it to the Rig.
#include <camera/control/built_in.hpp>

#include "../camera/indirect.hpp"
#include "../camera/report.hpp"
#include "rig.hpp"

CAMKIT_NAMESPACE_BEGIN

template class detail::Indirect<detail::Rig>;

bool BuiltInController::update(Camera& camera, const Input& input, double dt) {
    const detail::Rules rules = this->rules();
    detail::FrameInput valid(input, dt, rules);
    if (const auto speed = detail::speed_by_wheel(camera, valid, rules)) travel_settings()->speed = *speed;

    detail::Rig& rig = *rig_;
    rig.drop_earlier_input(valid);
    // A glide of no time arrives first, so that the input acts on the new view.
    const bool has_cut =
        rig.has_request_for_a_cut() && valid.asks_for_motion() && rig.update(camera, valid.idle(), rules);
    return rig.update(camera, valid, rules) || has_cut;
}

void BuiltInController::stop() {
    rig_->stop();
}

void BuiltInController::take_over() {
    rig_->take_over();
}

bool BuiltInController::glide_to(const Camera& goal, double seconds) {
    if (!detail::require_seconds("glide_to", seconds)) return false;
    rig_->hand_over().request(goal, seconds);
    return true;
}

bool BuiltInController::glide_to(const glm::dvec3& eye, const glm::dvec3& view_center, double seconds) {
    if (!detail::require_position("glide_to", eye) ||
        !detail::require_view_center("glide_to", view_center, eye) ||
        !detail::require_seconds("glide_to", seconds)) {
        return false;
    }
    rig_->hand_over().request(detail::Autopilot::Aim{eye, view_center}, seconds);
    return true;
}

bool BuiltInController::show(const Box& subject, double seconds) {
    if (!detail::require_box("show", subject) || !detail::require_seconds("show", seconds)) return false;
    rig_->hand_over().request_to_show(subject, seconds);
    return true;
}

bool BuiltInController::zoom_to(double distance, double seconds) {
    if (!detail::is_length(distance)) {
        return detail::refuse("zoom_to", "the distance is %g; it must be %s", distance, detail::length_rule);
    }
    if (!rules().circles()) {
        return detail::refuse("zoom_to", "the mode must be %s", "orbit, trackball or editor");
    }
    if (!detail::require_seconds("zoom_to", seconds)) return false;
    rig_->zoom_to(distance, seconds);
    return true;
}

double BuiltInController::chosen_distance(const Camera& camera) const {
    return rig_->unobstructed(camera, rules()).focus_distance();
}

Camera BuiltInController::destination(const Camera& camera) const {
    return rig_->destination(camera, rules());
}

bool BuiltInController::is_gliding() const {
    return rig_->is_gliding();
}

bool BuiltInController::uses_wheel() const {
    const detail::Rules rules = this->rules();
    return rules.scroll_action != ScrollAction::none || (rules.circles() && rules.can_zoom);
}

std::optional<glm::dvec3> BuiltInController::pivot() const {
    return rig_->pivot();
}

bool BuiltInController::fit_to(const Box& scene) {
    if (!detail::require_scene("fit_to", scene)) return false;
    const double diagonal = detail::diagonal_of(scene);
    if (TravelSettings* const settings = travel_settings()) settings->speed = diagonal / 3;
    if (ZoomSettings* const settings = zoom_settings()) settings->max_distance = diagonal * 100;
    common_settings().scene = scene;
    return true;
}

CAMKIT_NAMESPACE_END
