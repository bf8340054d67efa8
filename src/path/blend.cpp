#include "blend.hpp"

CAMKIT_DETAIL_BEGIN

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
    const auto mix = [t](auto a, auto b) { return a + (b - a) * t; };  // exactly `a` when the two are equal
    Camera blended = from;
    blended.set_focus_distance(clamp_length(mix(from.focus_distance(), to.focus_distance())));
    if (have_same_settings(Access::state(from.lens()), Access::state(to.lens()))) return blended;

    LensState lens = Access::state(from.lens());
    const LensState& goal = Access::state(to.lens());
    lens.shift = mix(lens.shift, goal.shift);
    lens.pixel_aspect = mix(lens.pixel_aspect, goal.pixel_aspect);
    lens.fov = mix(lens.fov, lens.fov_is_horizontal ? to.lens().horizontal_fov() : to.lens().vertical_fov());

    // The projection switches at the end. By then things at the view center must have their new size.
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
    // A perspective lens and an orthographic one can be compared only by what they see at the view center.
    const auto size = [&](const Camera& camera) {
        return is_orthographic(from) == is_orthographic(to) ? camera.lens().view_size(1).y
                                                            : visible_height(camera);
    };
    widen(blend, size(from) * std::pow(size(to) / size(from), t) / size(blend));
}

CAMKIT_DETAIL_END
