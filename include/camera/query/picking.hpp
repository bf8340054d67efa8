/// @file
/// Converts between screen positions and the world.
///
/// Screen positions are measured from the top left, in the units given to Lens::set_viewport(). The center of
/// the top left pixel is (0.5, 0.5). A position may lie outside the viewport. A coordinate that is not finite
/// or exceeds 1e18 counts as the middle of the viewport. A depth is a distance along the view direction, in
/// world units. No function here depends on the clip space, and only view_depth() depends on reversed Z.
#pragma once

#include <camera/detail/access.hpp>
#include <camera/detail/finite.hpp>

#include <algorithm>
#include <array>
#include <optional>

CAMKIT_NAMESPACE_BEGIN

namespace detail {

// The point of the view window at a screen position.
inline glm::dvec2 window_point(const Lens& lens, double x, double y) {
    const ViewWindow& window = Access::window(lens);
    const glm::dvec2 middle = lens.viewport() / 2.0;
    const glm::dvec2 pixel = window.size() / lens.viewport();
    const double rightward = is_within(x, 1e18) ? (x - middle.x) * pixel.x : 0;
    const double upward = is_within(y, 1e18) ? (middle.y - y) * pixel.y : 0;
    return window.middle() + glm::dvec2(rightward, upward);
}

// Converts an offset along the camera's right and up to world space.
inline glm::dvec3 sideways(const Camera& camera, const glm::dvec2& offset) {
    return camera.precise_right() * offset.x + camera.precise_up() * offset.y;
}

// The depth at which rays start.
inline double ray_start(const Lens& lens) {
    return std::min<double>(lens.near_plane(), 0);
}

}  // namespace detail

/// A half-line in world space.
struct Ray {
    glm::dvec3 origin;     ///< The start of the ray.
    glm::dvec3 direction;  ///< The direction, at unit length.
};

/// Returns the ray through a screen position.
///
/// A perspective ray starts at the eye. An orthographic ray starts in the eye's plane, or on the near plane
/// if that plane is behind the eye.
inline Ray ray_through(const Camera& camera, double x, double y) {
    // This is inline so that a loop over pixels can compute the camera's part only once.
    const glm::dvec2 point = detail::window_point(camera.lens(), x, y);
    const glm::dvec3 offset = detail::sideways(camera, point);
    const glm::dvec3 forward = camera.precise_forward();
    if (camera.lens().projection() == Projection::orthographic) {
        return {camera.precise_position() + offset + forward * detail::ray_start(camera.lens()), forward};
    }
    const double scale = 1 / std::sqrt(point.x * point.x + (point.y * point.y + 1));
    return {camera.precise_position(), (forward + offset) * scale};
}

/// Returns a ray for depth of field. It goes from a point on the aperture to where ray_through() meets the
/// plane of the view center, so that plane is in focus. `on_aperture` is the offset right and up from the
/// aperture's middle, in world units. An offset that is not finite or exceeds 1e18 counts as zero.
Ray thin_lens_ray(const Camera& camera, double x, double y, const glm::dvec2& on_aperture);

/// Returns the screen x and y of a point, and its depth. The result is empty if the point is not finite, or
/// is behind the start of ray_through().
std::optional<glm::dvec3> project(const Camera& camera, const glm::dvec3& world);

/// Returns the point at a screen position and depth. It is the inverse of project(). A depth of NaN counts as
/// 0, and other depths are clamped to +-1e18.
glm::dvec3 unproject(const Camera& camera, double x, double y, double depth);

/// Converts a depth buffer value, which is clamped to 0..1, to a depth in world units. NaN counts as the far
/// plane. The far plane of an infinite lens gives infinity.
double view_depth(const Lens& lens, double stored);

/// Returns the corners of the visible volume between two depths, which are treated as in unproject(). In the
/// index, bit 0 means right, bit 1 means top, and bit 2 means far.
std::array<glm::dvec3, 8> frustum_corners(const Camera& camera, double near_depth, double far_depth);

CAMKIT_NAMESPACE_END
