/// @file
/// A mouse drag as the turn of a ball.
#pragma once

#include <camera/rotation/axis_angle.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Returns the rotation of a ball that is dragged from `from` to `to`, in view space: x right, y up and z
/// toward the viewer. All arguments are in screen units, with y down. A point outside the ball maps to the
/// nearest point of the rim, so a drag outside the ball rolls it. A non-finite argument or a radius of 0 or
/// less gives 0 degrees about +Z.
AxisAngle trackball_rotation(const glm::dvec2& from, const glm::dvec2& to, const glm::dvec2& center,
                             double radius);

CAMKIT_NAMESPACE_END
