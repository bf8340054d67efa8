// Which values a camera, a lens and a frame may have. Setters, controllers and readers all ask here.
#pragma once

#include <camera/detail/access.hpp>

#include "../rotation/numeric.hpp"

CAMKIT_DETAIL_BEGIN

// Chosen so that every entry of a view-projection matrix fits in a float.
constexpr double min_length = 1e-9;
constexpr double max_length = 1e18;
constexpr double max_far_plane = 1e39;
constexpr Angle min_fov = Angle::degrees(1e-6);
constexpr Angle max_fov = Angle::radians(half_turn * (1 - 0x1p-53));  // the last double under 180 degrees

// A setting or a time within a positive range, or its default if it is not finite.
inline double clamped_or_default(double value, double low, double high, double fallback) {
    if (is_in_positive_range(value, low, high)) return value;
    return is_finite(value) ? std::clamp(value, low, high) : fallback;
}

// An input field within +-limit, or 0 if it is not finite.
inline double clamped_or_zero(double value, double limit) {
    if (is_within(value, limit)) return value;
    return is_finite(value) ? std::copysign(limit, value) : 0;
}

// One test for all of them, since most of a frame's input is zero.
template <typename... Doubles>
bool is_any_nonzero(Doubles... values) {
    return (bits_of(values) | ...) << 1U != 0;  // without the sign
}

// In a longer gap between frames, an app may have been waiting for events.
constexpr double longest_ordinary_frame = 0.1;  // seconds

// A scroll that comes sooner after another is the same gesture.
constexpr double pause_between_scrolls = 0.15;  // seconds

// What a `dt` counts as, in seconds.
inline double clamped_dt(double dt) {
    return clamped_or_default(dt, 0, 0.25, 0);
}

inline bool is_orthographic(const Camera& camera) {
    return camera.lens().projection() == Projection::orthographic;
}

inline double clamp_length(double length) {
    return std::clamp(length, min_length, max_length);
}

constexpr const char* fov_rule = "between 0 and 180 degrees (at least 1e-6)";
inline bool is_fov(Angle fov) {
    return is_finite(fov) && fov >= min_fov && fov <= max_fov;
}

// Zooming in by 2 halves this, and not the angle.
inline double tan_half_fov(Angle fov) {
    return std::tan(fov.in_radians() / 2);
}

constexpr const char* length_rule = "from 1e-9 to 1e18";
inline bool is_length(double length) {
    return is_in_positive_range(length, min_length, max_length);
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

inline bool is_same_scene(const std::optional<Box>& a, const std::optional<Box>& b) {
    return a && b ? a->low == b->low && a->high == b->high : !a && !b;
}

// Whether that changed the clip planes. A box that is no scene is passed over.
inline bool give_scene(Camera& camera, const Box& scene) {
    if (is_same_scene(Access::scene(camera), scene) || !is_scene(scene)) return false;
    const Lens before = camera.lens();
    camera.set_scene(scene);
    return camera.lens() != before;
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

// For planes that were computed: each becomes the nearest one that the lens may have.
inline bool set_planes_within_range(Lens& lens, double near_plane, double far_plane) {
    near_plane = std::clamp(near_plane, lowest_near_plane(lens.projection()), max_length);
    return lens.set_clip_planes(near_plane,
                                std::clamp(far_plane, lowest_far_plane(near_plane), max_far_plane));
}

// An orthographic near plane may lie behind the eye, and a perspective one may not.
inline double near_plane_for(Projection projection, const LensState& lens) {
    return projection == Projection::orthographic || lens.near_plane > 0 ? lens.near_plane
                                                                         : lens.far_plane * 1e-4;
}

// Gives the camera the planes of `other`, set or automatic.
inline void take_planes(Camera& camera, const Lens& other) {
    const LensState& given = Access::state(other);
    LensState state = Access::state(camera.lens());
    state.has_automatic_planes = given.has_automatic_planes;
    state.near_plane = near_plane_for(camera.lens().projection(), given);
    state.far_plane = given.far_plane;
    Access::set_lens_state(camera, state);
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
