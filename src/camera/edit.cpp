#include "edit.hpp"

#include "horizon.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

constexpr double round_trip_error = 1e-6;  // This is the relative error of a trip through floats and back.

}  // namespace

Cut Edit::called_cut() const {
    const Cuts& before = Access::cuts(left_);
    const Cuts& after = Access::cuts(now_);
    return after.of_view != before.of_view ? Cut::view : after.of_aim != before.of_aim ? Cut::aim : Cut::none;
}

Cut Edit::cut() const {
    return called_cut() != Cut::none && has_moved() ? called_cut() : Cut::none;
}

// A view that is set again from the camera's own float getters is off by the rounding of its coordinates.
// That error is tolerated up to about a pixel, since anything more is a visible jump.
double Edit::tolerance() const {
    const double of_coordinates = called_cut() != Cut::none ? glm::length(left_.precise_position()) : 0;
    return std::min<double>(round_trip_error * (left_.focus_distance() + 2 * of_coordinates),
                            left_.focus_distance() / 1000);
}

bool Edit::has_moved() const {
    const double length = tolerance();
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        const double moved =
            difference_beyond_float(left_.precise_position()[axis], now_.precise_position()[axis]);
        if (std::abs(moved) > length) return true;
    }
    const double turned = glm::distance(left_.precise_forward(), now_.precise_forward()) +
                          glm::distance(left_.precise_right(), now_.precise_right());
    return turned * left_.focus_distance() > length;
}

bool Edit::has_new_pose() const {
    return now_.precise_position() != left_.precise_position() ||
           now_.precise_forward() != left_.precise_forward() ||
           now_.precise_right() != left_.precise_right() ||
           now_.precise_world_up() != left_.precise_world_up();
}

bool Edit::has_placed_view_center() const {
    return called_cut() != Cut::none || now_.focus_distance() != left_.focus_distance();
}

bool Edit::has_new_focus_distance() const {
    const double rounding = called_cut() != Cut::none ? tolerance() : 0;
    return std::abs(now_.focus_distance() - left_.focus_distance()) > rounding;
}

bool Edit::has_only_looked_at() const {
    return called_cut() == Cut::aim && now_.precise_position() == left_.precise_position() &&
           Access::cuts(now_).of_distance == Access::cuts(left_).of_distance &&
           std::abs(now_.focus_distance() - left_.focus_distance()) > position_tolerance(left_);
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
