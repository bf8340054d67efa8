// The motion of fly, walk and free-look.
#pragma once

#include "../common/turning.hpp"

CAMKIT_DETAIL_BEGIN

// It holds what is left of earlier input.
class Travelling {
public:
    void steer(Camera& camera, const FrameInput& input, const Rules& rules);
    // Takes back what TravelSettings::collide bars of the eye's way from `from`, and drops the momentum that
    // leads into the wall. Returns whether there was a wall.
    bool stop_at_walls(Camera& camera, const glm::dvec3& from, const Rules& rules);
    void drop_turn() { turn_ = {}; }

private:
    Turning turn_;
    Smoother<glm::dvec3> move_;  // world units
    Smoother<double> zoom_;      // the logarithm of the factor by which the view widens
};

CAMKIT_DETAIL_END
