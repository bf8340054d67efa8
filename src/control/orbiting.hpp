// What the orbit and trackball controllers share.
#pragma once

#include "smoothing.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// After a turn in place, swings the eye around so that the view center is back where it was.
inline void restore_view_center(Camera& camera, const glm::dvec3& old_forward) {
    camera.move((old_forward - camera.precise_forward()) * camera.focus_distance());
}

void pan_and_zoom(Camera& camera, const Step& step, const ZoomSettings& settings, Momentum& momentum);

}  // namespace detail
CAMKIT_NAMESPACE_END
