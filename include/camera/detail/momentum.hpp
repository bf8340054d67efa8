// All that a controller remembers from one update to the next.
#pragma once

#include <camera/detail/abi.hpp>

#include <optional>

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// Motion that the user has asked for and that smoothing has not applied yet.
struct Lag {
    glm::dvec3 pending{0, 0, 0};
    glm::dvec3 past_limit{0, 0, 0};  // the part of `pending` that a limit will stop
    double peak = 0;       // the largest squared length of `pending` since it was last at rest; 0 at rest
    double half_life = 0;  // the one in force when `pending` was left over

    bool is_at_rest() const { return peak == 0; }
};

struct Momentum {
    Lag turn;    // radians of pitch, yaw and roll
    Lag travel;  // world units; for orbiting, screen units right and down
    Lag zoom;    // in x, the logarithm of the factor by which the view widens
    bool levelling = false;
};

// What the orbit and trackball controllers know of the present drag.
struct Grip {
    std::optional<glm::dvec3> point;  // from ZoomSettings::pick
    glm::dvec2 cursor{0, 0};          // these three as the last update had them
    bool dragging = false;
    bool moved = false;
};

}  // namespace detail
CAMKIT_NAMESPACE_END
