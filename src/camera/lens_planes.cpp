// The clip planes of a lens whose planes the app has left alone. They are worked out when they are asked for,
// so they are right whoever has moved the camera.
#include <camera/lens.hpp>

#include "ranges.hpp"

#include <limits>

CAMKIT_NAMESPACE_BEGIN
namespace {

// Past the scene, with room for a floor that is many times as wide.
double reach_past(const Box& scene, const glm::dvec3& eye) {
    return glm::distance(eye, (glm::dvec3(scene.low) + glm::dvec3(scene.high)) / 2.0) +
           10 * detail::diagonal_of(scene);
}

}  // namespace

// In perspective it is the near plane that decides how finely depths are told apart. It need not be tight: at
// a thirtieth of the scene's distance, 24 bits part faces that are a hundred-thousandth of that distance
// apart.
double Lens::near_plane() const {
    if (!state_.has_automatic_planes) return state_.near_plane;
    if (!state_.scene) return std::clamp(focus_distance_ / 10, detail::min_length, 0.1);
    const Box& scene = *state_.scene;
    // An orthographic picture also shows what is behind the eye.
    if (projection() == Projection::orthographic) {
        return -std::min<double>(reach_past(scene, eye_), detail::max_length);
    }
    const double to_scene =
        glm::distance(eye_, glm::clamp(eye_, glm::dvec3(scene.low), glm::dvec3(scene.high)));
    const double right_at_the_eye = detail::diagonal_of(scene) / 10000;
    return detail::clamp_length(
        std::min<double>(focus_distance_ / 10, std::max<double>(to_scene / 30, right_at_the_eye)));
}

// In perspective a distant far plane costs no precision. An orthographic lens spreads its depths evenly, so
// there it comes in for a small scene.
double Lens::finite_far_plane() const {
    if (!state_.has_automatic_planes) return state_.far_plane;
    const bool is_cheap = !state_.scene || projection() != Projection::orthographic;
    const double past_view_center =
        is_cheap ? std::max<double>(10 * focus_distance_, 1000) : 2 * focus_distance_;
    return state_.scene ? std::max<double>(past_view_center, reach_past(*state_.scene, eye_))
                        : past_view_center;
}

double Lens::far_plane() const {
    return projection() == Projection::infinite_perspective ? std::numeric_limits<double>::infinity()
                                                            : finite_far_plane();
}

detail::LensState Lens::state_with_present_planes() const {
    detail::LensState state = state_;
    state.near_plane = near_plane();
    state.far_plane = finite_far_plane();
    return state;
}

CAMKIT_NAMESPACE_END
