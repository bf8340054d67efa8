// What the steps of one frame of an orbit share.
#pragma once

#include "orbiting.hpp"

CAMKIT_DETAIL_BEGIN

struct Orbiting::Frame {
    Camera& camera;
    const FrameInput& input;
    const Rules& rules;
    const Limits& limits;
    const Pivot& pivot;  // the phase's

    // From the eye to the picked point, or to the view center if there is none.
    glm::dvec3 to_pivot() const { return pivot ? *pivot - camera.precise_position() : view_vector(camera); }
    double pivot_depth() const {
        return pivot ? glm::dot(to_pivot(), camera.precise_forward()) : camera.focus_distance();
    }
};

CAMKIT_DETAIL_END
