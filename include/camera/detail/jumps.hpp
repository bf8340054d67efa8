// A controller must drop its momentum when code sets a new view, but not when code only nudges the camera.
// The pose cannot tell those apart, so the camera counts the calls that set a view.
#pragma once

#include <camera/detail/namespace.hpp>

CAMKIT_DETAIL_BEGIN

struct Jumps {
    unsigned of_view = 0;  // take_view, set_pose, frame and the like
    unsigned of_aim = 0;   // look_at, set_angles and the like
};

// Assigning to a camera sets its view too. So this is counted up, where any other member is copied.
struct JumpCounter : Jumps {
    JumpCounter() = default;
    JumpCounter(const JumpCounter&) = default;
    ~JumpCounter() = default;
    JumpCounter& operator=(const JumpCounter& /*other*/) {
        ++of_view;
        return *this;
    }
};

CAMKIT_DETAIL_END
