// The part of frame() that show() repeats once the limits have moved the eye. Defined in framing.cpp.
#pragma once

#include <camera/camera.hpp>

CAMKIT_DETAIL_BEGIN

// Moves clip planes that were set out, never in, until they do not cut the box.
void make_depth_for_box(Camera& camera, const Box& box);

CAMKIT_DETAIL_END
