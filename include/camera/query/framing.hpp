/// @file
/// Fitting something into the picture.
#pragma once

#include <camera/camera.hpp>
#include <camera/query/shapes.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Keeps the direction of view, puts the view center at the box's centre, and comes as near as shows all of
/// it. An orthographic lens gets a new height. The clip planes do not cut the box, however the camera then
/// orbits it: ones that you have set move out as far as that needs. If a shift has put the view center within
/// 5% of the picture's edge, or beyond it, the box's centre goes that far inside the picture instead.
///
/// It frames for the present viewport, and while that has never been set also for a square one.
/// BuiltInController::show waits for the true one.
///
/// `margin` leaves room: with 0.1 the picture is 10% larger than it needs to be. A point is centred at the
/// present distance. An inverted or non-finite box, a negative or non-finite margin, and a box that needs a
/// position or lens out of range are refused with a message, and change nothing.
bool frame(Camera& camera, const Box& box, double margin);

/// The same with no margin.
bool frame(Camera& camera, const Box& box);

/// The same for a sphere. A negative radius is refused.
bool frame(Camera& camera, const Sphere& sphere, double margin = 0);

/// Puts the clip planes just in front of the scene and just behind it. They then count as set, so call it
/// again after each move.
///
/// In perspective the near plane is at least a ten-thousandth of the far one, or halfway to the view center
/// if that is nearer. So it passes the view center only if all of the scene does. An orthographic one may be
/// negative. An infinite lens gets the near plane too, and stays infinite. A scene wholly behind a
/// perspective eye is refused silently, and an inverted or non-finite box with a message.
bool fit_clip_planes(Camera& camera, const Box& scene);

CAMKIT_NAMESPACE_END
