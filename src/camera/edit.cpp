#include "edit.hpp"

#include "ranges.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

constexpr double round_trip_error = 1e-6;  // relative, through floats and back

}  // namespace

Cut Edit::cut() const {
    const Cuts& before = Access::cuts(left_);
    const Cuts& after = Access::cuts(now_);
    const Cut called = after.of_view != before.of_view ? Cut::view
                       : after.of_aim != before.of_aim ? Cut::aim
                                                       : Cut::none;
    return called != Cut::none && has_moved() ? called : Cut::none;
}

bool Edit::has_moved() const {
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        const double moved =
            difference_beyond_float(left_.precise_position()[axis], now_.precise_position()[axis]);
        if (std::abs(moved) > round_trip_error * left_.focus_distance()) return true;
    }
    return glm::distance(left_.precise_forward(), now_.precise_forward()) +
               glm::distance(left_.precise_right(), now_.precise_right()) >
           round_trip_error;
}

bool Edit::has_new_pose() const {
    return now_.precise_position() != left_.precise_position() ||
           now_.precise_forward() != left_.precise_forward() ||
           now_.precise_right() != left_.precise_right() ||
           now_.precise_world_up() != left_.precise_world_up();
}

bool Edit::has_placed_view_center() const {
    const Cuts& before = Access::cuts(left_);
    const Cuts& after = Access::cuts(now_);
    return after.of_view != before.of_view || after.of_aim != before.of_aim ||
           now_.focus_distance() != left_.focus_distance();
}

bool Edit::has_new_focus_distance() const {
    // A camera that is made anew from its own float position and view center has a slightly other distance.
    const bool was_replaced = Access::cuts(now_).of_view != Access::cuts(left_).of_view;
    const double rounding =
        was_replaced ? round_trip_error * (left_.focus_distance() + glm::length(left_.precise_position()))
                     : 0;
    return std::abs(now_.focus_distance() - left_.focus_distance()) > rounding;
}

bool Edit::has_zoomed() const {
    const LensState& before = Access::state(left_.lens());
    const LensState& after = Access::state(now_.lens());
    return has_new_focus_distance() || after.projection != before.projection || after.fov != before.fov ||
           after.fov_is_horizontal != before.fov_is_horizontal || after.height != before.height;
}

bool Edit::has_new_planes() const {
    const LensState& before = Access::state(left_.lens());
    const LensState& after = Access::state(now_.lens());
    if (after.has_automatic_planes || before.has_automatic_planes) {
        return after.has_automatic_planes != before.has_automatic_planes;
    }
    return after.near_plane != before.near_plane || after.far_plane != before.far_plane;
}

bool Edit::has_new_shift() const {
    return Access::state(now_.lens()).shift != Access::state(left_.lens()).shift;
}

CAMKIT_DETAIL_END
