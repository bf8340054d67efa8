// The step that limits the view center: its distance from the eye, and the box that it stays in.
#pragma once

#include <camera/control/settings.hpp>

#include "../camera/horizon.hpp"

CAMKIT_DETAIL_BEGIN

// A little more than the rounding of the camera's position and view center.
inline double rounding_of(const Camera& camera) {
    return 2e-15 * (glm::length(camera.precise_position()) + camera.focus_distance());
}

class Bounds {
public:
    // `start` is the camera before this frame.
    Bounds(const Camera& start, const ZoomSettings& settings) {
        const ZoomSettings defaults;
        nearest = clamped_or_default(settings.min_distance, min_length, max_length, defaults.min_distance);
        farthest = clamped_or_default(settings.max_distance, min_length, max_length, defaults.max_distance);
        if (farthest < nearest) std::swap(nearest, farthest);

        if (!settings.bounds || !is_box(*settings.bounds)) return;
        low_ = glm::dvec3(settings.bounds->low);
        high_ = glm::dvec3(settings.bounds->high);
        // For a view center that is outside already, the box reaches out to it.
        const glm::dvec3 center = start.precise_view_center();
        if (glm::distance(center, nearest_in_box(center)) <= 4 * rounding_of(start)) return;
        low_ = (glm::min)(low_, center);
        high_ = (glm::max)(high_, center);
    }

    // Slides the view center along the view, as near to `distance` as is allowed.
    void slide_view_center(Camera& camera, double distance) const {
        // For an orthographic lens the distance limits apply to its height instead.
        const bool is_limited = !is_orthographic(camera);
        double least = is_limited ? std::min<double>(nearest, camera.focus_distance()) : min_length;
        double most = is_limited ? std::max<double>(farthest, camera.focus_distance()) : max_length;
        for (glm::length_t axis = 0; axis < 3; ++axis) {
            const double slope = camera.precise_forward()[axis];
            if (std::abs(slope) < 1e-12) continue;
            const double to_low = (low_[axis] - camera.precise_position()[axis]) / slope;
            const double to_high = (high_[axis] - camera.precise_position()[axis]) / slope;
            least = std::max<double>(least, std::min<double>(to_low, to_high));
            most = std::min<double>(most, std::max<double>(to_low, to_high));
        }
        if (least <= most) camera.set_focus_distance(std::clamp(distance, least, most));
    }

    // Moves the camera by the least that brings the view center into the box, at `height` if that is given.
    void move_back_in(Camera& camera, std::optional<double> height = {}) const {
        const glm::dvec3 center = camera.precise_view_center();
        glm::dvec3 inside = nearest_in_box(center);
        if (inside == center || glm::distance(inside, center) <= rounding_of(camera)) return;
        // Each round makes up the height along the axes that still have room, or else uses one of them up.
        for (int round = 0; height && round < 3; ++round) {
            const double rise = *height - height_of(inside, camera);
            const glm::dvec3 way = camera.precise_world_up() * glm::sign(rise);
            const glm::dvec3 open = way * glm::dvec3(glm::notEqual(nearest_in_box(inside + way), inside));
            if (glm::dot(open, open) < 1e-12) break;
            inside = nearest_in_box(inside + open * (std::abs(rise) / glm::dot(open, open)));
        }
        camera.move(inside - center);
    }

    double nearest, farthest;

private:
    glm::dvec3 nearest_in_box(const glm::dvec3& point) const { return glm::clamp(point, low_, high_); }

    glm::dvec3 low_ = glm::dvec3(-max_far_plane);
    glm::dvec3 high_ = glm::dvec3(max_far_plane);
};

CAMKIT_DETAIL_END
