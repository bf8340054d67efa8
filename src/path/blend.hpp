// Measures the difference between two cameras, and moves one camera part of the way toward another.
// In this folder, a rotation is a world axis times an angle in radians.
#pragma once

#include "../camera/geometry.hpp"

CAMKIT_DETAIL_BEGIN

inline glm::dvec3 eye_travel(const Camera& from, const Camera& to) {
    return to.precise_position() - from.precise_position();
}
inline glm::dvec3 view_center_travel(const Camera& from, const Camera& to) {
    return eye_travel(from, to) + (view_vector(to) - view_vector(from));
}
// The height of the picture at the view center, in world units.
inline double visible_height(const Camera& camera) {
    return camera.lens().view_size(camera.focus_distance()).y;
}

// Whether the cameras have the same lens settings, scene box and world up.
bool have_same_setup(const Camera& a, const Camera& b);
// Whether both cameras are level and have the same world up. The way between them can then be level too.
bool share_horizon(const Camera& from, const Camera& to);
// The change of pitch (x) and heading (y) in radians, the short way around.
glm::dvec2 pitch_and_yaw_between(const Camera& from, const Camera& to);
glm::dvec3 shortest_rotation(const Camera& from, const Camera& to);
// Returns 1 if the cameras look at one object from different places, and falls to 0 if they look at different
// objects. It compares the distance between the view centers with the eyes' travel and the focus distance.
double shared_subject(const Camera& from, const Camera& to);
// The logarithm of the factor by which the lens widens. It is 0 between perspective and orthographic.
double widening(const Camera& from, const Camera& to);

void apply_pitch_and_yaw(Camera& camera, const glm::dvec2& change);
void apply_rotation(Camera& camera, const glm::dvec3& rotation);
// `camera` must have the orientation of `from`. In these functions, `t` runs from 0 to 1.
void turn_part_way(Camera& camera, const Camera& from, const Camera& to, double t);
// Widens the lens so that it sees `factor` times the height.
void widen(Camera& camera, double factor);
// Returns `from`, with its lens and focus distance blended linearly toward those of `to`.
Camera blend_optics(const Camera& from, const Camera& to, double t);
// Sets the zoom of `blend` by geometric interpolation, which looks like a steady zoom.
void zoom_by_ratio(Camera& blend, const Camera& from, const Camera& to, double t);

CAMKIT_DETAIL_END
