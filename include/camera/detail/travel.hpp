// The motion of fly, walk and free-look. Defined in src/control/travel/travel.cpp.
#pragma once

#include <camera/detail/turning.hpp>

CAMKIT_DETAIL_BEGIN

// It holds what is left of earlier input.
class Travel {
public:
    void steer(Camera& camera, const FrameInput& input, const Rules& rules);
    void drop_turn() { turn_ = {}; }

private:
    Turning turn_;
    Smoother<glm::dvec3> move_;  // world units
    Smoother<double> zoom_;      // the logarithm of the factor by which the view widens
};

// What ScrollAction::speed makes of the speed.
double speed_after(double notches, const Camera& camera, const Rules& rules);

CAMKIT_DETAIL_END
