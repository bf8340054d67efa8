// The step that turns a camera with no horizon.
#pragma once

#include "smoother.hpp"

CAMKIT_DETAIL_BEGIN

// One rotation about all three of the camera's own axes, so that their order cannot matter. Returns it, as a
// world axis times an angle in radians.
inline glm::dvec3 turn_about_own_axes(Camera& camera, const Turn& turn) {
    const glm::dvec3 rotation = camera.precise_right() * turn.pitch + camera.precise_up() * turn.yaw +
                                camera.precise_forward() * turn.roll;
    camera.rotate(rotation, Angle::radians(glm::length(rotation)));
    return rotation;
}

CAMKIT_DETAIL_END
