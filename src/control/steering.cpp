// There are two motions: travelling/ for fly, walk and free-look, and orbiting/ for orbit and trackball. The
// editor mode runs both.
#include "steering.hpp"

#include <utility>

CAMKIT_DETAIL_BEGIN
namespace {

// After a wall has stopped the eye short of `wanted_eye`, this puts the view center back at its depth.
void keep_view_center(Camera& camera, const glm::dvec3& wanted_eye, const Limits& limits) {
    const double held_back = glm::dot(wanted_eye - camera.precise_position(), camera.precise_forward());
    if (held_back != 0) limits.slide_view_center(camera, camera.focus_distance() + held_back);
}

}  // namespace

void Steering::steer(Camera& camera, const Camera& before, const FrameInput& input, const Rules& rules) {
    Momentum& momentum = momentum_[input.clock];
    if (!rules.circles()) {
        if (input.asks_for_motion()) suit_focus_to_scene(camera, min_length);
        momentum.travelling.steer(camera, input, rules);
        if (rules.collide) momentum.travelling.stop_at_walls(camera, before.precise_position(), rules);
        if (camera.precise_position() != before.precise_position()) suit_focus_to_scene(camera, min_length);
        return notice_new_size(before, camera);
    }
    if (!placed_size_) placed_size_ = view_size_of(camera);
    const Limits limits(rules, before, automatic_nearest(camera));
    if (rules.mode != Mode::editor) return momentum.orbiting.steer(camera, input, rules, limits);
    const bool has_flown = momentum.steer_editor(camera, before, input, rules, limits);
    if (has_flown && rules.can_zoom) suit_focus_to_scene(camera, limits.distances().low);
}

// The near plane and the speed of a pan both grow with the focus distance. After an overview of a town, that
// distance is kilometres, which is far too long for someone who has flown down to a street. So it is
// shortened as the eye comes close to the scene, and grows back as the eye leaves.
void Steering::suit_focus_to_scene(Camera& camera, double shortest) {
    constexpr double longest_inside_scene = 25;
    const std::optional<Box>& scene = Access::scene(camera);
    if (!scene || is_orthographic(camera)) return;
    if (camera.focus_distance() != shortened_focus_) full_focus_ = camera.focus_distance();
    const double longest = longest_inside_scene + 10 * distance_to_box(camera.precise_position(), *scene);
    shortened_focus_ = std::min<double>(full_focus_, std::max<double>(longest, shortest));
    camera.set_focus_distance(shortened_focus_);
}

bool Steering::stop_zoom_at_walls(Camera& camera, const Camera& before, const FrameInput& input,
                                  const Rules& rules) {
    const glm::dvec3 wanted = camera.precise_position();
    const bool is_blocked =
        momentum_[input.clock].travelling.stop_at_walls(camera, before.precise_position(), rules);
    keep_view_center(camera, wanted, Limits(rules, before));
    return is_blocked;
}

// Both motions run in each frame, so neither loses what it has left when the hand goes to the other.
bool Steering::Momentum::steer_editor(Camera& camera, const Camera& before, const FrameInput& input,
                                      const Rules& rules, const Limits& limits) {
    const FrameInput flying = input.for_flying(camera);
    if (flying.in_drag() || flying.holds_a_key()) orbiting.catch_coast();
    orbiting.steer(camera, input.for_orbiting(flying, rules), rules, limits);

    const glm::dvec3 orbited_to = camera.precise_position();
    travelling.steer(camera, flying, rules);
    const bool has_flown = camera.precise_position() != orbited_to;
    if (has_flown) limits.settle_flight(camera);

    // The walls come last, since they hold for both.
    const glm::dvec3 wanted = camera.precise_position();
    if (rules.collide) travelling.stop_at_walls(camera, before.precise_position(), rules);
    if (!rules.can_zoom) return has_flown;
    if (!has_flown) keep_view_center(camera, wanted, limits);

    // A pan and a zoom go by the focus distance, and that of a close-up would make them crawl after a flight.
    const double longest = std::min<double>(rules.speed, limits.distances().high);  // a second's flight
    if (has_flown && camera.focus_distance() < longest && !is_orthographic(camera)) {
        const double flown = glm::distance(camera.precise_position(), before.precise_position());
        camera.set_focus_distance(std::min<double>(camera.focus_distance() + flown, longest));
    }
    return has_flown;
}

// A key that is held is the user's wish now, and not what is left of an earlier one, so it keeps its speed.
void Steering::notice(const Edit& edit, const FrameInput& input) {
    notice_new_size(edit.left(), edit.now());
    if (const Cut cut = edit.cut(); cut != Cut::none) {
        for (Momentum& each : momentum_) each.cut = std::max<Cut>(each.cut, cut);
    }

    Momentum& momentum = momentum_[input.clock];
    const Cut cut = std::exchange(momentum.cut, Cut::none);
    if (cut == Cut::none || input.holds_a_key()) return;
    if (cut == Cut::view) return momentum.drop();
    momentum.travelling.drop_turn();
    momentum.orbiting.drop_turn();
}

// A loop may sleep now. Motion that a limit holds back must not be there when it wakes.
void Steering::rest(const FrameInput& input) {
    if (input.is_idle() && !input.dragging && input.dt > 1e-6) momentum_[input.clock].drop();
}

void Steering::pick_view_center(Camera& camera, const Rules& rules) const {
    const Camera before = camera;
    const Limits limits(rules, before, automatic_nearest(camera));
    if (const auto middle = pick_at(principal_point(camera.lens()), camera, rules, limits)) {
        limits.slide_view_center(camera,
                                 glm::dot(*middle - camera.precise_position(), camera.precise_forward()));
    }
}

void Steering::drop_momentum() {
    for (Momentum& each : momentum_) each.drop();
}

void Steering::drop_zoom() {
    for (Momentum& each : momentum_) each.orbiting.drop_zoom();
}

void Steering::notice_new_size(const Camera& before, const Camera& after) {
    if (placed_size_ && view_size_of(after) != view_size_of(before)) placed_size_.reset();
}

void Steering::Momentum::drop() {
    travelling = {};
    orbiting.drop_momentum();
}

// It goes by the view that the app set, so that a small part can be magnified.
double Steering::automatic_nearest(const Camera& camera) const {
    return std::clamp(placed_size_.value_or(view_size_of(camera)) / (1000 * size_per_distance(camera)), 1e-7,
                      0.01);
}

bool asks_for_dolly(const Camera& camera, const FrameInput& input, const Rules& rules) {
    return rules.mode == Mode::editor ? input.for_orbiting(input.for_flying(camera), rules).zooms()
                                      : input.zooms();
}

// It stops at a crawl of a pixel or two a second, so that the keys never seem dead.
std::optional<double> speed_by_wheel(const Camera& camera, const FrameInput& input, const Rules& rules) {
    if (rules.scroll_action != ScrollAction::speed || input.scroll == 0) return std::nullopt;
    const double notches = rules.mode == Mode::editor ? input.for_flying(camera).scroll : input.scroll;
    if (notches == 0) return std::nullopt;
    const double crawl = std::min<double>(camera.focus_distance(), 100) / 500;
    const double factor = std::pow(1.2, std::clamp(notches, -500.0, 500.0));
    return std::clamp(rules.speed * factor, std::min<double>(rules.speed, crawl), max_length);
}

CAMKIT_DETAIL_END
