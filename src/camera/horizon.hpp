// How a camera stands to the ground plane, and to its view center.
#pragma once

#include "ranges.hpp"

CAMKIT_DETAIL_BEGIN

// Within this many radians of straight up or down, the direction of view no longer tells the heading.
// It is above the rounding of a float orientation.
constexpr double pole_radius = 1e-6;

// Whether the camera is upright, by default as nearly as an orientation from floats or from a file can be.
inline bool is_level(const Camera& camera, double tolerance = 1e-5) {
    return std::abs(glm::dot(camera.precise_right(), camera.precise_world_up())) < tolerance &&
           glm::dot(camera.precise_up(), camera.precise_world_up()) > -tolerance;
}

// The right of a level camera that looks along `forward`; none at the poles.
inline std::optional<glm::dvec3> level_right(const glm::dvec3& forward, const glm::dvec3& world_up) {
    const glm::dvec3 side = glm::cross(forward, world_up);
    if (glm::dot(side, side) < pole_radius * pole_radius) return std::nullopt;
    return glm::normalize(perpendicular_part(side, world_up));
}

// The camera's right as it would be without roll.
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
// Two points that are closer than this count as one.
inline double position_tolerance(const Camera& camera) {
    return 4 * rounding_error(camera);
}

// The right of a camera at heading 0.
inline glm::dvec3 east_of(const glm::dvec3& world_up) {
    const bool x_is_up = std::abs(world_up.x) > 0.999;
    return glm::normalize(perpendicular_part(x_is_up ? glm::dvec3(0, -1, 0) : glm::dvec3(1, 0, 0), world_up));
}

CAMKIT_DETAIL_END
