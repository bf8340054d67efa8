// What the library's other parts may do to a Camera or Lens that users may not.
#pragma once

#include <camera/camera.hpp>

#include "numeric.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// A lens's settings as plain data.
struct LensValues {
    Projection projection;
    Angle fov;
    bool fov_is_horizontal;
    double height;
    double near_plane;
    double far_plane;  // finite, also for an infinite lens
};

struct Access {
    static LensValues values(const Lens& lens) {
        return {lens.projection_, lens.fov_, lens.fov_is_horizontal_, lens.height_, lens.near_, lens.far_};
    }

    // Forces the values into their ranges, for callers that have computed them.
    static void assign(Lens& lens, const LensValues& values);

    // view_size(1) as if the lens were a perspective one.
    static glm::dvec2 perspective_size(const Lens& lens) { return lens.perspective_size(); }
    static glm::dmat4 precise_matrix(const Lens& lens) { return lens.precise_matrix(); }

    // Lets `turn` change forward and right in place. Then mends any drift, or undoes what is beyond mending.
    template <typename Turn>
    static bool turn_axes(Camera& camera, Turn turn) {
        glm::dvec3* const axes = camera.axes_;
        const glm::dvec3 old_forward = axes[0];
        const glm::dvec3 old_right = axes[1];
        turn(axes);
        if (is_orthonormal(axes[0], axes[1]) || camera.set_axes(axes[0], axes[1])) return true;
        axes[0] = old_forward;
        axes[1] = old_right;
        return false;
    }

    // Camera::pitch and Camera::yaw with one check for both. The angles must be finite.
    static void pitch_then_yaw(Camera& camera, Angle pitch, Angle yaw) {
        turn_axes(camera, [&](glm::dvec3* axes) {
            if (pitch != Angle()) camera.backend_->rotate(axes, 1, axes[1], pitch);
            if (yaw != Angle()) camera.backend_->rotate(axes, 2, camera.world_up_, yaw);
        });
    }

    // Silent forms of the setters. Axes that are orthonormal already keep every bit.
    static bool set_axes(Camera& camera, const glm::dvec3& forward, const glm::dvec3& right) {
        return camera.set_axes(forward, right);
    }
    static bool set_position(Camera& camera, const glm::dvec3& position) {
        if (!is_within(position, max_length)) return false;
        camera.position_ = position;
        return true;
    }
    static void set_focus_distance(Camera& camera, double distance) {
        camera.focus_distance_ = clamp_length(distance);
    }
    static void set_world_up(Camera& camera, const glm::dvec3& unit_up) { camera.world_up_ = unit_up; }
};

}  // namespace detail
CAMKIT_NAMESPACE_END
