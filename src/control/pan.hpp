// The step that slides a circling camera across its view.
#pragma once

#include "course.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

inline void pan(Camera& camera, const FrameInput& input, Smoother<glm::dvec2>& smoother) {
    constexpr double viewport_heights_per_second = 0.6;  // for a held key or a full stick
    const double speed = viewport_heights_per_second * camera.lens().viewport().y * input.pace;
    const glm::dvec2 held = smoother.smooth(
        {glm::dvec2(0.0), glm::dvec2(-input.held.right, input.held.up) * speed}, input.easing);
    camera.move(pan_offset(camera, held + input.pan, own_axes(camera)));
}

}  // namespace detail
CAMKIT_NAMESPACE_END
