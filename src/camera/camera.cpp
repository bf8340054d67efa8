// Placing and turning the camera. Its matrices are in camera_matrices.cpp, and its lens in camera_lens.cpp.
#include <camera/camera.hpp>

#include "geometry.hpp"
#include "report.hpp"

CAMKIT_NAMESPACE_BEGIN

Camera::Camera(const glm::dvec3& position, const glm::dvec3& view_center, const glm::dvec3& world_up) {
    try_set_world_up("Camera", world_up);
    const glm::dvec3 east = detail::east_of(world_up_);
    set_axes(glm::cross(world_up_, east), east);
    try_set_position("Camera", position);
    try_look_at("Camera", view_center);
    ++cuts_.of_aim;
}

// NOLINTNEXTLINE(bugprone-unhandled-self-assignment): each member may be assigned to itself
Camera& Camera::operator=(const Camera& other) {
    position_ = other.position_;
    axes_[0] = other.axes_[0];
    axes_[1] = other.axes_[1];
    world_up_ = other.world_up_;
    focus_distance_ = other.focus_distance_;
    static_cast<Lens&>(lens_) = other.lens_;
    scene_ = other.scene_;
    backend_ = other.backend_;
    ++cuts_.of_view;
    return *this;
}

glm::dquat Camera::precise_orientation() const {
    return glm::quat_cast(glm::dmat3(precise_right(), precise_up(), -precise_forward()));
}

Angle Camera::heading() const {
    const glm::dvec3 east = detail::east_of(world_up_);
    const glm::dvec3 side = detail::level_right(*this);
    return Angle::radians(std::atan2(glm::dot(glm::cross(east, side), world_up_), glm::dot(east, side)));
}

Angle Camera::pitch_angle() const {
    // Near a pole the sine hardly changes, so the cosine gives the more precise angle.
    const double sine = glm::dot(precise_forward(), world_up_);
    if (std::abs(sine) < 0.7) return Angle::radians(std::asin(sine));
    const double cosine = glm::length(glm::cross(precise_forward(), world_up_));
    return Angle::radians(std::copysign(std::acos(cosine), sine));
}

Angle Camera::roll_angle() const {
    const auto side = detail::level_right(precise_forward(), world_up_);
    if (!side) return {};
    return Angle::radians(std::atan2(glm::dot(*side, precise_up()), glm::dot(*side, precise_right())));
}

bool Camera::set_position(const glm::dvec3& position) {
    return try_set_position("Camera::set_position", position);
}

bool Camera::look_at(const glm::dvec3& view_center) {
    if (!try_look_at("Camera::look_at", view_center)) return false;
    ++cuts_.of_aim;
    return true;
}

bool Camera::set_focus_distance(double distance) {
    if (!detail::require_length("Camera::set_focus_distance", "distance", distance)) return false;
    focus_distance_ = distance;
    update_automatic_planes();
    ++cuts_.of_distance;
    return true;
}

bool Camera::set_world_up(const glm::dvec3& world_up) {
    if (!try_set_world_up("Camera::set_world_up", world_up)) return false;
    look_along(precise_forward());
    return true;
}

bool Camera::set_orientation(const glm::dquat& orientation) {
    const auto unit = detail::to_unit(orientation);
    if (!unit) {
        return detail::refuse("Camera::set_orientation",
                              "the quaternion is w %g, x %g, y %g, z %g; it must be finite and not zero",
                              orientation.w, orientation.x, orientation.y, orientation.z);
    }
    ++cuts_.of_aim;
    return set_axes(*unit * glm::dvec3(0, 0, -1), *unit * glm::dvec3(1, 0, 0));
}

bool Camera::set_angles(Angle heading, Angle pitch, Angle roll) {
    return try_set_angles("Camera::set_angles", heading, pitch, roll);
}

bool Camera::set_orbit(Angle heading, Angle pitch, double distance) {
    const char* const call = "Camera::set_orbit";
    if (!detail::require_length(call, "distance", distance)) return false;
    Camera moved = *this;
    moved.set_focus_distance(distance);
    if (!moved.try_set_angles(call, heading, pitch, {}) ||
        !moved.try_set_position(call, precise_view_center() - moved.precise_forward() * distance)) {
        return false;
    }
    *this = moved;
    return true;
}

void Camera::take_view(const Camera& other) {
    world_up_ = other.world_up_;
    focus_distance_ = other.focus_distance_;
    take_pose(other);
    // The fixed clip planes of a saved view would cut the scene as soon as the camera moves.
    Lens lens = other.lens_;
    if (scene_ && lens_.has_automatic_planes()) lens.state_.has_automatic_planes = true;
    set_lens(lens);
    ++cuts_.of_view;
}

Camera Camera::with_view(const glm::dvec3& eye, const glm::dvec3& view_center) const {
    const char* const call = "Camera::with_view";
    Camera view = *this;
    return view.try_set_position(call, eye) && view.try_look_at(call, view_center) ? view : *this;
}

