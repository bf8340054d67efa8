#include "follower.hpp"

#include "probe.hpp"

CAMKIT_DETAIL_BEGIN

void Follower::notice(const Edit& edit, const glm::dvec3& target) {
    if (!last_target_ || !edit.has_new_pose()) return;
    const glm::dquat turn =
        edit.now().precise_orientation() * glm::conjugate(edit.left().precise_orientation());
    const glm::dvec3 carried =
        edit.now().precise_position() + turn * (*last_target_ - edit.left().precise_position());
    if (glm::distance(carried, target) >= glm::distance(*last_target_, target) / 2) return;
    last_target_ = carried;
    lag_ = turn * lag_;
}

void Follower::continue_from(const Camera& camera) {
    if (last_target_) lag_ = camera.precise_view_center() - *last_target_ - shoulder_offset(camera);
}

// The shoulder's axes turn with the camera at once, so that aiming does not lag.
glm::dvec3 Follower::shoulder_offset(const Camera& camera) const {
    return ground_axes(camera).right * shoulder_.x + camera.precise_world_up() * shoulder_.y;
}

// From the target to where the view center would be with no obstacle.
glm::dvec3 Follower::wanted_offset(const Camera& camera, const glm::dvec3& target, double chosen, double dt,
                                   const Rules& rules) {
    // The exact solution for a target that has moved evenly through the frame, so uneven frames cause no
    // jerk.
    const Easing easing(last_target_ ? rules.follow_half_life : 0, dt);
    const double trailed = easing.half_life == 0 ? 0
                           : dt > 1e-9           ? easing.time_constant() * (1 - easing.decay) / dt
                                                 : 1;
    lag_ = lag_ * easing.decay - (target - last_target_.value_or(target)) * trailed;
    shoulder_ = rules.shoulder + (shoulder_ - rules.shoulder) * easing.decay;
    last_target_ = target;

    const double too_small_to_see = camera.focus_distance() * 1e-5 + position_tolerance(camera);
    if (glm::length(lag_) <= too_small_to_see) lag_ = glm::dvec3(0.0);
    if (glm::distance(shoulder_, rules.shoulder) <= too_small_to_see) shoulder_ = rules.shoulder;

    const glm::dvec3 aside = shoulder_offset(camera);
    if (lag_ == glm::dvec3(0.0)) return aside;
    // However fast the target is, it stays in the picture, and at most twice as far away.
    lag_ *= std::min<double>(chosen / glm::length(lag_), 1);
    lag_ *= Mount(camera, lag_ + aside).share_at(camera.focus_distance());  // more would fade unseen
    return lag_ + aside;
}

Mount Follower::follow(Camera& camera, const Range& boom, double dt, const Rules& rules,
                       const Limits& limits) {
    const glm::dvec3 target = rules.target.value_or(camera.precise_view_center());
    const glm::dvec3 offset = wanted_offset(camera, target, boom.high, dt, rules);

    // Seen from the target, the view center must be in the open, and so must the camera on its shortest boom.
    Camera closest = camera;
    set_distance_from_view_center(closest, clamp_length(boom.low));
    const Probes probes(closest);
    const auto is_clear = [&](std::size_t ray, double share) {
        const glm::dvec3 center = target + offset * share;
        if (ray == 0) return is_clear_between(target, center, glm::length(offset) / 4, rules);
        return is_clear_between(target, center - view_vector(closest) + probes.from_eye(ray - 1),
                                std::abs(closest.lens().near_plane()) / 10, rules);
    };
    const std::size_t rays = rules.obstacles ? 1 + probes.count() : 0;
    const double share =
        offset == glm::dvec3(0.0) ? 1 : ease_out_to_clear(share_, {0, 1}, dt, rays, is_clear);
    if (share == 1 || share < share_ || share > share_ + 1e-6) share_ = share;

    const Mount mount(camera, offset * share_);
    const glm::dvec3 move =
        limits.allowed_view_center(camera, target + mount.offset_at(camera.focus_distance())) -
        camera.precise_view_center();
    if (glm::length(move) > position_tolerance(camera)) {
        camera.move(move);
        limits.settle(camera);
    }
    return mount;
}

void Follower::place_at_rest(Camera& camera, Rules rules) {
    rules.obstacles = {};
    const Camera before = camera;
    Follower().follow(camera, {0, camera.focus_distance()}, 0, rules, Limits(rules, before));
}

CAMKIT_DETAIL_END
