// The library's own way into a camera and a lens, for what no public call gives. Files and paths must bring a
// camera back to the last bit, with the values that its lens does not use just now.
#pragma once

#include <camera/camera.hpp>

#include <utility>

CAMKIT_DETAIL_BEGIN

struct Access {
    static const LensState& state(const Lens& lens) { return lens.state_; }
    static const ViewWindow& window(const Lens& lens) { return lens.window_; }
    static const std::optional<Box>& scene(const Camera& camera) { return camera.scene_; }
    static const Cuts& cuts(const Camera& camera) { return camera.cuts_; }
    static void set_cuts(Camera& camera, const Cuts& cuts) { camera.cuts_ = cuts; }

    // Keeps automatic planes as they are until reset_clip_planes(). Returns whether they were automatic.
    static bool hold_planes(Camera& camera) {
        return std::exchange(camera.lens_.state_.has_automatic_planes, false);
    }

    // A value out of range becomes the nearest one in range.
    static void set_lens_state(Camera& camera, const LensState& state) { camera.set_lens_state(state); }

    // False if they are far from perpendicular. Axes that are orthonormal already keep every bit.
    static bool set_axes(Camera& camera, const glm::dvec3& forward, const glm::dvec3& right) {
        return camera.set_axes(forward, right);
    }
};

inline const ViewWindow& window_of(const Lens& lens) {
    return Access::window(lens);
}

CAMKIT_DETAIL_END
