// Automatic clip planes. They depend on the position, the focus distance, the scene and the projection, and
// the camera writes them into its lens whenever one of those changes.
#include <camera/camera.hpp>

#include "planes.hpp"
#include "report.hpp"

CAMKIT_NAMESPACE_BEGIN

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

void Camera::update_automatic_planes() {
    detail::LensState& lens = lens_.state_;
    if (!lens.has_automatic_planes) return;
    // In perspective a distant far plane costs no depth precision.
    lens.far_plane = std::max<double>(10 * focus_distance_, 1000);
    if (!scene_) {
        lens.near_plane = std::clamp(focus_distance_ / 10, detail::min_length, 0.1);
        return;
    }

    const glm::dvec3 low(scene_->low);
    const glm::dvec3 high(scene_->high);
    const double diagonal = glm::distance(low, high);
    // With room for a floor that is many times as wide as the scene.
    const double past_scene = glm::distance(position_, (low + high) / 2.0) + 10 * diagonal;
    if (lens.projection == Projection::orthographic) {
        // Depth is linear, so the range is kept short. The picture also shows what is behind the eye.
        lens.near_plane = -std::min<double>(past_scene, detail::max_length);
        lens.far_plane = std::max<double>(2 * focus_distance_, past_scene);
        return;
    }
    // The near plane decides the depth precision. At a thirtieth of the scene's distance there is no
    // z-fighting with a 24-bit depth buffer, down to 1e-5 of that distance.
    const double to_scene = detail::distance_to_box(position_, *scene_);
    // Inside the scene it is the usual 0.1, at which a walker can come close to a wall. It is less in a small
    // scene, and more for a view across a large one.
    const double for_long_view = std::min<double>(focus_distance_ / 500, diagonal / 10000);
    const double inside = std::min<double>(std::max<double>(0.1, for_long_view), diagonal / 300);
    lens.near_plane =
        detail::clamp_length(std::min<double>(focus_distance_ / 10, std::max<double>(to_scene / 30, inside)));
    lens.far_plane = std::max<double>(lens.far_plane, past_scene);
}

CAMKIT_NAMESPACE_END
