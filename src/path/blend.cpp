#include "blend.hpp"

#include <camera/path/interpolate.hpp>
#include <camera/rotation/axis_angle.hpp>

#include "../camera/planes.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

bool have_same_setup(const Camera& a, const Camera& b) {
    return have_same_settings(Access::state(a.lens()), Access::state(b.lens())) &&
           is_same_scene(a.scene(), b.scene()) && a.precise_world_up() == b.precise_world_up();
}

bool share_horizon(const Camera& from, const Camera& to) {
    return glm::distance(from.precise_world_up(), to.precise_world_up()) < 1e-6 && is_level(from) &&
           is_level(to);
}

glm::dvec2 pitch_and_yaw_between(const Camera& from, const Camera& to) {
    // The heading is taken from the right vectors, which still define it when the camera looks straight up.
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

void apply_pitch_and_yaw(Camera& camera, const glm::dvec2& change) {
    camera.pitch(Angle::radians(change.x));
    camera.yaw(Angle::radians(change.y));
}

void apply_rotation(Camera& camera, const glm::dvec3& rotation) {
    camera.rotate(rotation, Angle::radians(glm::length(rotation)));
}

void turn_part_way(Camera& camera, const Camera& from, const Camera& to, double t) {
    if (share_horizon(from, to)) {
        apply_pitch_and_yaw(camera, pitch_and_yaw_between(from, to) * t);
    } else {
        apply_rotation(camera, shortest_rotation(from, to) * t);
    }
}

void widen(Camera& camera, double factor) {
    if (factor == 1) return;
    LensState lens = Access::state(camera.lens());
    if (is_orthographic(camera)) {
        lens.height *= factor;
    } else {
        lens.fov = Angle::radians(2 * std::atan(tan_half_fov(lens.fov) * factor));
    }
    Access::set_lens_state(camera, lens);
}

Camera blend_optics(const Camera& from, const Camera& to, double t) {
    // This form gives exactly `a` when both values are equal.
    const auto mix = [t](auto a, auto b) { return a + (b - a) * t; };
    Camera blended = from;
    blended.set_focus_distance(clamp_length(mix(from.focus_distance(), to.focus_distance())));
    if (have_same_settings(Access::state(from.lens()), Access::state(to.lens()))) return blended;

    LensState lens = Access::state(from.lens());
    const LensState& goal = Access::state(to.lens());
    lens.shift = mix(lens.shift, goal.shift);
    lens.pixel_aspect = mix(lens.pixel_aspect, goal.pixel_aspect);
    lens.fov = mix(lens.fov, lens.fov_is_horizontal ? to.lens().horizontal_fov() : to.lens().vertical_fov());

    // The projection switches at t = 1. By then, objects at the view center must have their final size.
    const double height = mix(visible_height(from), visible_height(to));
    if (lens.projection == Projection::orthographic) {
        lens.height = height;
    } else if (goal.projection == Projection::orthographic) {
        const double span =
            lens.fov_is_horizontal ? height * from.lens().aspect() * lens.pixel_aspect : height;
        lens.fov = Angle::radians(2 * std::atan(span / (2 * blended.focus_distance())));
    }

    lens.has_automatic_planes = lens.has_automatic_planes && goal.has_automatic_planes;
    if (!lens.has_automatic_planes) {
        if (is_near_plane(goal.near_plane, lens.projection)) {
            lens.near_plane = mix(lens.near_plane, goal.near_plane);
        }
        lens.far_plane = mix(lens.far_plane, goal.far_plane);
    }
    Access::set_lens_state(blended, lens);
    return blended;
}

void zoom_by_ratio(Camera& blend, const Camera& from, const Camera& to, double t) {
    // Perspective and orthographic lenses can be compared only by the height that they see at the view
    // center.
    const auto size = [&](const Camera& camera) {
        return is_orthographic(from) == is_orthographic(to) ? camera.lens().view_size(1).y
                                                            : visible_height(camera);
    };
    widen(blend, size(from) * std::pow(size(to) / size(from), t) / size(blend));
}

}  // namespace detail

Camera interpolate(const Camera& from, const Camera& to, double t) {
    if (detail::is_nan(t) || t <= 0) return from;
    if (t >= 1) return to;

    Camera blended = detail::blend_optics(from, to, t);
    blended.move(detail::eye_travel(from, to) * t);
    detail::turn_part_way(blended, from, to, t);
    return blended;
}

CAMKIT_NAMESPACE_END
