#include "between.hpp"

#include <camera/rotation/axis_angle.hpp>

#include "../camera/planes.hpp"

CAMKIT_DETAIL_BEGIN

bool have_same_setup(const Camera& a, const Camera& b) {
    return have_same_settings(Access::state(a.lens()), Access::state(b.lens())) &&
           is_same_scene(a.scene(), b.scene()) && a.precise_world_up() == b.precise_world_up();
}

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

double visible_height(const Camera& camera) {
    return camera.lens().view_size(camera.focus_distance()).y;
}

glm::dvec3 eye_travel(const Camera& from, const Camera& to) {
    return to.precise_position() - from.precise_position();
}

glm::dvec3 view_center_travel(const Camera& from, const Camera& to) {
    return eye_travel(from, to) + (view_vector(to) - view_vector(from));
}

double shared_subject(const Camera& from, const Camera& to) {
    const double apart = glm::length(view_center_travel(from, to));
    const double reach = std::min<double>(glm::length(eye_travel(from, to)),
                                          std::max<double>(from.focus_distance(), to.focus_distance()));
    return apart < reach ? 1 - glm::smoothstep(0.5, 1.0, apart / reach) : 0;
}

double widening(const Camera& from, const Camera& to) {
    if (is_orthographic(from) != is_orthographic(to)) return 0;
    return std::log(to.lens().view_size(1).y / from.lens().view_size(1).y);
}

CAMKIT_DETAIL_END
