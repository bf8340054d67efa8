/// @file
/// A mouse drag as the turn of a ball.
#pragma once

#include <camera/rotation/axis_angle.hpp>

CAMKIT_NAMESPACE_BEGIN

/// The turn of a ball that is dragged from `from` to `to`, in view space: x right, y up, z toward the viewer.
/// All arguments are in screen units, with y down. A point outside the ball holds the nearest point of its
/// rim, so a drag out there rolls it. A non-finite argument or a radius <= 0 gives 0 degrees about +Z.
AxisAngle trackball_rotation(const glm::dvec2& from, const glm::dvec2& to, const glm::dvec2& center,
                             double radius);

CAMKIT_NAMESPACE_END
