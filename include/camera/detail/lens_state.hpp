// What a Lens holds.
#pragma once

#include <camera/angle.hpp>
#include <camera/detail/abi.hpp>

CAMKIT_NAMESPACE_BEGIN

enum class ClipSpace;
enum class Projection;

namespace detail {

enum class ViewportSource { nothing, calibration, app };

// Every setting of a lens, with its default.
struct LensState {
    Angle fov = Angle::degrees(45);
    double height = 10;
    double near_plane = 0.1;
    double far_plane = 1000;  // finite, also for an infinite lens
    glm::dvec2 viewport{800, 600};
    glm::dvec2 shift{0, 0};   // right and down, in viewport heights
    double pixel_aspect = 1;  // a pixel's width over its height
    Projection projection{};  // perspective
    ClipSpace clip_space{};   // opengl
    ViewportSource viewport_set_by = ViewportSource::nothing;
    bool fov_is_horizontal = false;
    bool reversed_z = false;
    bool has_automatic_planes = true;  // then a Camera writes the two planes
};

// The values of automatic planes do not count, since they are no setting.
bool have_same_settings(const LensState& a, const LensState& b);

// The rectangle that a lens sees on the image plane, measured from the optical axis: at depth 1, or for an
// orthographic lens at any depth. The matrix, rays, culling, framing, panning and zooming all come from it.
struct ViewWindow {
    double left, right, bottom, top;

    glm::dvec2 size() const { return {right - left, top - bottom}; }
    glm::dvec2 middle() const { return {(left + right) / 2, (bottom + top) / 2}; }
};

struct Access;

}  // namespace detail
CAMKIT_NAMESPACE_END
