/// @file
/// A camera between two others.
#pragma once

#include <camera/camera.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Blends position, orientation, focus distance and lens. `t` is clamped to 0..1, where the result is exactly
/// `from` and `to`; NaN counts as 0.
///
/// The orientation goes the short way. Between two level cameras with one world up, heading and pitch are
/// blended instead, which keeps the horizon level. What cannot be blended (world up, projection, viewport,
/// clip space, depth direction, backend) is `from`'s until `t` is 1. Between perspective and orthographic,
/// the size of things at the view center blends, so it does not jump at the switch.
Camera interpolate(const Camera& from, const Camera& to, double t);

CAMKIT_NAMESPACE_END
