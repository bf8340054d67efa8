#include "follower.hpp"

#include "probe.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

// `decay` is the share of the way that is left after this frame. The last of it is too small to see.
template <typename Vector>
Vector lagging(const Vector& earlier, const Vector& goal, double decay, double too_small) {
    const Vector left = (earlier - goal) * decay;
    return glm::length(left) > too_small ? goal + left : goal;
}

}  // namespace

void Follower::follow(Camera& camera, double shortest_boom, double dt, const Rules& rules,
                      const Limits& limits) {
    const glm::dvec3 target = rules.target.value_or(camera.precise_view_center());

    // The shoulder's axes turn with the camera at once, so that aiming does not lag.
    const double decay = lagging_target_ ? Easing(rules.follow_half_life, dt).decay : 0;
    const double too_small = camera.focus_distance() * 1e-5 + position_tolerance(camera);
    const glm::dvec3 late_target = lagging(lagging_target_.value_or(target), target, decay, too_small);
    lagging_target_ = late_target;
    lagging_shoulder_ = lagging(lagging_shoulder_, rules.shoulder, decay, too_small);
    const glm::dvec3 offset = late_target - target + ground_axes(camera).right * lagging_shoulder_.x +
                              camera.precise_world_up() * lagging_shoulder_.y;

    // Seen from the target, the view center must be in the open, and so must the camera on its shortest boom.
    const auto is_clear = [&](std::size_t ray, double share) {
        const glm::dvec3 center = target + offset * share;
        if (ray == 0) return is_clear_between(target, center, glm::length(offset) / 4, rules);
        Camera trial = camera;
        trial.move(center - trial.precise_view_center());
        set_distance_from_view_center(trial, shortest_boom);
        return is_clear_between(target, probe_point(trial, ray - 1), std::abs(trial.lens().near_plane()) / 10,
                                rules);
    };
    const std::size_t rays = rules.obstacles ? 1 + probe_points(camera) : 0;
    const double share =
        offset == glm::dvec3(0.0) ? 1 : ease_out_to_clear(share_, {0, 1}, dt, rays, is_clear);
    if (share == 1 || share < share_ || share > share_ + 1e-6) share_ = share;

    const glm::dvec3 move =
        limits.allowed_view_center(camera, target + offset * share_) - camera.precise_view_center();
    if (glm::length(move) <= position_tolerance(camera)) return;
    camera.move(move);
    limits.settle(camera);
}

CAMKIT_DETAIL_END
