// The camera is always where it is drawn, so the user acts on the picture. Only the boom knows that the eye
// would like to be further out.
#include "boom.hpp"

#include "probe.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

// On a short boom the shoulder shrinks too, so the view center moves. Returns whether it did.
bool set_boom_length(Camera& camera, double length, const Mount& mount, const Boom::Frame& frame) {
    const bool moves_center = mount.share_at(length) != mount.share_at(camera.focus_distance());
    set_distance_from_view_center(camera, length);
    if (!moves_center || !frame.rules.target) return false;
    return camera.move(
        frame.limits.allowed_view_center(camera, *frame.rules.target + mount.offset_at(length)) -
        camera.precise_view_center());
}

}  // namespace

double Boom::chosen_length(const Camera& camera) const {
    const bool is_held_in = is_retracted() && std::abs(camera.focus_distance() - length_) <= length_ * 1e-12;
    return is_held_in ? chosen_length_ : camera.focus_distance();
}

void Boom::notice(const Edit& edit) {
    if (is_retracted() && !edit.has_new_focus_distance()) length_ = edit.now().focus_distance();
}

Range Boom::lengths(const Camera& camera) const {
    const double chosen = chosen_length(camera);
    return {std::max<double>(chosen / 1000, 100 * min_length), chosen};
}

Boom::Lengths Boom::lengths_after(double distance, const Frame& frame) const {
    const double was = frame.before.focus_distance();
    const double was_chosen = chosen_length(frame.before);
    if (frame.motion == Motion::glide) return {distance, distance * (was / was_chosen)};
    if (frame.motion == Motion::dolly) {
        return {distance, was < was_chosen ? std::min<double>(was, distance) : distance};
    }

    // A zoom in starts from the eye that the user sees. Any other change of distance scales the choice.
    if (was == was_chosen || (distance < was && frame.input.zooms())) return {distance, distance};
    const double longest = std::max<double>(was_chosen, frame.limits.distances().high);
    return {std::min<double>(was_chosen * (distance / was), longest), distance};
}

double Boom::clear_length(const Camera& camera, const Lengths& lengths, double shortest, const Mount& mount,
                          const Frame& frame) {
    const Rules& rules = frame.rules;
    // Over a shoulder, the target must be in sight as well as the view center.
    const glm::dvec3 target = rules.target.value_or(camera.precise_view_center());
    const bool is_beside_target =
        glm::distance(target, camera.precise_view_center()) > position_tolerance(camera) &&
        (rules.shoulder != glm::dvec2(0.0) || rules.follow_half_life > 0);
    const std::size_t points = Probes(camera).count();
    Camera trial = camera;
    const auto is_clear = [&](std::size_t ray, double length) {
        if (trial.focus_distance() != length) set_boom_length(trial = camera, length, mount, frame);
        const double margin =
            std::min<double>(std::abs(trial.lens().near_plane()), length) / 10;  // so that no corner touches
        return is_clear_between(ray < points ? trial.precise_view_center() : target,
                                trial.precise_position() + Probes(trial).from_eye(ray % points), margin,
                                rules);
    };

    const Range room = frame.limits.room_for_boom(camera);
    const double longest = std::min<double>(lengths.chosen, std::max<double>(room.high, min_length));
    const double least = std::min<double>(std::max<double>(shortest, room.low), longest);
    const std::size_t rays = !rules.obstacles ? 0 : is_beside_target ? 2 * points : points;
    return ease_out_to_clear(lengths.earlier, {least, longest}, easing_time(frame.input), rays, is_clear);
}

void Boom::fit(Camera& camera, const Mount& mount, const Frame& frame) {
    const Lengths wanted = lengths_after(camera.focus_distance(), frame);
    if (frame.rules.obstacles || wanted.earlier < wanted.chosen) {
        const double length = clear_length(camera, wanted, lengths(frame.before).low, mount, frame);

        // Bisection finds a length only so closely, and the eye must not flutter by that much.
        const bool is_held_in = length < wanted.chosen;
        const double rounding = is_held_in ? position_tolerance(camera) : 0;
        const double change = length - camera.focus_distance();
        const bool is_new = change < -rounding || change > rounding + (is_held_in ? 2e-7 * wanted.chosen : 0);
        if (is_new && set_boom_length(camera, length, mount, frame)) frame.limits.settle(camera);
    }
    chosen_length_ = wanted.chosen;
    length_ = camera.focus_distance();
}

CAMKIT_DETAIL_END
