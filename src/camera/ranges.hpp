// The valid ranges of a camera and a lens. Setters, controllers and file readers all check against these.
#pragma once

#include <camera/detail/access.hpp>

#include "../rotation/numeric.hpp"

CAMKIT_DETAIL_BEGIN

// These limits make every entry of a view-projection matrix fit in a float.
constexpr double min_length = 1e-9;
constexpr double max_length = 1e18;
constexpr double max_far_plane = 1e39;
constexpr Angle min_fov = Angle::degrees(1e-6);
constexpr Angle max_fov = Angle::radians(half_turn * (1 - 0x1p-53));  // The largest double below 180 degrees.

inline double clamp_length(double length) {
    return std::clamp(length, min_length, max_length);
}

constexpr const char* fov_rule = "between 0 and 180 degrees (at least 1e-6)";
inline bool is_fov(Angle fov) {
    return is_finite(fov) && fov >= min_fov && fov <= max_fov;
}

constexpr const char* length_rule = "from 1e-9 to 1e18";
inline bool is_length(double length) {
    return is_between(length, min_length, max_length);
}

inline bool is_box(const Box& box) {
    return is_finite(glm::dvec3(box.low)) && is_finite(glm::dvec3(box.high)) &&
           glm::all(glm::lessThanEqual(box.low, box.high));
}

inline double diagonal_of(const Box& box) {
    return glm::distance(glm::dvec3(box.low), glm::dvec3(box.high));
}

constexpr const char* scene_rule = "a box within 1e18, from low to high, with a diagonal from 1e-9 to 1e18";
inline bool is_scene(const Box& box) {
    return is_box(box) && is_within(glm::dvec3(box.low), max_length) &&
           is_within(glm::dvec3(box.high), max_length) && is_length(diagonal_of(box));
}

constexpr const char* viewport_rule = "from 0.001 to 1e7";
inline bool is_viewport_side(double side) {
    return is_between(side, 1e-3, 1e7);
}

constexpr const char* near_plane_rule = "above 0 (from 1e-9 to 1e18; an orthographic one from -1e18)";
inline double lowest_near_plane(Projection projection) {
    return projection == Projection::orthographic ? -max_length : min_length;
}
inline bool is_near_plane(double near_plane, Projection projection) {
    return is_between(near_plane, lowest_near_plane(projection), max_length);
}

constexpr const char* far_plane_rule = "beyond the near plane (by at least 1e-9, up to 1e39)";
inline double lowest_far_plane(double near_plane) {
    return near_plane + std::max<double>(min_length, std::abs(near_plane) * 1e-15);
}
inline bool is_far_plane(double far_plane, double near_plane) {
    return is_between(far_plane, lowest_far_plane(near_plane), max_far_plane);
}

constexpr double min_pixel_aspect = 1e-3;
constexpr double max_pixel_aspect = 1e3;
constexpr const char* pixel_aspect_rule = "from 0.001 to 1000";
inline bool is_pixel_aspect(double aspect) {
    return is_between(aspect, min_pixel_aspect, max_pixel_aspect);
}

constexpr const char* shift_rule = "within 1000 viewport heights of the middle";
inline bool is_shift(const glm::dvec2& shift) {
    return is_within(shift.x, 1e3) && is_within(shift.y, 1e3);
}

CAMKIT_DETAIL_END
