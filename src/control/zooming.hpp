// What panning and zooming mean for a lens.
#pragma once

#include "step.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// World units for each screen unit, at the view center's depth.
inline double pixel_size(const Camera& camera) {
    return camera.lens().view_size(camera.focus_distance()).y / camera.lens().viewport().y;
}

// A screen offset (right, down) as a world offset at the view center's depth.
inline glm::dvec3 screen_to_world_offset(const Camera& camera, const glm::dvec2& offset) {
    return (camera.precise_right() * offset.x - camera.precise_up() * offset.y) * pixel_size(camera);
}

// `value` divided by `factor` for each notch, within the limits. If it is outside them already, it can only
// come back, so that it never jumps.
inline double zoomed(double value, double factor, double notches, double low, double high) {
    const double exponent = std::clamp(-notches * std::log(factor), -100.0, 100.0);
    return std::clamp(value * std::exp(exponent), std::min<double>(low, value),
                      std::max<double>(high, value));
}

}  // namespace detail
CAMKIT_NAMESPACE_END
