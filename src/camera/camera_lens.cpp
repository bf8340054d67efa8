// Replacing a camera's lens. What the lens itself does is in lens.cpp and lens_optics.cpp.
#include <camera/camera.hpp>

#include "planes.hpp"
#include "report.hpp"

CAMKIT_NAMESPACE_BEGIN

// The viewport, the clip space and the depth direction belong to the render target, and stay.
void Camera::set_lens(const Lens& lens) {
    using detail::ViewportSource;
    const detail::LensState& own = lens_.state_;
    detail::LensState state = lens.state_;
    state.clip_space = own.clip_space;
    state.reversed_z = own.reversed_z;
    if (own.viewport_set_by == ViewportSource::app || state.viewport_set_by != ViewportSource::calibration) {
        state.viewport = own.viewport;
        state.viewport_set_by = own.viewport_set_by;
    }
    set_lens_state(state);
}

bool Camera::set_projection(Projection projection) {
    const char* const call = "Camera::set_projection";
    if (projection < Projection::perspective || projection > Projection::orthographic) {
        return detail::refuse(call,
                              "the value is %d; it must be perspective, infinite_perspective or orthographic",
                              static_cast<int>(projection));
    }
    detail::LensState state = lens_.state_;
    const double height_per_depth = lens_.perspective_size().y;
    const bool was_orthographic = state.projection == Projection::orthographic;
    const bool is_orthographic = projection == Projection::orthographic;

    if (is_orthographic && !was_orthographic) state.height = height_per_depth * focus_distance();
    if (was_orthographic && !is_orthographic) {
        const double distance = detail::clamp_length(state.height / height_per_depth);
        if (!try_set_position(call, position_ + precise_forward() * (focus_distance() - distance))) {
            return false;
        }
        // The far plane stays where it is in the world if the eye has backed away from it.
        if (!state.has_automatic_planes) state.far_plane += std::max<double>(0, distance - focus_distance());
        state.near_plane = detail::near_plane_for(projection, state);
        focus_distance_ = distance;
    }
    state.projection = projection;
    set_lens_state(state);
    return true;
}

void Camera::set_lens_state(const detail::LensState& state) {
    lens_.set_state(state);
    update_automatic_planes();
}

CAMKIT_NAMESPACE_END
