// Sets and validates the values of a lens. lens_optics.cpp computes the projection from those values.
#include <camera/lens.hpp>

#include "report.hpp"

#include <limits>
#include <tuple>
#include <utility>

CAMKIT_NAMESPACE_BEGIN

namespace {

// The values that shape the picture, except for the clip planes.
auto optics_of(const detail::LensState& lens) {
    return std::tie(lens.projection, lens.fov, lens.fov_is_horizontal, lens.height, lens.viewport,
                    lens.clip_space, lens.reversed_z, lens.shift, lens.pixel_aspect);
}

bool have_same_planes(const detail::LensState& a, const detail::LensState& b) {
    return a.near_plane == b.near_plane && a.far_plane == b.far_plane;
}

}  // namespace

bool detail::have_same_settings(const LensState& a, const LensState& b) {
    return optics_of(a) == optics_of(b) && a.viewport_set_by == b.viewport_set_by &&
           a.has_automatic_planes == b.has_automatic_planes &&
           (a.has_automatic_planes || have_same_planes(a, b));
}

void Lens::set_state(const detail::LensState& state) {
    using namespace detail;
    state_ = state;
    state_.fov = std::clamp(state.fov, min_fov, max_fov);
    state_.height = clamp_length(state.height);
    state_.pixel_aspect = std::clamp(state.pixel_aspect, min_pixel_aspect, max_pixel_aspect);
    state_.near_plane = std::clamp(state.near_plane, lowest_near_plane(state.projection), max_length);
    state_.far_plane = std::clamp(state.far_plane, lowest_far_plane(state_.near_plane), max_far_plane);
    update_window();
}

Lens Lens::perspective(Angle vertical_fov) {
    Lens lens;
    lens.set_fov("Lens::perspective", vertical_fov, false);
    return lens;
}

Lens Lens::perspective(Angle vertical_fov, double near_plane, double far_plane) {
    Lens lens = perspective(vertical_fov);
    lens.set_planes("Lens::perspective", near_plane, far_plane);
    return lens;
}

Lens Lens::infinite_perspective(Angle vertical_fov, double near_plane) {
    Lens lens;
    lens.state_.projection = Projection::infinite_perspective;
    lens.set_fov("Lens::infinite_perspective", vertical_fov, false);
    lens.set_planes("Lens::infinite_perspective", near_plane, lens.far_plane());
    return lens;
}

Lens Lens::orthographic(double height) {
    Lens lens;
    lens.state_.projection = Projection::orthographic;
    lens.update_window();
    lens.set_height("Lens::orthographic", height);
    return lens;
}

Lens Lens::orthographic(double height, double near_plane, double far_plane) {
    Lens lens = orthographic(height);
    lens.set_planes("Lens::orthographic", near_plane, far_plane);
    return lens;
}

Lens Lens::calibrated(const Intrinsics& intrinsics) {
    using namespace detail;
    const char* const call = "Lens::calibrated";
    const auto [fx, fy, cx, cy, width, height] = intrinsics;
    LensState state;
    state.viewport = {width, height};
    state.viewport_set_by = ViewportSource::calibration;
    state.fov = Angle::radians(2 * std::atan(height / (2 * fy)));
    state.pixel_aspect = fy / fx;
    state.shift = (glm::dvec2(cx, cy) - state.viewport / 2.0) / height;

    Lens lens;
    if (!is_viewport_side(width) || !is_viewport_side(height)) {
        refuse(call, "the size is %g x %g; each side must be %s", width, height, viewport_rule);
    } else if (!is_fov(state.fov) || !is_pixel_aspect(state.pixel_aspect)) {
        refuse(call, "the focal lengths are %g and %g pixels; they must be above 0, with a ratio %s", fx, fy,
               pixel_aspect_rule);
    } else if (!is_shift(state.shift)) {
        refuse(call, "the principal point is (%g, %g); it must be %s", cx, cy, shift_rule);
    } else {
        lens.set_state(state);
    }
    return lens;
}

