// Measures a camera: its lens, its relation to the ground plane, and its view center.
#pragma once

#include "ranges.hpp"

CAMKIT_DETAIL_BEGIN

// Within this many radians of straight up or down, the view direction no longer defines the heading. The
// value is larger than the rounding error of a float orientation.
constexpr double pole_radius = 1e-6;

inline bool is_orthographic(const Camera& camera) {
    return camera.lens().projection() == Projection::orthographic;
}

// Magnifying by 2 halves this value. It does not halve the angle.
inline double tan_half_fov(Angle fov) {
    return std::tan(fov.in_radians() / 2);
}

// Whether the camera has no roll. The default tolerance allows for orientations from floats or from a file.
inline bool is_level(const Camera& camera, double tolerance = 1e-5) {
    return std::abs(glm::dot(camera.precise_right(), camera.precise_world_up())) < tolerance &&
           glm::dot(camera.precise_up(), camera.precise_world_up()) > -tolerance;
}

// The right vector of a level camera that looks along `forward`. There is no result at the poles.
inline std::optional<glm::dvec3> level_right(const glm::dvec3& forward, const glm::dvec3& world_up) {
    const glm::dvec3 side = glm::cross(forward, world_up);
    if (glm::dot(side, side) < pole_radius * pole_radius) return std::nullopt;
    return glm::normalize(perpendicular_part(side, world_up));
}

// The camera's right vector without roll.
inline glm::dvec3 level_right(const Camera& camera) {
    if (const auto side = level_right(camera.precise_forward(), camera.precise_world_up())) return *side;
    return glm::normalize(perpendicular_part(camera.precise_right(), camera.precise_world_up()));
}

// From the eye to the view center.
inline glm::dvec3 view_vector(const Camera& camera) {
    return camera.precise_forward() * camera.focus_distance();
}

inline double height_of(const glm::dvec3& point, const Camera& camera) {
    return glm::dot(point, camera.precise_world_up());
}

// An upper bound on the floating-point error of the camera's position and view center.
inline double rounding_error(const Camera& camera) {
    return 2e-15 * (glm::length(camera.precise_position()) + camera.focus_distance());
}
// Two points that are closer together than this count as the same point.
inline double position_tolerance(const Camera& camera) {
    return 4 * rounding_error(camera);
}

// The right vector of a camera at heading 0.
inline glm::dvec3 east_of(const glm::dvec3& world_up) {
    const bool x_is_up = std::abs(world_up.x) > 0.999;
    return glm::normalize(perpendicular_part(x_is_up ? glm::dvec3(0, -1, 0) : glm::dvec3(1, 0, 0), world_up));
}

// Records where a point is in the picture. To orbit that point, turn the camera and then move it by offset().
class ViewPivot {
public:
    ViewPivot(const Camera& camera, const glm::dvec3& from_eye)
        : axes_(axes_of(camera)), in_view_(glm::transpose(axes_) * from_eye) {}

    // Returns the movement that puts the point back in its place. Without a turn, the result is exactly zero.
    glm::dvec3 offset(const Camera& turned) const {
        if (turned.precise_right() == axes_[0] && turned.precise_forward() == axes_[2]) return {0, 0, 0};
        return (axes_ - axes_of(turned)) * in_view_;
    }

private:
    static glm::dmat3 axes_of(const Camera& camera) {
        return {camera.precise_right(), camera.precise_up(), camera.precise_forward()};
    }

    glm::dmat3 axes_;
    glm::dvec3 in_view_;  // Along right, up and forward.
};

CAMKIT_DETAIL_END
