/// @file
/// Fitting something into the picture.
#pragma once

#include <camera/camera.hpp>
#include <camera/query/shapes.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Keeps the direction of view, puts the view center at the box's centre, and comes as near as shows all of
/// it. An orthographic lens gets a new height. A clip plane that would cut the box is moved out of the way.
///
/// `margin` leaves room: with 0.1 the picture is 10% larger than it needs to be. A point is centred at the
/// present distance. An inverted or non-finite box, a negative or non-finite margin, and a box that needs a
/// position or lens out of range are refused with a message, and change nothing.
bool frame(Camera& camera, const Box& box, double margin);

/// The same with no margin.
bool frame(Camera& camera, const Box& box);

/// The same for a sphere. A negative radius is refused.
bool frame(Camera& camera, const Sphere& sphere, double margin = 0);

CAMKIT_NAMESPACE_END