bool Camera::move(const glm::dvec3& world_offset) {
    if (!detail::is_within(position_ + world_offset, detail::max_length)) return false;
    position_ += world_offset;
    if (scene_) update_automatic_planes();
    return true;
}

bool Camera::move_local(const glm::dvec3& view_offset) {
    return move(precise_right() * view_offset.x + precise_up() * view_offset.y -
                precise_forward() * view_offset.z);
}

bool Camera::yaw(Angle angle) {
    return rotate_axes(world_up_, angle);
}

bool Camera::yaw_local(Angle angle) {
    return rotate_axes(precise_up(), angle);
}

bool Camera::pitch(Angle angle) {
    return rotate_axes(precise_right(), angle, 1);
}

bool Camera::roll(Angle angle) {
    return rotate_axes(precise_forward(), angle);
}

bool Camera::rotate(const glm::dvec3& world_axis, Angle angle) {
    const auto axis = detail::to_unit(world_axis);
    return axis && rotate_axes(*axis, angle);
}

bool Camera::orbit(const glm::dvec3& pivot, Angle yaw, Angle pitch) {
    const detail::ViewPivot in_picture(*this, pivot - position_);
    Camera turned = *this;
    if (!turned.pitch(pitch) || !turned.yaw(yaw) || !turned.move(in_picture.offset(turned))) return false;
    take_pose(turned);
    return true;
}

bool Camera::operator==(const Camera& other) const {
    return position_ == other.position_ && axes_[0] == other.axes_[0] && axes_[1] == other.axes_[1] &&
           world_up_ == other.world_up_ && focus_distance() == other.focus_distance() && lens_ == other.lens_;
}

void Camera::take_pose(const Camera& other) {
    position_ = other.position_;
    axes_[0] = other.axes_[0];
    axes_[1] = other.axes_[1];
    update_automatic_planes();
}

bool Camera::try_set_angles(const char* call, Angle heading, Angle pitch, Angle roll) {
    Camera turned = *this;
    const glm::dvec3 east = detail::east_of(world_up_);
    turned.set_axes(glm::cross(world_up_, east), east);
    if (!turned.yaw(heading) || !turned.pitch(pitch) || !turned.roll(roll)) {
        return detail::refuse(call, "the angles are %g, %g and %g degrees; they must be finite",
                              heading.in_degrees(), pitch.in_degrees(), roll.in_degrees());
    }
    take_pose(turned);
    ++cuts_.of_aim;
    return true;
}

// Passes the first `count` axes to the backend. A pitch leaves the right vector unchanged, so it passes only
// forward.
bool Camera::rotate_axes(const glm::dvec3& unit_axis, Angle angle, std::size_t count) {
    if (!detail::is_finite(angle)) return false;
    if (angle == Angle()) return true;

    const glm::dvec3 old_forward = axes_[0];
    const glm::dvec3 old_right = axes_[1];
    backend_->rotate(axes_, count, unit_axis, angle);
    if (detail::is_orthonormal(axes_[0], axes_[1]) || set_axes(axes_[0], axes_[1])) return true;
    // A custom backend has returned NaN or parallel axes.
    axes_[0] = old_forward;
    axes_[1] = old_right;
    return false;
}

// Makes the two axes orthonormal by Gram-Schmidt, if rounding errors have built up.
bool Camera::set_axes(glm::dvec3 new_forward, glm::dvec3 new_right) {
    if (!detail::is_orthonormal(new_forward, new_right)) {
        // Only forward changes direction, so that this never tilts the horizon.
        if (!detail::normalize_in_place(new_right) || !detail::normalize_in_place(new_forward)) return false;
        new_forward = detail::perpendicular_part(new_forward, new_right);
        if (glm::dot(new_forward, new_forward) < 0.25) return false;
        new_forward = glm::normalize(new_forward);
    }
    axes_[0] = new_forward;
    axes_[1] = new_right;
    return true;
}

void Camera::look_along(const glm::dvec3& unit_forward) {
    const auto level = detail::level_right(unit_forward, world_up_);
    const glm::dvec3 side = level ? *level : detail::level_right(*this);
    set_axes(unit_forward, glm::normalize(detail::perpendicular_part(side, unit_forward)));
}

bool Camera::try_look_at(const char* call, const glm::dvec3& view_center) {
    if (!detail::require_view_center(call, view_center, position_)) return false;
    const glm::dvec3 offset = view_center - position_;
    const double distance = glm::length(offset);
    look_along(offset / distance);
    focus_distance_ = detail::clamp_length(distance);
    update_automatic_planes();
    return true;
}

bool Camera::try_set_position(const char* call, const glm::dvec3& position) {
    if (!detail::require_position(call, position)) return false;
    position_ = position;
    update_automatic_planes();
    return true;
}

bool Camera::try_set_world_up(const char* call, const glm::dvec3& world_up) {
    const auto unit = detail::to_unit(world_up);
    if (!unit) {
        return detail::refuse(call, "world up is (%g, %g, %g); it must be finite and not zero", world_up.x,
                              world_up.y, world_up.z);
    }
    world_up_ = *unit;
    return true;
}

CAMKIT_NAMESPACE_END
