// What both motions use to pan and to zoom. A pan slides the camera across the view, which in film is a
// truck. An orbit's zoom is a dolly: the eye moves and the field of view stays.
#pragma once

#include "../../camera/horizon.hpp"
#include "frame_input.hpp"

CAMKIT_DETAIL_BEGIN

// The world directions in which right, up and forward lead.
struct Axes {
    glm::dvec3 right, up, forward;
};

inline Axes camera_axes(const Camera& camera) {
    return {camera.precise_right(), camera.precise_up(), camera.precise_forward()};
}

// In the ground plane. Up leads forward too, since that is up in the picture. Forward comes from the camera's
// right, so it is just as good looking straight down.
inline Axes ground_axes(const Camera& camera) {
    const glm::dvec3 right = is_level(camera, angle_rounding) ? camera.precise_right() : level_right(camera);
    const glm::dvec3 forward = glm::cross(camera.precise_world_up(), right);
    return {right, forward, forward};
}

// What a zoom changes: the focus distance, or an orthographic lens's height.
double view_size_of(const Camera& camera);
// That size for each unit of distance. An orthographic lens goes by its perspective twin.
double size_per_distance(const Camera& camera);

// Moves the eye along the view. The view center stays.
void set_distance_from_view_center(Camera& camera, double distance);

// An orthographic picture that widens would be cut by the near plane, unless a scene says how far back that
// must lie. So the eye backs away to where a perspective lens would see as much, but no farther than
// `farthest`.
void back_away_for_height(Camera& camera, double farthest);

// Where the view center is in the picture.
inline glm::dvec2 principal_point(const Lens& lens) {
    const Intrinsics intrinsics = lens.intrinsics();
    return {intrinsics.cx, intrinsics.cy};
}

inline glm::dvec2 within_viewport(const glm::dvec2& cursor, const Lens& lens) {
    return glm::clamp(cursor, glm::dvec2(0.0), lens.viewport());
}

// The move that makes what is at `depth` follow a drag: the camera goes the other way.
glm::dvec3 pan_offset(const Lens& lens, double depth, const glm::dvec2& drag, const Axes& axes);

// A zoom is the logarithm of the factor by which the view widens, so that zooms add up. `per_notch` is the
// logarithm of a notch's magnification, and `held` is from a key.
Wanted<double> wanted_zoom(double notches, double held, double per_notch, const FrameInput& input);

// `size` after a zoom, within its limits.
double zoomed_size(double size, double zoom, double low, double high, Smoother<double>& smoother);

CAMKIT_DETAIL_END
