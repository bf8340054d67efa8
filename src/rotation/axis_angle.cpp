#include <camera/rotation/axis_angle.hpp>

#include <camera/rotation/backend.hpp>

#include "numeric.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

// The same rotation with a unit axis, or no rotation if its axis is zero or a field is not finite.
AxisAngle with_unit_axis(const AxisAngle& rotation) {
    const auto axis = detail::to_unit(rotation.axis);
    if (!axis || !detail::is_finite(rotation.angle)) return {};
    return {*axis, rotation.angle};
}

glm::dvec3 any_perpendicular(const glm::dvec3& unit) {
    const glm::dvec3 other = std::abs(unit.z) < 0.9 ? glm::dvec3(0, 0, 1) : glm::dvec3(0, 1, 0);
    return glm::normalize(detail::perpendicular_part(other, unit));
}

}  // namespace

glm::dquat to_quaternion(const AxisAngle& rotation) {
    const AxisAngle unit = with_unit_axis(rotation);
    const double half = unit.angle.in_radians() / 2;
    return {std::cos(half), unit.axis * std::sin(half)};
}

glm::dmat3 to_matrix(const AxisAngle& rotation) {
    // A matrix's columns are where the three axes land.
    const AxisAngle unit = with_unit_axis(rotation);
    glm::dvec3 columns[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    matrix_backend().rotate(columns, 3, unit.axis, unit.angle);
    return {columns[0], columns[1], columns[2]};
}

AxisAngle to_axis_angle(const glm::dquat& q) {
    const auto unit = detail::to_unit(q);
    if (!unit) return {};
    const glm::dvec3 vector_part(unit->x, unit->y, unit->z);
    auto axis = detail::to_unit(vector_part);
    if (!axis) return {};

    // atan2 is precise at every angle, while acos(w) loses small angles completely.
    const double angle = 2 * std::atan2(glm::dot(vector_part, *axis), std::abs(unit->w));
    // q and -q are the same rotation. This picks the sign for which the first non-zero component is positive.
    for (const double component : {unit->w, unit->x, unit->y, unit->z}) {
        if (component < 0) *axis = -*axis;
        if (component != 0) break;
    }
    return {*axis, Angle::radians(angle)};
}

AxisAngle to_axis_angle(const glm::dmat3& matrix) {
    return detail::is_rotation(matrix) ? to_axis_angle(glm::quat_cast(matrix)) : AxisAngle{};
}

AxisAngle compose(const AxisAngle& first, const AxisAngle& second) {
    return to_axis_angle(to_quaternion(second) * to_quaternion(first));
}

AxisAngle inverse(const AxisAngle& rotation) {
    const AxisAngle unit = with_unit_axis(rotation);
    return {-unit.axis, unit.angle};
}

glm::dvec3 rotate_vector(const glm::dvec3& v, const glm::dvec3& axis, Angle angle,
                         const RotationBackend& backend) {
    const auto unit_axis = detail::to_unit(axis);
    if (!unit_axis || !detail::is_finite(angle)) return v;
    glm::dvec3 turned = v;
    backend.rotate(&turned, 1, *unit_axis, angle);
    return detail::is_finite(turned) ? turned : v;
}

glm::dvec3 rotate_vector(const glm::dvec3& v, const AxisAngle& rotation) {
    return rotate_vector(v, rotation.axis, rotation.angle);
}

glm::dmat4 rotation_about_line(const glm::dvec3& point, const AxisAngle& rotation) {
    // Move the line to the origin, turn, and move it back: R (x - p) + p = R x + (p - R p).
    const glm::dmat3 turn = to_matrix(rotation);
    const glm::dvec3 shift = point - turn * point;
    if (!detail::is_finite(shift)) return glm::dmat4(1.0);
    glm::dmat4 matrix(turn);
    matrix[3] = glm::dvec4(shift, 1.0);
    return matrix;
}

AxisAngle rotation_between(const glm::dvec3& from, const glm::dvec3& to) {
    const auto a = detail::to_unit(from);
    const auto b = detail::to_unit(to);
    if (!a || !b) return {};

    const double cosine = glm::dot(*a, *b);
    // For nearly opposite directions, the cross product is mostly rounding error. Any axis works there, as
    // long as it is exactly perpendicular.
    const glm::dvec3 normal = detail::perpendicular_part(glm::cross(*a, *b), *a);
    const double sine = glm::length(normal);
    const glm::dvec3 axis = sine > 1e-15 ? normal * (1 / sine) : any_perpendicular(*a);
    return {axis, Angle::radians(std::atan2(sine, cosine))};
}

CAMKIT_NAMESPACE_END
