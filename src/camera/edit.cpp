#include "edit.hpp"

#include "geometry.hpp"

CAMKIT_DETAIL_BEGIN

Cut Edit::called_cut() const {
    const Cuts& before = Access::cuts(before_);
    const Cuts& after = Access::cuts(after_);
    return after.of_view != before.of_view ? Cut::view : after.of_aim != before.of_aim ? Cut::aim : Cut::none;
}

Cut Edit::cut() const {
    return called_cut() != Cut::none && has_moved() ? called_cut() : Cut::none;
}

// A view that is set again from the camera's own float getters is off by the rounding of its coordinates.
// That error is tolerated up to about a pixel, since anything more is a visible jump.
double Edit::tolerance() const {
    constexpr double round_trip_error = 1e-6;  // The relative error of a conversion to float and back.
    const double of_coordinates = called_cut() != Cut::none ? glm::length(before_.precise_position()) : 0;
    return std::min<double>(round_trip_error * (before_.focus_distance() + 2 * of_coordinates),
                            before_.focus_distance() / 1000);
}

bool Edit::has_moved() const {
    const double length = tolerance();
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        const double moved =
            difference_beyond_float(before_.precise_position()[axis], after_.precise_position()[axis]);
        if (std::abs(moved) > length) return true;
    }
    const double turned = glm::distance(before_.precise_forward(), after_.precise_forward()) +
                          glm::distance(before_.precise_right(), after_.precise_right());
    return turned * before_.focus_distance() > length;
}

bool Edit::has_new_pose() const {
    return after_.precise_position() != before_.precise_position() ||
           after_.precise_forward() != before_.precise_forward() ||
           after_.precise_right() != before_.precise_right() ||
           after_.precise_world_up() != before_.precise_world_up();
}

bool Edit::has_placed_view_center() const {
    return called_cut() != Cut::none || after_.focus_distance() != before_.focus_distance();
}

bool Edit::has_new_focus_distance() const {
    const double rounding = called_cut() != Cut::none ? tolerance() : 0;
    return std::abs(after_.focus_distance() - before_.focus_distance()) > rounding;
}

bool Edit::has_only_looked_at() const {
    return called_cut() == Cut::aim && after_.precise_position() == before_.precise_position() &&
           Access::cuts(after_).of_distance == Access::cuts(before_).of_distance &&
           std::abs(after_.focus_distance() - before_.focus_distance()) > position_tolerance(before_);
}

CAMKIT_DETAIL_END