Lens Lens::calibrated(const Intrinsics& intrinsics, double near_plane, double far_plane) {
    Lens lens = calibrated(intrinsics);
    lens.set_planes("Lens::calibrated", near_plane, far_plane);
    return lens;
}

bool Lens::set_vertical_fov(Angle fov) {
    return set_fov("Lens::set_vertical_fov", fov, false);
}

bool Lens::set_horizontal_fov(Angle fov) {
    return set_fov("Lens::set_horizontal_fov", fov, true);
}

bool Lens::set_orthographic_height(double height) {
    return set_height("Lens::set_orthographic_height", height);
}

double Lens::far_plane() const {
    return projection() == Projection::infinite_perspective ? std::numeric_limits<double>::infinity()
                                                            : state_.far_plane;
}

bool Lens::set_clip_planes(double near_plane, double far_plane) {
    return set_planes("Lens::set_clip_planes", near_plane, far_plane);
}

bool Lens::shift(double right, double down) {
    const glm::dvec2 total = state_.shift + glm::dvec2(right, down) / state_.viewport.y;
    if (!detail::is_shift(total)) {
        return detail::refuse("Lens::shift", "the shift is (%g, %g); the picture must stay %s", right, down,
                              detail::shift_rule);
    }
    state_.shift = total;
    update_window();
    return true;
}

bool Lens::set_viewport(double width, double height) {
    if (!detail::is_viewport_side(width) || !detail::is_viewport_side(height)) {
        const bool minimized = detail::is_within(width, 0) || detail::is_within(height, 0);
        if (minimized) return false;
        return detail::refuse("Lens::set_viewport", "the size is %g x %g; each side must be %s", width,
                              height, detail::viewport_rule);
    }
    state_.viewport_set_by = detail::ViewportSource::app;
    // An adapter sets the viewport in every frame.
    if (std::exchange(state_.viewport, {width, height}) != glm::dvec2(width, height)) update_window();
    return true;
}

void Lens::set_clip_space(ClipSpace clip_space) {
    const char* const names = "opengl, direct3d or vulkan";
    if (!detail::require_one_of("Lens::set_clip_space", clip_space, ClipSpace::vulkan, names)) return;
    state_.clip_space = clip_space;
}

bool Lens::operator==(const Lens& other) const {
    return optics_of(state_) == optics_of(other.state_) && have_same_planes(state_, other.state_);
}

bool Lens::set_fov(const char* call, Angle fov, bool horizontal) {
    if (!detail::is_fov(fov)) {
        return detail::refuse(call, "the field of view is %g degrees (%g radians); it must be %s",
                              fov.in_degrees(), fov.in_radians(), detail::fov_rule);
    }
    state_.fov = fov;
    state_.fov_is_horizontal = horizontal;
    update_window();
    return true;
}

bool Lens::set_height(const char* call, double height) {
    if (!detail::require_length(call, "height", height)) return false;
    state_.height = height;
    update_window();
    return true;
}

bool Lens::set_planes(const char* call, double near_plane, double far_plane) {
    if (!detail::is_near_plane(near_plane, projection())) {
        return detail::refuse(call, "the near plane is %g; it must be %s", near_plane,
                              detail::near_plane_rule);
    }
    if (projection() == Projection::infinite_perspective &&
        detail::bits_of(far_plane) == detail::infinity_bits) {
        far_plane = std::max<double>(state_.far_plane, near_plane * 1e4);
    }
    if (!detail::is_far_plane(far_plane, near_plane)) {
        return detail::refuse(call, "the far plane is %g and the near plane %g; it must be %s", far_plane,
                              near_plane, detail::far_plane_rule);
    }
    state_.near_plane = near_plane;
    state_.far_plane = far_plane;
    state_.has_automatic_planes = false;
    return true;
}

CAMKIT_NAMESPACE_END
