// How two cameras differ. A rotation is a world axis times an angle in radians.
#pragma once

#include "../camera/horizon.hpp"

CAMKIT_DETAIL_BEGIN

// Whether the two have the same lens settings, scene and world up.
bool have_same_setup(const Camera& a, const Camera& b);

// Whether both are level and have the same world up, so that the way between them can be level too.
bool share_horizon(const Camera& from, const Camera& to);

// The change of pitch (x) and heading (y) in radians, the short way round.
glm::dvec2 pitch_and_yaw_between(const Camera& from, const Camera& to);

// The shortest rotation from one camera's orientation to the other's.
glm::dvec3 shortest_rotation(const Camera& from, const Camera& to);

// How much the camera sees from bottom to top at its view center, in world units.
double visible_height(const Camera& camera);

glm::dvec3 eye_travel(const Camera& from, const Camera& to);

glm::dvec3 view_center_travel(const Camera& from, const Camera& to);

// From 1, if the two look at one thing from different places, to 0, if they look at different things.
// The view centers must be nearer to each other than the eyes are, and than the farther eye is to its own.
double shared_subject(const Camera& from, const Camera& to);

// The logarithm of the factor by which the lens widens; 0 between perspective and orthographic.
double widening(const Camera& from, const Camera& to);

CAMKIT_DETAIL_END
