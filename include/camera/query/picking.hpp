/// @file
/// From the screen into the world and back.
///
/// Screen positions are measured from the top left, in the units given to Lens::set_viewport. The centre of
/// the top left pixel is (0.5, 0.5). Neither function depends on the clip space or on reversed Z.
#pragma once

#include <camera/camera.hpp>
#include <camera/detail/finite.hpp>

#include <optional>

CAMKIT_NAMESPACE_BEGIN

/// A half-line in world space.
struct Ray {
    glm::dvec3 origin;     ///< Where it starts.
    glm::dvec3 direction;  ///< Unit length.
};

/// The ray that a screen position sees; the position may lie outside the viewport.
///
/// A perspective ray starts at the eye. An orthographic one starts in the eye's plane, or on the near plane
/// if that is behind the eye. A coordinate that is not finite, or is beyond 1e18, counts as the middle.
inline Ray ray_through(const Camera& camera, double x, double y) {
    // Inline, so that a loop over pixels works out what depends on the camera only once.
    const Lens& lens = camera.lens();
    const glm::dvec2 middle = lens.viewport() / 2.0;
    const double pixel = lens.view_size(1).y / lens.viewport().y;
    const double rightward = detail::is_within(x, 1e18) ? (x - middle.x) * pixel : 0;
    const double upward = detail::is_within(y, 1e18) ? (middle.y - y) * pixel : 0;
    const glm::dvec3 offset = camera.precise_right() * rightward + camera.precise_up() * upward;
    const glm::dvec3 forward = camera.precise_forward();

    if (lens.projection() == Projection::orthographic) {
        const double start = lens.near_plane() < 0 ? lens.near_plane() : 0;
        return {camera.precise_position() + offset + forward * start, forward};
    }
    const double scale = 1 / std::sqrt(rightward * rightward + (upward * upward + 1));
    return {camera.precise_position(), (forward + offset) * scale};
}

/// Where a point appears: its screen x and y, and its depth, which is the distance along the view in world
/// units. The position may lie outside the viewport.
/// There is no answer for a point behind where ray_through() starts, or for one that is not finite.
std::optional<glm::dvec3> project(const Camera& camera, const glm::dvec3& world);

CAMKIT_NAMESPACE_END
