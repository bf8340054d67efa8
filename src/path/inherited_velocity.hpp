// A glide that starts during another inherits its velocity, so that the motion is C1 continuous.
#pragma once

#include "route.hpp"

CAMKIT_DETAIL_BEGIN

// The velocity decays exponentially. What is stored is its integral: the whole detour from the new route.
class InheritedVelocity {
public:
    InheritedVelocity() = default;  // none
    // The old glide goes from `now` to `next` in `instant` seconds. `circling` is the new route's.
    InheritedVelocity(const Camera& now, const Camera& next, double instant, double fade_seconds,
                      double circling);

    // Adds the detour to `camera`, which is at `t` on the route after `seconds`.
    void add_to(Camera& camera, const Route& route, double t, double seconds) const;
    // Keeps what is left of it after so long.
    void decay_for(double seconds);

private:
    glm::dvec3 travel_{0, 0, 0};
    glm::dvec3 rotation_{0, 0, 0};    // of a camera that is not level
    glm::dvec2 pitch_and_yaw_{0, 0};  // of one that is
    double receding_ = 0;             // the logarithm of the factor for the distance
    double widening_ = 0;             // the same for the lens
    double fade_seconds_ = 0;
};

CAMKIT_DETAIL_END
