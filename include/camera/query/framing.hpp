/// @file
/// Fits a shape into the picture.
#pragma once

#include <camera/camera.hpp>
#include <camera/query/shapes.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Moves the camera as close as possible while the whole box is visible, and puts the view center at the
/// box's center. The view direction is kept. An orthographic lens gets a new height. Fixed clip planes move
/// outward until they cannot cut the box in any orbit. If a lens shift puts the view center within 5% of the
/// picture's edge, or outside the picture, the box's center is placed 5% inside the edge instead.
///
/// The box is framed for the current viewport. If no viewport has been set, it also fits a square viewport.
/// BuiltInController::show() waits for the real viewport.
///
/// `margin` adds room: 0.1 makes the picture 10% larger than necessary. A box that is a single point is
/// centered at the current distance. The call is refused with a message if the box is inverted or not finite,
/// the margin is negative or not finite, or the position or lens would be out of range.
bool frame(Camera& camera, const Box& box, double margin = 0);

/// Frames a sphere. A negative radius is refused.
bool frame(Camera& camera, const Sphere& sphere, double margin = 0);

/// Puts the clip planes just in front of the scene and just behind it. The planes are then fixed, so call
/// this again after each move.
///
/// In perspective, the near plane is at least a ten-thousandth of the far plane, or half the focus distance
/// if that is smaller. An orthographic near plane may be negative. An infinite lens stays infinite. If the
/// scene is entirely behind a perspective camera, the call returns false without a message. An inverted or
/// non-finite box is refused with a message.
bool fit_clip_planes(Camera& camera, const Box& scene);

namespace detail {
// Moves fixed clip planes outward until they do not cut the box. show() needs this after applying its limits.
void widen_planes_for_box(Camera& camera, const Box& box);
}  // namespace detail

CAMKIT_NAMESPACE_END
