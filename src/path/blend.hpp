// The parts of blending two cameras, for interpolate(), interpolate_around() and Path.
// A rotation is a world axis times an angle in radians.
#pragma once

#include <camera/camera.hpp>

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// Whether both are level and have the same world up, so that the way between them can be level too.
bool share_horizon(const Camera& from, const Camera& to);

// The change of pitch (x) and heading (y) in radians, the short way round.
glm::dvec2 pitch_and_yaw_between(const Camera& from, const Camera& to);

inline void apply_pitch_and_yaw(Camera& camera, const glm::dvec2& change) {
    camera.pitch(Angle::radians(change.x));
    camera.yaw(Angle::radians(change.y));
}

// The shortest rotation from one camera's orientation to the other's.
glm::dvec3 shortest_rotation(const Camera& from, const Camera& to);

inline void apply_rotation(Camera& camera, const glm::dvec3& rotation) {
    camera.rotate(rotation, Angle::radians(glm::length(rotation)));
}

// How much the camera sees from bottom to top at its view center, in world units.
inline double seen_height(const Camera& camera) {
    return camera.lens().view_size(camera.focus_distance()).y;
}

// `from`, with its lens and focus distance blended toward `to`'s.
Camera blend_optics(const Camera& from, const Camera& to, double t);

}  // namespace detail
CAMKIT_NAMESPACE_END
