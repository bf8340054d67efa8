// The limits on the view center: its distance from the eye, and the box that it stays in.
#pragma once

#include "../pan_and_zoom.hpp"

CAMKIT_DETAIL_BEGIN

// A little more than the rounding of the camera's position and view center.
inline double rounding_of(const Camera& camera) {
    return 2e-15 * (glm::length(camera.precise_position()) + camera.focus_distance());
}

// What a zoom changes: the focus distance, or an orthographic lens's height.
double view_size_of(const Camera& camera);
// That size for each unit of distance. An orthographic lens goes by its perspective twin.
double size_per_distance(const Camera& camera);

// Moves the eye along the view. The view center stays.
void set_distance_from_view_center(Camera& camera, double distance);

class Bounds {
public:
    // The box reaches out to the view center of `start`, if that is given. `automatic_nearest` counts while
    // ZoomSettings::min_distance is automatic.
    Bounds(const Camera* start, const ZoomSettings& settings, double automatic_nearest);

    // Slides the view center along the view, as near to `distance` as is allowed. The picture stays.
    void slide_view_center(Camera& camera, double distance) const;
    // Moves the camera by the least that brings the view center into the box, at `height` if that is given.
    void move_back_in(Camera& camera, std::optional<double> height = {}) const;

    double nearest, farthest;

private:
    glm::dvec3 nearest_in_box(const glm::dvec3& point) const { return glm::clamp(point, low_, high_); }

    bool has_box_ = false;
    glm::dvec3 low_ = glm::dvec3(-max_far_plane);
    glm::dvec3 high_ = glm::dvec3(max_far_plane);
};

CAMKIT_DETAIL_END
