// Converts the camera to a view matrix or a pose matrix, and back.
#include <camera/camera.hpp>

#include "report.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

// The view matrix is a change of basis. Its rows are the camera's axes, so each row gives a point's
// coordinate along one axis. GLM takes columns, so the matrix below appears transposed.
template <typename Matrix>
Matrix view_from(const Camera& camera, const glm::dvec3& render_origin) {
    const bool is_valid = detail::is_within(render_origin, detail::max_length);
    const glm::dvec3 eye = camera.precise_position() - (is_valid ? render_origin : glm::dvec3(0.0));
    const glm::dvec3 x = camera.precise_right();
    const glm::dvec3 y = camera.precise_up();
    const glm::dvec3 z = -camera.precise_forward();
    return Matrix(x.x, y.x, z.x, 0,  //
                  x.y, y.y, z.y, 0,  //
                  x.z, y.z, z.z, 0,  //
                  -glm::dot(x, eye), -glm::dot(y, eye), -glm::dot(z, eye), 1);
}

// OpenCV's axes are OpenGL's after half a turn about x.
double y_and_z_sign(CameraAxes axes) {
    return axes == CameraAxes::opencv ? -1 : 1;
}

bool require_rigid(const char* call, const glm::dmat4& matrix, const glm::dmat3& rotation,
                   const char* also_forbidden) {
    const glm::dvec3 projective_part(matrix[0][3], matrix[1][3], matrix[2][3]);
    return (detail::is_rotation(rotation) && detail::is_within(projective_part, 0.01) &&
            detail::is_within(matrix[3][3] - 1, 0.01)) ||
           detail::refuse(call,
                          "the matrix has determinant %g and bottom row (%g, %g, %g, %g); it must be a "
                          "rotation and a translation, with no %sshear, mirror or projection",
                          glm::determinant(glm::dmat3(matrix)), matrix[0][3], matrix[1][3], matrix[2][3],
                          matrix[3][3], also_forbidden);
}

// Detects the camera's own float matrix. Far from the origin, applying that matrix would move the camera by
// its rounding error.
bool is_rounded_to_floats(const glm::dmat4& given, const glm::dmat4& own) {
    for (glm::length_t i = 0; i < 16; ++i) {
        // Without volatile, the optimizer may skip the rounding.
        const volatile auto rounded = static_cast<float>(own[i / 4][i % 4]);
        const double entry = given[i / 4][i % 4];
        if (!detail::is_finite(entry) || entry != static_cast<double>(rounded)) return false;
    }
    return true;
}

}  // namespace

glm::mat4 Camera::view_matrix(const glm::dvec3& render_origin) const {
    return view_from<glm::mat4>(*this, render_origin);
}

glm::mat4 Camera::view_projection_matrix(const glm::dvec3& render_origin) const {
    const auto view = view_from<glm::dmat4>(*this, render_origin);
    // This multiplies column by column, because GLM 1.0's product of aligned double matrices does not compile
    // with only -mavx2.
    const glm::dmat4 projection = lens_.precise_matrix();
    return glm::mat4(
        glm::dmat4(projection * view[0], projection * view[1], projection * view[2], projection * view[3]));
}

glm::mat4 Camera::camera_to_world_matrix() const {
    return glm::mat4(pose());
}

glm::dmat4 Camera::pose(CameraAxes axes) const {
    const double sign = y_and_z_sign(axes);
    return {glm::dvec4(precise_right(), 0), glm::dvec4(precise_up() * sign, 0),
            glm::dvec4(precise_forward() * -sign, 0), glm::dvec4(position_, 1)};
}

bool Camera::set_pose(const glm::dmat4& camera_to_world, CameraAxes axes) {
    const char* const call = "Camera::set_pose";
    if (is_rounded_to_floats(camera_to_world, pose(axes))) return true;
    const glm::dmat3 scaled(camera_to_world);
    const auto unit = [](const glm::dvec3& axis) { return detail::to_unit(axis).value_or(axis); };
    if (!require_rigid(call, camera_to_world, {unit(scaled[0]), unit(scaled[1]), unit(scaled[2])}, "") ||
        !try_set_position(call, glm::dvec3(camera_to_world[3]))) {
        return false;
    }
    ++cuts_.of_view;
    return set_axes(scaled[2] * -y_and_z_sign(axes), scaled[0]);
}

bool Camera::set_view_matrix(const glm::dmat4& view) {
    const char* const call = "Camera::set_view_matrix";
    if (is_rounded_to_floats(view, view_from<glm::dmat4>(*this, {0, 0, 0}))) return true;
    const glm::dmat3 rotation(view);
    if (!require_rigid(call, view, rotation, "scale, ")) return false;
    const glm::dmat3 axes = glm::transpose(rotation);
    if (!try_set_position(call, -(glm::inverse(rotation) * glm::dvec3(view[3])))) return false;
    ++cuts_.of_view;
    return set_axes(-axes[2], axes[0]);
}

CAMKIT_NAMESPACE_END
