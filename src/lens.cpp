#include <camera/lens.hpp>

#include "access.hpp"
#include "lens_rules.hpp"
#include "report.hpp"

#include <limits>

CAMKIT_NAMESPACE_BEGIN

Lens Lens::perspective(Angle vertical_fov, double near_plane, double far_plane) {
    Lens lens;
    lens.set_fov("Lens::perspective", vertical_fov, false);
    lens.set_planes("Lens::perspective", near_plane, far_plane);
    return lens;
}

Lens Lens::infinite_perspective(Angle vertical_fov, double near_plane) {
    Lens lens;
    lens.projection_ = Projection::infinite_perspective;
    lens.set_fov("Lens::infinite_perspective", vertical_fov, false);
    lens.set_planes("Lens::infinite_perspective", near_plane, lens.far_plane());
    return lens;
}

Lens Lens::orthographic(double height, double near_plane, double far_plane) {
    Lens lens;
    lens.projection_ = Projection::orthographic;
    lens.set_height("Lens::orthographic", height);
    lens.set_planes("Lens::orthographic", near_plane, far_plane);
    lens.refresh();
    return lens;
}

Angle Lens::vertical_fov() const {
    return fov_is_horizontal_ ? Angle::radians(2 * std::atan(perspective_size().y / 2)) : fov_;
}

Angle Lens::horizontal_fov() const {
    return fov_is_horizontal_ ? fov_ : Angle::radians(2 * std::atan(perspective_size().x / 2));
}

double Lens::far_plane() const {
    return projection_ == Projection::infinite_perspective ? std::numeric_limits<double>::infinity() : far_;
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

bool Lens::set_clip_planes(double near_plane, double far_plane) {
    return set_planes("Lens::set_clip_planes", near_plane, far_plane);
}

bool Lens::set_viewport(double width, double height) {
    if (!detail::is_viewport_side(width) || !detail::is_viewport_side(height)) {
        const bool minimised = detail::is_within(width, 0) || detail::is_within(height, 0);
        if (minimised) return false;
        return detail::refuse("Lens::set_viewport", "the size is %g x %g; each side must be %s", width,
                              height, detail::viewport_rule);
    }
    if (viewport_ != glm::dvec2(width, height)) {
        viewport_ = {width, height};
        refresh();
    }
    return true;
}

void Lens::set_clip_space(ClipSpace clip_space) {
    if (clip_space < ClipSpace::opengl || clip_space > ClipSpace::vulkan) {
        detail::refuse("Lens::set_clip_space", "the value is %d; it must be opengl, direct3d or vulkan",
                       static_cast<int>(clip_space));
        return;
    }
    clip_space_ = clip_space;
}

glm::mat4 Lens::projection_matrix() const {
    return glm::mat4(precise_matrix());
}

bool Lens::operator==(const Lens& other) const {
    return viewport_ == other.viewport_ && fov_ == other.fov_ && height_ == other.height_ &&
           near_ == other.near_ && far_ == other.far_ && projection_ == other.projection_ &&
           clip_space_ == other.clip_space_ && fov_is_horizontal_ == other.fov_is_horizontal_ &&
           reversed_z_ == other.reversed_z_;
}

bool Lens::set_fov(const char* call, Angle fov, bool horizontal) {
    if (!detail::is_fov(fov)) {
        return detail::refuse(call, "the field of view is %g degrees (%g radians); it must be %s",
                              fov.in_degrees(), fov.in_radians(), detail::fov_rule);
    }
    fov_ = fov;
    fov_is_horizontal_ = horizontal;
    refresh();
    return true;
}

bool Lens::set_height(const char* call, double height) {
    if (!detail::is_length(height)) {
        return detail::refuse(call, "the height is %g; it must be %s", height, detail::length_rule);
    }
    height_ = height;
    refresh();
    return true;
}

bool Lens::set_planes(const char* call, double near_plane, double far_plane) {
    if (!detail::is_near_plane(near_plane, projection_)) {
        return detail::refuse(call, "the near plane is %g; it must be %s", near_plane,
                              detail::near_plane_rule);
    }
    if (projection_ == Projection::infinite_perspective &&
        detail::bits_of(far_plane) == detail::infinity_bits) {
        far_plane = std::max<double>(far_, near_plane * 1e4);
    }
    if (!detail::is_far_plane(far_plane, near_plane)) {
        return detail::refuse(call, "the far plane is %g and the near plane %g; it must be %s", far_plane,
                              near_plane, detail::far_plane_rule);
    }
    near_ = near_plane;
    far_ = far_plane;
    return true;
}

glm::dvec2 Lens::perspective_size() const {
    const double span = 2 * std::tan(fov_.in_radians() / 2);
    return fov_is_horizontal_ ? glm::dvec2(span, span / aspect()) : glm::dvec2(span * aspect(), span);
}

void Lens::refresh() {
    size_ = projection_ == Projection::orthographic ? glm::dvec2(height_ * aspect(), height_)
                                                    : perspective_size();
}

// Clip spaces and depth directions differ only in the depths that the two planes get, so one formula for
// each projection serves them all.
glm::dmat4 Lens::precise_matrix() const {
    const double lowest = clip_space_ == ClipSpace::opengl ? -1 : 0;
    const double at_near = reversed_z_ ? 1 : lowest;
    const double at_far = reversed_z_ ? lowest : 1;

    glm::dmat4 matrix(0.0);
    matrix[0][0] = 2 / size_.x;
    matrix[1][1] = (clip_space_ == ClipSpace::vulkan ? -2 : 2) / size_.y;
    if (projection_ == Projection::orthographic) {
        // Depth is linear in distance.
        matrix[2][2] = (at_near - at_far) / (far_ - near_);
        matrix[3][2] = (at_near * far_ - at_far * near_) / (far_ - near_);
        matrix[3][3] = 1;
    } else {
        // Depth is linear in 1 / distance. `excess` is far / (far - near) - 1, which is 0 with no far plane.
        const double excess = projection_ == Projection::perspective ? near_ / (far_ - near_) : 0;
        matrix[2][2] = (at_near - at_far) * excess - at_far;
        matrix[3][2] = (at_near - at_far) * (1 + excess) * near_;
        matrix[2][3] = -1;
    }
    return matrix;
}

void detail::Access::assign(Lens& lens, const LensValues& values) {
    lens.projection_ = values.projection;
    lens.fov_ = std::clamp(values.fov, min_fov, Angle::radians(std::nextafter(half_turn, 0.0)));
    lens.fov_is_horizontal_ = values.fov_is_horizontal;
    lens.height_ = clamp_length(values.height);
    lens.near_ = std::clamp(values.near_plane, lowest_near_plane(values.projection), max_length);
    lens.far_ = std::clamp(values.far_plane, lowest_far_plane(lens.near_), max_far_plane);
    lens.refresh();
}

CAMKIT_NAMESPACE_END
