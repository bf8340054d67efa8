#include <camera/path/interpolate.hpp>

#include <camera/rotation/axis_angle.hpp>

#include "../access.hpp"
#include "blend.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

bool is_level(const Camera& camera) {
    const glm::dvec3 sky = camera.precise_world_up();
    return std::abs(glm::dot(camera.precise_right(), sky)) < 1e-5 &&
           glm::dot(camera.precise_up(), sky) > -1e-5;
}

bool share_horizon(const Camera& from, const Camera& to) {
    return glm::distance(from.precise_world_up(), to.precise_world_up()) < 1e-6 && is_level(from) &&
           is_level(to);
}

glm::dvec2 level_turn_between(const Camera& from, const Camera& to) {
    // From the two rights, which unlike the forwards still tell the heading at the poles.
    const glm::dvec3 a = from.precise_right();
    const glm::dvec3 b = to.precise_right();
    return {(to.pitch_angle() - from.pitch_angle()).in_radians(),
            std::atan2(glm::dot(glm::cross(a, b), from.precise_world_up()), glm::dot(a, b))};
}

void turn_level(Camera& camera, const glm::dvec2& turn) {
    Access::pitch_then_yaw(camera, Angle::radians(turn.x), Angle::radians(turn.y));
}

glm::dvec3 free_turn_between(const Camera& from, const Camera& to) {
    const AxisAngle turn =
        to_axis_angle(to.precise_orientation() * glm::conjugate(from.precise_orientation()));
    return turn.axis * turn.angle.in_radians();
}

void turn_free(Camera& camera, const glm::dvec3& turn) {
    camera.rotate(turn, Angle::radians(glm::length(turn)));
}

Camera blend_optics(const Camera& from, const Camera& to, double t) {
    const auto mix = [t](auto a, auto b) { return a + (b - a) * t; };  // exactly `a` when the two are equal
    Camera blended = from;
    Access::set_focus_distance(blended, mix(from.focus_distance(), to.focus_distance()));
    if (from.lens() == to.lens()) return blended;

    LensValues lens = Access::values(from.lens());
    const LensValues goal = Access::values(to.lens());
    lens.fov = mix(lens.fov, lens.fov_is_horizontal ? to.lens().horizontal_fov() : to.lens().vertical_fov());
    // A perspective goal's height is what it sees at its view center, so that the switch does not jump in
    // size.
    if (lens.projection == Projection::orthographic || goal.projection == Projection::orthographic) {
        lens.height = mix(lens.height, to.lens().view_size(to.focus_distance()).y);
    }
    if (goal.near_plane > 0 || lens.projection == Projection::orthographic) {
        lens.near_plane = mix(lens.near_plane, goal.near_plane);
    }
    lens.far_plane = mix(lens.far_plane, goal.far_plane);
    Access::assign(blended.lens(), lens);
    return blended;
}

}  // namespace detail

Camera interpolate(const Camera& from, const Camera& to, double t) {
    if (detail::is_nan(t) || t <= 0) return from;
    if (t >= 1) return to;

    Camera blended = detail::blend_optics(from, to, t);
    blended.move((to.precise_position() - from.precise_position()) * t);
    if (detail::share_horizon(from, to)) {
        detail::turn_level(blended, detail::level_turn_between(from, to) * t);
    } else {
        detail::turn_free(blended, detail::free_turn_between(from, to) * t);
    }
    return blended;
}

CAMKIT_NAMESPACE_END
