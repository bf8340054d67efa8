/// @file
/// A camera between two others.
#pragma once

#include <camera/camera.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Blends the position, orientation, focus distance and lens. `t` is clamped to the range from 0 to 1, and
/// NaN counts as 0. At the ends, the result is exactly `from` or `to`.
///
/// The orientation turns the short way. If both cameras are level and have the same world up, heading and
/// pitch are blended instead, which keeps the horizon level. World up, the projection, the viewport, the clip
/// space, reversed Z and the backend cannot be blended, and come from `from` until `t` is 1. Between
/// perspective and orthographic, the size of objects at the view center is blended, so it does not jump.
Camera interpolate(const Camera& from, const Camera& to, double t);

CAMKIT_NAMESPACE_END
