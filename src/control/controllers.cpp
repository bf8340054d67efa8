// The public side of the controllers. It validates the app's arguments and passes them to the Rig.
#include <camera/control/navigator.hpp>

#include "../camera/report.hpp"
#include "rig.hpp"

CAMKIT_NAMESPACE_BEGIN

BuiltInController::BuiltInController() = default;

detail::Rules BuiltInController::rules() const {
    return detail::Rules(const_cast<BuiltInController*>(this)->setting_groups());  // Rules only reads them.
}

bool BuiltInController::update(Camera& camera, const Input& input, double dt) {
    const detail::Rules rules = this->rules();
    detail::FrameInput valid(input, dt, rules);
    const std::optional<double> speed = detail::speed_by_wheel(camera, valid, rules);
    if (speed) setting_groups().travel->speed = *speed;

    detail::Rig& rig = *rig_;
    rig.drop_earlier_input(valid);
    // A glide of 0 seconds arrives first, so that this frame's input applies to the new view.
    const bool has_cut =
        rig.has_instant_request() && valid.has_motion() && rig.update(camera, valid.without_motion(), rules);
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
    rig_->prepare_glide().request({goal, {}, {}, seconds});
    return true;
}

bool BuiltInController::glide_to(const glm::dvec3& eye, const glm::dvec3& view_center, double seconds) {
    if (!detail::require_position("glide_to", eye) ||
        !detail::require_view_center("glide_to", view_center, eye) ||
        !detail::require_seconds("glide_to", seconds)) {
        return false;
    }
    rig_->prepare_glide().request({{}, {{eye, view_center}}, {}, seconds});
    return true;
}

bool BuiltInController::show(const Box& subject, double seconds) {
    if (!detail::require_box("show", subject) || !detail::require_seconds("show", seconds)) return false;
    rig_->prepare_glide().request({{}, {}, subject, seconds});
    return true;
}

bool BuiltInController::zoom_to(double distance, double seconds) {
    if (!detail::require_length("zoom_to", "distance", distance)) return false;
    if (!rules().orbits()) {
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
    return rules.scroll_action != ScrollAction::none || (rules.orbits() && rules.can_zoom);
}

std::optional<glm::dvec3> BuiltInController::pivot() const {
    return rig_->pivot();
}

bool BuiltInController::fit_to(const Box& scene) {
    if (!detail::require_scene("fit_to", scene)) return false;
    const double diagonal = detail::diagonal_of(scene);
    const detail::SettingGroups groups = setting_groups();
    if (groups.travel != nullptr) groups.travel->speed = diagonal / 3;
    if (groups.zoom != nullptr) groups.zoom->max_distance = diagonal * 100;
    groups.common->scene = scene;
    return true;
}

bool Navigator::update(Camera& camera, const Input& input, double dt) {
    const bool has_switched = std::exchange(mode_of_last_update_, mode_) != mode_;
    const bool has_new_center = has_switched && rig_->pick_view_center(camera, rules());
    return BuiltInController::update(camera, input, dt) || has_new_center;
}

void Navigator::set_mode(Mode mode) {
    const char* const names = "fly, walk, free_look, orbit, trackball or editor";
    if (!detail::require_one_of("Navigator::set_mode", mode, Mode::editor, names)) return;
    if (std::exchange(mode_, mode) != mode) rig_->end_gestures();
}

CAMKIT_NAMESPACE_END
