// The camera is always where it is drawn, so the user acts on the picture. Only the boom knows that the eye
// would like to be further out.
#include "boom.hpp"

#include "probe.hpp"

CAMKIT_DETAIL_BEGIN

double Boom::chosen_length(const Camera& camera) const {
    const bool is_held_in = is_retracted() && std::abs(camera.focus_distance() - length_) <= length_ * 1e-12;
    return is_held_in ? chosen_length_ : camera.focus_distance();
}

double Boom::shortest_length(const Camera& camera) const {
    return std::max<double>(chosen_length(camera) / 1000, 100 * min_length);
}

Camera Boom::extended(Camera view) const {
    set_distance_from_view_center(view, chosen_length(view));
    return view;
}

// A zoom in starts from the eye that the user sees. Any other change of distance scales the choice.
void Boom::after_steering(Camera& camera, const Camera& before, const FrameInput& input, const Rules& rules,
                          const Limits& limits) {
    const double length = camera.focus_distance();
    const double chosen = chosen_length(before);
    const bool zooms_in = length < before.focus_distance() && (input.scroll != 0 || input.held.forward != 0);
    const double scaled = std::min<double>(chosen * (length / before.focus_distance()),
                                           std::max<double>(chosen, limits.distances().high));
    fit(camera, zooms_in || chosen == before.focus_distance() ? length : scaled, length,
        shortest_length(before), easing_time(input), rules, limits);
}

// A glide leads from one chosen length to another.
void Boom::after_gliding(Camera& camera, const Camera& before, const FrameInput& input, const Rules& rules,
                         const Limits& limits) {
    const double chosen = camera.focus_distance();
    fit(camera, chosen, chosen * (before.focus_distance() / chosen_length(before)), shortest_length(before),
        easing_time(input), rules, limits);
}

void Boom::fit(Camera& camera, double chosen, double earlier, double shortest, double dt, const Rules& rules,
               const Limits& limits) {
    if (rules.obstacles || earlier < chosen) {
        const glm::dvec3 center = camera.precise_view_center();
        const std::size_t points = probe_points(camera);
        // Over a shoulder, the target must be in sight as well as the view center.
        const glm::dvec3 target = rules.target.value_or(center);
        const bool is_beside_target = glm::distance(target, center) > position_tolerance(camera) &&
                                      (rules.shoulder != glm::dvec2(0.0) || rules.follow_half_life > 0);
        const auto is_clear = [&](std::size_t ray, double length) {
            Camera trial = camera;
            set_distance_from_view_center(trial, length);
            const double margin = std::min<double>(std::abs(trial.lens().near_plane()), length) /
                                  10;  // so that no corner touches
            return is_clear_between(ray < points ? center : target, probe_point(trial, ray % points), margin,
                                    rules);
        };

        const Range room = limits.room_for_boom(camera);
        const double longest = std::min<double>(chosen, std::max<double>(room.high, min_length));
        const double least = std::min<double>(std::max<double>(shortest, room.low), longest);
        const std::size_t rays = !rules.obstacles ? 0 : is_beside_target ? 2 * points : points;
        const double length = ease_out_to_clear(earlier, {least, longest}, dt, rays, is_clear);

        // Bisection finds a length only so closely, and the eye must not flutter by that much.
        const double rounding = length < chosen ? position_tolerance(camera) : 0;
        const double change = length - camera.focus_distance();
        if (change < -rounding || change > rounding + (length < chosen ? 2e-7 * chosen : 0)) {
            set_distance_from_view_center(camera, length);
        }
    }
    chosen_length_ = chosen;
    length_ = camera.focus_distance();
}

CAMKIT_DETAIL_END
