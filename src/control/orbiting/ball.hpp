// The trackball's drag.
#pragma once

#include "../common/frame_input.hpp"

CAMKIT_DETAIL_BEGIN

// The camera's turn that makes the scene seem to turn with the dragged ball. `last_cursor` is the drag's in
// the last frame, and `picked` is the point to turn about, if it is not the view center.
Turn trackball_turn(const Camera& camera, const FrameInput& input, const Rules& rules,
                    const std::optional<glm::dvec2>& last_cursor, const std::optional<glm::dvec3>& picked);

CAMKIT_DETAIL_END
