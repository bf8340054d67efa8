#include "blend.hpp"

#include <camera/rotation/axis_angle.hpp>

#include "../camera/horizon.hpp"
#include "../camera/ranges.hpp"
#include "access.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

bool share_horizon(const Camera& from, const Camera& to) {
    return glm::distance(from.precise_world_up(), to.precise_world_up()) < 1e-6 && is_level(from) &&
           is_level(to);
}

glm::dvec2 pitch_and_yaw_between(const Camera& from, const Camera& to) {
    // From the two rights, which unlike the forwards still tell the heading at the poles.
    const glm::dvec3 a = from.precise_right();
    const glm::dvec3 b = to.precise_right();
    return {(to.pitch_angle() - from.pitch_angle()).in_radians(),
            std::atan2(glm::dot(glm::cross(a, b), from.precise_world_up()), glm::dot(a, b))};
}

glm::dvec3 shortest_rotation(const Camera& from, const Camera& to) {
    const AxisAngle turn =
        to_axis_angle(to.precise_orientation() * glm::conjugate(from.precise_orientation()));
    return turn.axis * turn.angle.in_radians();
}

Camera blend_optics(const Camera& from, const Camera& to, double t) {
    const auto mix = [t](auto a, auto b) { return a + (b - a) * t; };  // exactly `a` when the two are equal
    Camera blended = from;
    blended.set_focus_distance(clamp_length(mix(from.focus_distance(), to.focus_distance())));
    if (from.lens() == to.lens()) return blended;

    LensState lens = Access::state(from.lens());
    const LensState& goal = Access::state(to.lens());
    lens.shift = mix(lens.shift, goal.shift);
    lens.pixel_aspect = mix(lens.pixel_aspect, goal.pixel_aspect);
    lens.fov = mix(lens.fov, lens.fov_is_horizontal ? to.lens().horizontal_fov() : to.lens().vertical_fov());

    // The projection switches at the end. By then things at the view center must have their new size.
    const double height = mix(seen_height(from), seen_height(to));
    if (lens.projection == Projection::orthographic) {
        lens.height = height;
    } else if (goal.projection == Projection::orthographic) {
        const double span =
            lens.fov_is_horizontal ? height * from.lens().aspect() * lens.pixel_aspect : height;
        lens.fov = Angle::radians(2 * std::atan(span / (2 * blended.focus_distance())));
    }

    if (goal.near_plane > 0 || lens.projection == Projection::orthographic) {
        lens.near_plane = mix(lens.near_plane, goal.near_plane);
    }
    lens.far_plane = mix(lens.far_plane, goal.far_plane);
    blended.lens() = Access::lens(lens);
    return blended;
}

}  // namespace detail
CAMKIT_NAMESPACE_END
