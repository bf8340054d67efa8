/// @file
/// From the screen into the world and back.
///
/// Screen positions are measured from the top left, in the units given to Lens::set_viewport. The centre of
/// the top left pixel is (0.5, 0.5). A position may lie outside the viewport; a coordinate that is not
/// finite, or is beyond 1e18, counts as the middle. A depth is a distance along the view, in world units.
/// Only view_depth() depends on reversed Z, and nothing here on the clip space.
#pragma once

#include <camera/detail/access.hpp>
#include <camera/detail/finite.hpp>

#include <algorithm>
#include <array>
#include <optional>

CAMKIT_NAMESPACE_BEGIN

/// A half-line in world space.
struct Ray {
    glm::dvec3 origin;     ///< Where it starts.
    glm::dvec3 direction;  ///< Unit length.
};

/// The ray that a screen position sees.
///
/// A perspective ray starts at the eye. An orthographic one starts in the eye's plane, or on the near plane
/// if that is behind the eye.
inline Ray ray_through(const Camera& camera, double x, double y);

/// A ray for depth of field: from a point on the aperture to where ray_through() meets the view center's
/// plane, which is so in focus. `on_aperture` is right and up from the aperture's middle, in world units. One
/// that is not finite, or is beyond 1e18, counts as the middle.
Ray thin_lens_ray(const Camera& camera, double x, double y, const glm::dvec2& on_aperture);

/// Where a point appears: its screen x and y, and its depth.
/// There is no answer for a point behind where ray_through() starts, or for one that is not finite.
std::optional<glm::dvec3> project(const Camera& camera, const glm::dvec3& world);

/// The point that appears at a screen position and depth: the inverse of project().
/// A depth of NaN counts as 0, and one beyond +-1e18 as that.
glm::dvec3 unproject(const Camera& camera, double x, double y, double depth);

/// The depth of what a depth buffer stores as `stored`, which is clamped to 0..1. NaN counts as the far
/// plane, and the far plane of an infinite lens gives infinity.
double view_depth(const Lens& lens, double stored);

/// The corners of what the camera sees between two depths, which count as in unproject().
/// Bit 0 of the index is right, bit 1 top, and bit 2 far.
std::array<glm::dvec3, 8> frustum_corners(const Camera& camera, double near_depth, double far_depth);

namespace detail {

// The point of the view window at a screen position.
inline glm::dvec2 window_point(const Lens& lens, double x, double y) {
    const ViewWindow& window = window_of(lens);
    const glm::dvec2 middle = lens.viewport() / 2.0;
    const glm::dvec2 pixel = window.size() / lens.viewport();
    const double rightward = is_within(x, 1e18) ? (x - middle.x) * pixel.x : 0;
    const double upward = is_within(y, 1e18) ? (middle.y - y) * pixel.y : 0;
    return window.middle() + glm::dvec2(rightward, upward);
}

// An offset to the camera's right and up, along the world's axes.
inline glm::dvec3 sideways(const Camera& camera, const glm::dvec2& offset) {
    return camera.precise_right() * offset.x + camera.precise_up() * offset.y;
}

// The depth at which rays start.
inline double ray_start(const Lens& lens) {
    return std::min<double>(lens.near_plane(), 0);
}

}  // namespace detail

inline Ray ray_through(const Camera& camera, double x, double y) {
    // Inline, so that a loop over pixels works out what depends on the camera only once.
    const glm::dvec2 point = detail::window_point(camera.lens(), x, y);
    const glm::dvec3 offset = detail::sideways(camera, point);
    const glm::dvec3 forward = camera.precise_forward();
    if (camera.lens().projection() == Projection::orthographic) {
        return {camera.precise_position() + offset + forward * detail::ray_start(camera.lens()), forward};
    }
    const double scale = 1 / std::sqrt(point.x * point.x + (point.y * point.y + 1));
    return {camera.precise_position(), (forward + offset) * scale};
}

CAMKIT_NAMESPACE_END
