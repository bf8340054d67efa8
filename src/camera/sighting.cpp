#include <camera/detail/sighting.hpp>

#include "ranges.hpp"

CAMKIT_DETAIL_BEGIN

void Sighting::see(const Camera& camera) {
    cuts_ = Access::cuts(camera);
    position_ = camera.precise_position();
    forward_ = camera.precise_forward();
    right_ = camera.precise_right();
    focus_distance_ = camera.focus_distance();
}

bool Sighting::has_pose_of(const Camera& camera) const {
    constexpr double float_rounding = 1e-6;
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        const double moved = difference_beyond_float(position_[axis], camera.precise_position()[axis]);
        if (std::abs(moved) > float_rounding * focus_distance_) return false;
    }
    return glm::distance(forward_, camera.precise_forward()) +
               glm::distance(right_, camera.precise_right()) <=
           float_rounding;
}

bool Sighting::was_placed_since(const Camera& camera) const {
    const Cuts& now = Access::cuts(camera);
    return now.of_view != cuts_.of_view || now.of_aim != cuts_.of_aim ||
           (focus_distance_ > 0 && camera.focus_distance() != focus_distance_);
}

Sighting::Change Sighting::change_to(const Camera& camera) const {
    const Cuts& now = Access::cuts(camera);
    if ((now.of_view == cuts_.of_view && now.of_aim == cuts_.of_aim) || has_pose_of(camera)) {
        return Change::none;
    }
    return now.of_view != cuts_.of_view ? Change::view : Change::aim;
}

CAMKIT_DETAIL_END
