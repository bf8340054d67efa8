// A controller must drop its momentum when code cuts to a new view, but not when code only nudges the camera.
// The pose cannot tell those apart, so the camera counts its cuts.
#pragma once

#include <camera/detail/namespace.hpp>

CAMKIT_DETAIL_BEGIN

struct Cuts {
    unsigned of_view = 0;      // assignment, take_view, set_pose, frame and the like
    unsigned of_aim = 0;       // look_at, set_angles and the like
    unsigned of_distance = 0;  // set_focus_distance
};

CAMKIT_DETAIL_END
