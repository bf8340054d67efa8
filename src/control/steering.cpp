// There are two motions: travelling/ for fly, walk and free-look, and orbiting/ for orbit and trackball. The
// editor mode runs both.
#include "steering.hpp"

#include <utility>

CAMKIT_DETAIL_BEGIN

void Steering::steer(Camera& camera, const Camera& before, const FrameInput& input, const Rules& rules) {
    Momentum& momentum = momentum_[input.clock];
    if (!rules.circles()) {
        momentum.travelling.steer(camera, input, rules);
        if (rules.collide) momentum.travelling.stop_at_walls(camera, before.precise_position(), rules);
        return notice_new_size(before, camera);
    }
    if (!placed_size_) placed_size_ = view_size_of(camera);
    const Limits limits(rules, before, automatic_nearest(camera));
    rules.mode == Mode::editor ? momentum.steer_editor(camera, before, input, rules, limits)
                               : momentum.orbiting.steer(camera, input, rules, limits);
}

// Both motions run in each frame, so neither loses what it has left when the hand goes to the other.
void Steering::Momentum::steer_editor(Camera& camera, const Camera& before, const FrameInput& input,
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
    if (!rules.can_zoom) return;
    const double held_back = glm::dot(wanted - camera.precise_position(), camera.precise_forward());
    if (!has_flown && held_back != 0) limits.slide_view_center(camera, camera.focus_distance() + held_back);

    // A pan and a zoom go by the focus distance, and that of a close-up would make them crawl after a flight.
    const double longest = std::min<double>(rules.speed, limits.distances().high);  // a second's flight
    if (has_flown && camera.focus_distance() < longest && !is_orthographic(camera)) {
        const double flown = glm::distance(camera.precise_position(), before.precise_position());
        camera.set_focus_distance(std::min<double>(camera.focus_distance() + flown, longest));
    }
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
