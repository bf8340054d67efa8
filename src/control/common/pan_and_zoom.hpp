// Panning and zooming, shared by travelling and orbiting. A pan slides the camera across the view. The zoom
// of an orbit is a dolly: the eye moves and the field of view stays the same.
#pragma once

#include "../../camera/geometry.hpp"
#include "frame_input.hpp"

CAMKIT_DETAIL_BEGIN

// The world directions of the move keys.
struct Axes {
    glm::dvec3 right, up, forward;
};

inline Axes camera_axes(const Camera& camera) {
    return {camera.precise_right(), camera.precise_up(), camera.precise_forward()};
}

// Axes in the ground plane. Up also leads forward, because forward is up in the picture. Forward is derived
// from the camera's right vector, so it is still defined when the camera looks straight down.
inline Axes ground_axes(const Camera& camera) {
    const glm::dvec3 right = is_level(camera, angle_rounding) ? camera.precise_right() : level_right(camera);
    const glm::dvec3 forward = glm::cross(camera.precise_world_up(), right);
    return {right, forward, forward};
}

// The value that a zoom changes: the focus distance, or the height of an orthographic lens.
double view_size_of(const Camera& camera);
// The view size per unit of distance. An orthographic lens uses the field of view that it has in perspective.
double size_per_distance(const Camera& camera);
// For an orthographic lens, this is the distance from which a perspective lens would see the same height.
inline double apparent_distance(const Camera& camera) {
    return view_size_of(camera) / size_per_distance(camera);
}

// Moves the eye along the view direction. The view center does not move.
void set_distance_from_view_center(Camera& camera, double distance);

// Without a scene box, the near plane would cut an orthographic view that zooms out. So the eye moves back to
// where a perspective lens would see the same area, but no farther than `farthest`.
void back_away_for_height(Camera& camera, double farthest);

// The screen position of the view center.
inline glm::dvec2 principal_point(const Lens& lens) {
    const Intrinsics intrinsics = lens.intrinsics();
    return {intrinsics.cx, intrinsics.cy};
}

inline glm::dvec2 within_viewport(const glm::dvec2& cursor, const Lens& lens) {
    return glm::clamp(cursor, glm::dvec2(0.0), lens.viewport());
}

// Returns the camera movement that makes points at `depth` follow a drag. The camera moves against the drag.
glm::dvec3 pan_offset(const Lens& lens, double depth, const glm::dvec2& drag, const Axes& axes);

// A zoom is the logarithm of the factor by which the view widens, so that zooms can be added. `per_notch` is
// the magnification of one notch, and `held` is a key or a stick, from -1 to 1.
Requested<double> requested_zoom(double notches, double held, double per_notch, const FrameInput& input);

// Returns `size` after a zoom, limited to `room`.
double zoomed_size(double size, double zoom, const Range& room, Smoother<double>& smoother);

CAMKIT_DETAIL_END
