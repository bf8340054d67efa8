// The camera's side of its lens: replacing the lens, changing the projection, and automatic clip planes.
#include <camera/camera.hpp>

#include "planes.hpp"
#include "report.hpp"

CAMKIT_NAMESPACE_BEGIN

// The viewport, the clip space and the depth direction belong to the render target, so the camera keeps them.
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
    const char* const names = "perspective, infinite_perspective or orthographic";
    if (!detail::require_one_of(call, projection, Projection::orthographic, names)) return false;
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

bool Camera::set_scene(const std::optional<Box>& scene) {
    if (detail::is_same_scene(scene, scene_)) return true;
    if (scene && !detail::require_scene("Camera::set_scene", *scene)) return false;
    scene_ = scene;
    update_automatic_planes();
    return true;
}

void Camera::reset_clip_planes() {
    lens_.state_.has_automatic_planes = true;
    update_automatic_planes();
}

// Automatic clip planes depend on the position, the focus distance, the scene box and the projection. The
// camera calls this whenever one of those changes.
void Camera::update_automatic_planes() {
    detail::LensState& lens = lens_.state_;
    if (!lens.has_automatic_planes) return;
    // In perspective, a distant far plane costs almost no depth precision.
    lens.far_plane = std::max<double>(10 * focus_distance_, 1000);
    if (!scene_) {
        lens.near_plane = std::clamp(focus_distance_ / 10, detail::min_length, 0.1);
        return;
    }

    const glm::dvec3 low(scene_->low);
    const glm::dvec3 high(scene_->high);
    const double diagonal = glm::distance(low, high);
    // This leaves room for a floor that is many times as wide as the scene.
    const double past_scene = glm::distance(position_, (low + high) / 2.0) + 10 * diagonal;
    if (lens.projection == Projection::orthographic) {
        // Orthographic depth is linear, so the range is kept short. It includes what is behind the eye.
        lens.near_plane = -std::min<double>(past_scene, detail::max_length);
        lens.far_plane = std::max<double>(2 * focus_distance_, past_scene);
        return;
    }
    // The near plane decides the depth precision. At a thirtieth of the scene's distance there is no
    // z-fighting with a 24-bit depth buffer, down to 1e-5 of that distance.
    const double to_scene = detail::distance_to_box(position_, *scene_);
    // Inside the scene, the near plane is the usual 0.1, so that a walker can come close to a wall. It is
    // smaller in a small scene, and larger for a view across a large scene.
    const double for_long_view = std::min<double>(focus_distance_ / 500, diagonal / 10000);
    const double inside = std::min<double>(std::max<double>(0.1, for_long_view), diagonal / 300);
    lens.near_plane =
        detail::clamp_length(std::min<double>(focus_distance_ / 10, std::max<double>(to_scene / 30, inside)));
    lens.far_plane = std::max<double>(lens.far_plane, past_scene);
}

CAMKIT_NAMESPACE_END
