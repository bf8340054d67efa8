// Gives the library access to the private state of a camera and a lens. Files and paths need it to restore a
// camera exactly, including the values that its current projection does not use.
#pragma once

#include <camera/camera.hpp>

CAMKIT_DETAIL_BEGIN

struct Access {
    static const LensState& state(const Lens& lens) { return lens.state_; }
    static const ViewWindow& window(const Lens& lens) { return lens.window_; }
    static const Cuts& cuts(const Camera& camera) { return camera.cuts_; }

    // Values that are out of range are clamped.
    static void set_lens_state(Camera& camera, const LensState& state) { camera.set_lens_state(state); }

    // Returns false if the axes are far from perpendicular. Axes that are already orthonormal are stored
    // exactly.
    static bool set_axes(Camera& camera, const glm::dvec3& forward, const glm::dvec3& right) {
        return camera.set_axes(forward, right);
    }
};

CAMKIT_DETAIL_END
