// The motion of fly, walk and free-look.
#pragma once

#include "common/turning.hpp"

CAMKIT_DETAIL_BEGIN

// The members hold the momentum: earlier input that smoothing has not applied yet.
class Travelling {
public:
    void steer(Camera& camera, const FrameInput& input, const Rules& rules);
    // Applies TravelSettings::collide to the eye's movement since `from`, and removes the momentum that leads
    // into a wall. Returns whether there was a wall.
    bool stop_at_walls(Camera& camera, const glm::dvec3& from, const Rules& rules);
    void drop_turn() { turn_ = {}; }

private:
    Turning turn_;
    Smoother<glm::dvec3> move_;  // World units.
    Smoother<double> zoom_;      // The logarithm of the factor by which the view widens.
};

CAMKIT_DETAIL_END
