// What the orbit and trackball controllers share: the point that they hold on to, panning and zooming.
#pragma once

#include "../view_anchor.hpp"
#include "step.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// Asks the pick hook when a drag starts or the wheel turns, and lets go of its point when the motion is over.
// While the camera moves, the view center is kept at that point's depth, which changes nothing in the
// picture.
void update_grip(Camera& camera, const Step& step, const ZoomSettings& settings, const Momentum& momentum,
                 Grip& grip);

// What a turn goes around: the picked point, or else the view center.
inline ViewAnchor pivot_of(const Camera& camera, const Grip& grip) {
    return grip.point ? ViewAnchor(camera, *grip.point) : ViewAnchor(camera);
}

void pan_and_zoom(Camera& camera, const Step& step, const ZoomSettings& settings, const Grip& grip,
                  Momentum& momentum);

}  // namespace detail
CAMKIT_NAMESPACE_END
