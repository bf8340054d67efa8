// What the steps of one frame of an orbit share.
#pragma once

#include <camera/detail/circle.hpp>

#include "../limits/limits.hpp"

CAMKIT_DETAIL_BEGIN

struct Circle::Frame {
    Camera& camera;
    const FrameInput& input;
    const Rules& rules;
    const Limits& limits;
    Anchor anchor;

    // From the eye to the picked point, or to the view center if there is none.
    glm::dvec3 to_anchor() const {
        return anchor ? *anchor - camera.precise_position() : view_vector(camera);
    }
    double anchor_depth() const {
        return anchor ? glm::dot(to_anchor(), camera.precise_forward()) : camera.focus_distance();
    }
};

CAMKIT_DETAIL_END
