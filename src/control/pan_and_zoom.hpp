// The small sums that both motions use to pan and to zoom.
#pragma once

#include "../camera/horizon.hpp"
#include "frame_input.hpp"

CAMKIT_DETAIL_BEGIN

// The world directions in which right, up and forward lead.
struct Axes {
    glm::dvec3 right, up, forward;
};

Axes own_axes(const Camera& camera);
// In the ground plane. Up leads forward too, since that is up in the picture.
Axes ground_axes(const Camera& camera);

inline glm::dvec2 within_viewport(const glm::dvec2& cursor, const Lens& lens) {
    return glm::clamp(cursor, glm::dvec2(0.0), lens.viewport());
}

// The move that makes what is at `depth` follow a drag: the camera goes the other way.
glm::dvec3 pan_offset(const Lens& lens, double depth, const glm::dvec2& drag, const Axes& axes);

// A zoom is the logarithm of the factor by which the view widens, so that zooms add up. A notch magnifies
// `per_notch` times, and `held` is from a key.
Wanted<double> wanted_zoom(double notches, double held, double per_notch, const FrameInput& input);

// `size` after a zoom, within its limits.
double zoomed_size(double size, double zoom, double low, double high, Smoother<double>& smoother);

CAMKIT_DETAIL_END
