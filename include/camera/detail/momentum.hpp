// All that a controller remembers from one update to the next.
#pragma once

#include <camera/detail/abi.hpp>

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// Motion that has been asked for and that smoothing has not handed out yet.
struct Lag {
    glm::dvec3 pending{0, 0, 0};
    double peak = 0;  // the largest squared length of `pending` since it was last at rest; 0 at rest
};

struct Momentum {
    Lag turn;    // radians of pitch, yaw and roll
    Lag travel;  // world units; for orbiting, screen units right and down
    Lag zoom;    // notches, in x
    bool levelling = false;
};

}  // namespace detail
CAMKIT_NAMESPACE_END
