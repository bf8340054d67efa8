// Files and paths must bring a camera back to the last bit, with the values that its lens does not use just
// now. No public call does that, so they come in here. Nothing else may.
#pragma once

#include <camera/camera.hpp>

CAMKIT_DETAIL_BEGIN

struct Access {
    static const LensState& state(const Lens& lens) { return lens.state_; }

    static LensState state_with_present_planes(const Lens& lens) { return lens.state_with_present_planes(); }

    // A value out of range becomes the nearest one in range.
    static void set_state(Lens& lens, const LensState& state) { lens.set_state(state); }

    // False if they are far from perpendicular. Axes that are orthonormal already keep every bit.
    static bool set_axes(Camera& camera, const glm::dvec3& forward, const glm::dvec3& right) {
        return camera.set_axes(forward, right);
    }
};

CAMKIT_DETAIL_END
