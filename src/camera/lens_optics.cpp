// Computes the view window from a lens's settings, and the projection matrix from that window.
#include <camera/lens.hpp>

#include "ranges.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

// With a narrower window, an entry of the view-projection matrix could overflow a float.
constexpr double narrowest_window = 1e-19;

// The width of the view window divided by its height.
double window_aspect(const detail::LensState& state) {
    return state.viewport.x / state.viewport.y * state.pixel_aspect;
}

}  // namespace

// Returns the size that the view window has in perspective, even if the lens is orthographic.
glm::dvec2 Lens::perspective_size() const {
    const double span = 2 * std::tan(state_.fov.in_radians() / 2);
    return state_.fov_is_horizontal ? glm::dvec2(span, span / window_aspect(state_))
                                    : glm::dvec2(span * window_aspect(state_), span);
}

void Lens::update_window() {
    glm::dvec2 size = projection() == Projection::orthographic
                          ? glm::dvec2(state_.height * window_aspect(state_), state_.height)
                          : perspective_size();
    size = (glm::max)(size, narrowest_window);
    // The picture slides right when the window slides left, and down when the window slides up.
    const glm::dvec2 middle = glm::dvec2(-state_.shift.x / aspect(), state_.shift.y) * size;
    window_ = {middle.x - size.x / 2, middle.x + size.x / 2, middle.y - size.y / 2, middle.y + size.y / 2};
}

Angle Lens::vertical_fov() const {
    return state_.fov_is_horizontal ? Angle::radians(2 * std::atan(perspective_size().y / 2)) : state_.fov;
}

Angle Lens::horizontal_fov() const {
    return state_.fov_is_horizontal ? state_.fov : Angle::radians(2 * std::atan(perspective_size().x / 2));
}

Intrinsics Lens::intrinsics() const {
    const glm::dvec2 size = viewport();
    const glm::dvec2 focal =
        size / (projection() == Projection::orthographic ? perspective_size() : window_.size());
    const glm::dvec2 principal = size / 2.0 + state_.shift * size.y;
    return {focal.x, focal.y, principal.x, principal.y, size.x, size.y};
}

glm::mat4 Lens::projection_matrix() const {
    return glm::mat4(precise_matrix());
}

// Clip spaces and reversed Z differ only in the depth values of the two clip planes. So one formula for each
// projection covers them all.
glm::dmat4 Lens::precise_matrix() const {
    const double lowest = clip_space() == ClipSpace::opengl ? -1 : 0;
    const double at_near = reversed_z() ? 1 : lowest;
    const double at_far = reversed_z() ? lowest : 1;
    const double near_depth = near_plane();
    const double far_depth = state_.far_plane;

    // The window's edges map to -1 and 1 in normalized device coordinates.
    const glm::dvec2 scale = glm::dvec2(2, clip_space() == ClipSpace::vulkan ? -2 : 2) / window_.size();
    const glm::dvec2 middle = window_.middle() * scale;
    glm::dmat4 matrix(0.0);
    matrix[0][0] = scale.x;
    matrix[1][1] = scale.y;
    if (projection() == Projection::orthographic) {
        // Depth is linear in distance.
        matrix[2][2] = (at_near - at_far) / (far_depth - near_depth);
        matrix[3] +=
            glm::dvec4(-middle, (at_near * far_depth - at_far * near_depth) / (far_depth - near_depth), 1);
    } else {
        // Depth is linear in 1 / distance. `excess` is far / (far - near) - 1, which is 0 with no far plane.
        const double excess =
            projection() == Projection::perspective ? near_depth / (far_depth - near_depth) : 0;
        matrix[2] += glm::dvec4(middle, (at_near - at_far) * excess - at_far, -1);
        matrix[3][2] = (at_near - at_far) * (1 + excess) * near_depth;
    }
    return matrix;
}

CAMKIT_NAMESPACE_END
