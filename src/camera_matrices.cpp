// The camera as matrices, and the change of projection.
#include <camera/camera.hpp>

#include "access.hpp"
#include "report.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

// The rows are the camera's axes: a dot product with each gives a point's coordinate along it.
template <typename Matrix>
Matrix view_from(const Camera& camera, const glm::dvec3& eye) {
    const glm::dvec3 x = camera.precise_right();
    const glm::dvec3 y = camera.precise_up();
    const glm::dvec3 z = -camera.precise_forward();
    return Matrix(x.x, y.x, z.x, 0,  //
                  x.y, y.y, z.y, 0,  //
                  x.z, y.z, z.z, 0,  //
                  -glm::dot(x, eye), -glm::dot(y, eye), -glm::dot(z, eye), 1);
}

glm::dvec3 relative_to(const glm::dvec3& render_origin, const glm::dvec3& position) {
    return detail::is_within(render_origin, detail::max_length) ? position - render_origin : position;
}

}  // namespace

glm::mat4 Camera::view_matrix() const {
    return view_from<glm::mat4>(*this, position_);
}

glm::mat4 Camera::view_matrix(const glm::dvec3& render_origin) const {
    return view_from<glm::mat4>(*this, relative_to(render_origin, position_));
}

glm::mat4 Camera::view_projection_matrix(const glm::dvec3& render_origin) const {
    const auto view = view_from<glm::dmat4>(*this, relative_to(render_origin, position_));
    return glm::mat4(detail::Access::precise_matrix(lens_) * view);
}

glm::mat4 Camera::camera_to_world_matrix() const {
    return {glm::vec4(right(), 0), glm::vec4(up(), 0), glm::vec4(-forward(), 0), glm::vec4(position(), 1)};
}

bool Camera::set_view_matrix(const glm::dmat4& view) {
    const char* const call = "Camera::set_view_matrix";
    const glm::dmat3 rotation(view);
    const glm::dvec3 projective_part(view[0][3], view[1][3], view[2][3]);
    if (!detail::is_rotation(rotation) || !detail::is_within(projective_part, 0.01) ||
        !detail::is_within(view[3][3] - 1, 0.01)) {
        return detail::refuse(call,
                              "the matrix has determinant %g and bottom row (%g, %g, %g, %g); it must be a "
                              "rotation and a translation, with no scale, shear, mirror or projection",
                              glm::determinant(rotation), view[0][3], view[1][3], view[2][3], view[3][3]);
    }
    const glm::dmat3 axes = glm::transpose(rotation);
    return place(call, -(glm::inverse(rotation) * glm::dvec3(view[3]))) && set_axes(-axes[2], axes[0]);
}

bool Camera::set_projection(Projection projection) {
    const char* const call = "Camera::set_projection";
    if (projection < Projection::perspective || projection > Projection::orthographic) {
        return detail::refuse(call,
                              "the value is %d; it must be perspective, infinite_perspective or orthographic",
                              static_cast<int>(projection));
    }
    detail::LensValues values = detail::Access::values(lens_);
    const double height_per_depth = detail::Access::perspective_size(lens_).y;
    const bool was_flat = values.projection == Projection::orthographic;
    const bool is_flat = projection == Projection::orthographic;

    if (is_flat && !was_flat) values.height = height_per_depth * focus_distance_;
    if (was_flat && !is_flat) {
        const double distance = detail::clamp_length(values.height / height_per_depth);
        if (!place(call, position_ + precise_forward() * (focus_distance_ - distance))) return false;
        // The far plane stays where it is in the world if the eye has backed away from it.
        values.far_plane += std::max<double>(0, distance - focus_distance_);
        if (values.near_plane <= 0) values.near_plane = values.far_plane * 1e-4;
        focus_distance_ = distance;
    }
    values.projection = projection;
    detail::Access::assign(lens_, values);
    return true;
}

CAMKIT_NAMESPACE_END
