// The trackball's drag.
#pragma once

#include "../frame_input.hpp"

CAMKIT_DETAIL_BEGIN

// The camera's turn that makes the scene seem to turn with the dragged ball. `motion` is the cursor's in this
// frame, and `picked` is the point to turn about, if it is not the view center.
Turn turn_of_ball(const Camera& camera, const FrameInput& input, const glm::dvec2& motion,
                  const std::optional<glm::dvec3>& picked);

CAMKIT_DETAIL_END
