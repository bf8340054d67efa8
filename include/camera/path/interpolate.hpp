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

/// The same, but it swings around the subject instead of flying straight. It blends the view center, the
/// direction, and the distance by ratio, so a subject that both cameras see stays in view. An orthographic
/// `from` blends its height by ratio instead.
Camera interpolate_around(const Camera& from, const Camera& to, double t);

CAMKIT_NAMESPACE_END
