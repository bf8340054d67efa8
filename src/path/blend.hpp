// The parts of interpolate() that Path shares.
#pragma once

#include <camera/camera.hpp>

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// Upright, to within the rounding of a float orientation.
bool is_level(const Camera& camera);

// Whether the two are level under one sky, so that the way between them can be level too.
bool share_horizon(const Camera& from, const Camera& to);

// The change of pitch (x) and heading (y) in radians, the short way round.
glm::dvec2 level_turn_between(const Camera& from, const Camera& to);

// Makes such a change.
void turn_level(Camera& camera, const glm::dvec2& turn);

// The shortest turn from one orientation to another, as a world axis times its angle.
glm::dvec3 free_turn_between(const Camera& from, const Camera& to);

// Makes such a turn.
void turn_free(Camera& camera, const glm::dvec3& turn);

// `from`, with its lens and focus distance blended toward `to`'s.
Camera blend_optics(const Camera& from, const Camera& to, double t);

}  // namespace detail
CAMKIT_NAMESPACE_END
