// FollowSettings::target.
#pragma once

#include <camera/detail/circle.hpp>

CAMKIT_DETAIL_BEGIN

// None if the controller has no such setting, or it is not set, or is no place that a camera could look at.
std::optional<glm::dvec3> target_of(const Parts& parts);

// Moves the camera so that its view center is on the target, if there is one.
void move_onto_target(Camera& camera, const Parts& parts);

CAMKIT_DETAIL_END
