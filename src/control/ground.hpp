// Where the cursor points on a level plane, for GroundSettings::pan_on_ground.
#pragma once

#include "bounds.hpp"

CAMKIT_DETAIL_BEGIN

constexpr double least_slope = 0.035;  // about 2 degrees: a flatter ray would meet the ground too far away

// From the ground under one screen position to that under another. `to_plane` leads to it from the eye.
inline glm::dvec3 ground_between(const Camera& camera, const glm::dvec3& to_plane, const glm::dvec2& from,
                                 const glm::dvec2& to) {
    const glm::dvec3 up = camera.precise_world_up();
    const glm::dvec3 forward = camera.precise_forward();
    const auto aside = [&](const glm::dvec2& at) {
        return sideways(camera, window_point(camera.lens(), at.x, at.y));
    };
    if (is_orthographic(camera)) {
        // The rays are parallel, so one that starts higher meets the ground farther along the view.
        const glm::dvec3 shift = aside(to) - aside(from);
        const double slope = height_of(forward, camera);
        const double farther =
            -height_of(shift, camera) / std::copysign(std::max<double>(std::abs(slope), least_slope), slope);
        return across(shift + forward * farther, up);
    }
    const double rise = height_of(to_plane, camera);
    const glm::dvec3 toward_plane = rise > rounding_of(camera) ? up : -up;
    const double distance = glm::length(to_plane);
    const double height = std::max<double>(std::abs(rise), distance * least_slope / 2);
    const auto ground_under = [&](const glm::dvec2& at) {
        const glm::dvec3 ray = forward + aside(at);
        const glm::dvec3 level = across(ray, up);
        const double descent = glm::dot(ray, toward_plane);
        const double too_flat = least_slope * glm::length(level) - descent;
        // Beyond the flattest ray, the point goes on at the pace of an ordinary pan.
        return too_flat > 0 ? safe_normalize(level) * (height / least_slope + too_flat * distance)
                            : level * (height / descent);
    };
    return ground_under(to) - ground_under(from);
}

// A turn or a zoom about a picked point takes the view center off its level. This slides it back along the
// view, but at most halfway up from the point to the eye, so that the eye can go into a valley.
inline void restore_view_center_height(Camera& camera, double height, const glm::dvec3& point,
                                       const Bounds& bounds) {
    if (std::abs(height_of(camera.precise_view_center(), camera) - height) <= 4 * rounding_of(camera)) return;
    const double eye = height_of(camera.precise_position(), camera);
    const double drop = std::max<double>(eye - height, (eye - height_of(point, camera)) / 2);
    const double descent = -height_of(camera.precise_forward(), camera);
    if (drop > 0 && descent > least_slope) bounds.slide_view_center(camera, drop / descent);
}

CAMKIT_DETAIL_END
