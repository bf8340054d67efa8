// There are two motions: travelling.cpp for fly, walk and free-look, and orbiting.cpp for orbit and
// trackball. The editor mode runs both.
#include "steering.hpp"

#include "../camera/planes.hpp"

#include <utility>

CAMKIT_DETAIL_BEGIN
namespace {

// After a wall has stopped the eye short of `wanted_eye`, this restores the depth of the view center.
void keep_view_center(Camera& camera, const glm::dvec3& wanted_eye, const Limits& limits) {
    const double held_back = glm::dot(wanted_eye - camera.precise_position(), camera.precise_forward());
    if (held_back != 0) limits.slide_view_center(camera, camera.focus_distance() + held_back);
}

// Both motions run in every frame, so each keeps its momentum when the user switches to the other. Returns
// whether the camera has flown.
bool steer_editor(Travelling& travelling, Orbiting& orbiting, Camera& camera, const Camera& before,
                  const FrameInput& input, const Rules& rules, const Limits& limits) {
    const FrameInput flying = input.for_flying(camera);
    if (flying.in_drag() || flying.holds_a_key()) orbiting.drop_coast();
    orbiting.steer(camera, input.for_orbiting(flying, rules), rules, limits);

    const glm::dvec3 orbited_to = camera.precise_position();
    travelling.steer(camera, flying, rules);
    const bool has_flown = camera.precise_position() != orbited_to;
    if (has_flown) limits.settle_flight(camera);

    // The walls are applied last, because they stop both motions.
    const glm::dvec3 wanted = camera.precise_position();
    if (rules.collide) travelling.stop_at_walls(camera, before.precise_position(), rules);
    if (!rules.can_zoom) return has_flown;
    if (!has_flown) keep_view_center(camera, wanted, limits);

    // The speed of panning and zooming depends on the focus distance. Flying lengthens a short focus
    // distance, up to one second of flight, so that they are not too slow after a close-up.
    const double longest = std::min<double>(rules.speed, limits.distances().high);
    if (has_flown && camera.focus_distance() < longest && !is_orthographic(camera)) {
        const double flown = glm::distance(camera.precise_position(), before.precise_position());
        camera.set_focus_distance(std::min<double>(camera.focus_distance() + flown, longest));
    }
    return has_flown;
}

}  // namespace

void Steering::steer(Camera& camera, const Camera& before, const FrameInput& input, const Rules& rules) {
    Momentum& momentum = momentum_[input.clock];
    if (!rules.orbits()) {
        if (input.has_motion()) suit_focus_to_scene(camera, min_length);
        momentum.travelling.steer(camera, input, rules);
        if (rules.collide) momentum.travelling.stop_at_walls(camera, before.precise_position(), rules);
        if (camera.precise_position() != before.precise_position()) suit_focus_to_scene(camera, min_length);
        return detect_new_size(before, camera);
    }
    if (!placed_size_) placed_size_ = view_size_of(camera);
    const Limits limits(rules, before, automatic_min_distance(camera));
    if (rules.mode != Mode::editor) return momentum.orbiting.steer(camera, input, rules, limits);
    const bool has_flown =
        steer_editor(momentum.travelling, momentum.orbiting, camera, before, input, rules, limits);
    if (has_flown && rules.can_zoom) suit_focus_to_scene(camera, limits.distances().low);
}

// The near plane and the speed of a pan both grow with the focus distance. After an overview of a town, that
// distance is kilometers, which is far too long for someone who has flown down to a street. So it is
// shortened as the eye comes close to the scene, and grows back as the eye leaves.
void Steering::suit_focus_to_scene(Camera& camera, double shortest) {
    constexpr double longest_inside_scene = 25;
    if (!camera.scene() || is_orthographic(camera)) return;
    if (camera.focus_distance() != shortened_focus_) full_focus_ = camera.focus_distance();
    const double longest =
        longest_inside_scene + 10 * distance_to_box(camera.precise_position(), *camera.scene());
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

// While the user holds a key, the motion is current input and not leftover momentum, so a cut keeps it.
void Steering::on_edit(const Edit& edit, const FrameInput& input) {
    detect_new_size(edit.before(), edit.after());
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

// The app's loop may sleep now. Momentum that a limit is holding back must not resume when the loop wakes.
void Steering::rest(const FrameInput& input) {
    if (input.is_idle() && !input.dragging && input.dt > 1e-6) momentum_[input.clock].drop();
}

bool Steering::pick_view_center(Camera& camera, const Rules& rules) const {
    const Camera before = camera;
    const Limits limits(rules, before, automatic_min_distance(camera));
    if (const auto middle = pick_at(principal_point(camera.lens()), camera, rules, limits)) {
        limits.slide_view_center(camera,
                                 glm::dot(*middle - camera.precise_position(), camera.precise_forward()));
    }
    return camera.focus_distance() != before.focus_distance();
}

void Steering::drop_momentum() {
    for (Momentum& each : momentum_) each.drop();
}

void Steering::drop_zoom() {
    for (Momentum& each : momentum_) each.orbiting.drop_zoom();
}

void Steering::detect_new_size(const Camera& before, const Camera& after) {
    if (placed_size_ && view_size_of(after) != view_size_of(before)) placed_size_.reset();
}

// This depends on the view that the app set, so that the user can zoom in on a tiny model.
double Steering::automatic_min_distance(const Camera& camera) const {
    return std::clamp(placed_size_.value_or(view_size_of(camera)) / (1000 * size_per_distance(camera)), 1e-7,
                      0.01);
}

bool user_zooms_orbit(const Camera& camera, const FrameInput& input, const Rules& rules) {
    return rules.mode == Mode::editor ? input.for_orbiting(input.for_flying(camera), rules).zooms_orbit()
                                      : input.zooms_orbit();
}

// The lowest speed is a pixel or two per second, so that the move keys never seem broken.
std::optional<double> speed_by_wheel(const Camera& camera, const FrameInput& input, const Rules& rules) {
    if (rules.scroll_action != ScrollAction::speed || input.scroll == 0) return std::nullopt;
    const double notches = rules.mode == Mode::editor ? input.for_flying(camera).scroll : input.scroll;
    if (notches == 0) return std::nullopt;
    const double crawl = std::min<double>(camera.focus_distance(), 100) / 500;
    const double factor = std::pow(1.2, std::clamp(notches, -500.0, 500.0));
    return std::clamp(rules.speed * factor, std::min<double>(rules.speed, crawl), max_length);
}

CAMKIT_DETAIL_END
