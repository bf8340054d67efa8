/// @file
/// Rotations as an axis and an angle, and their conversions.
#pragma once

#include <camera/angle.hpp>
#include <camera/detail/abi.hpp>

CAMKIT_NAMESPACE_BEGIN

/// A rotation about an axis through the origin, by the right-hand rule. If the axis is zero or a field is not
/// finite, every function treats it as no rotation.
struct AxisAngle {
    glm::dvec3 axis{0, 0, 1};  ///< The axis may have any length.
    Angle angle{};             ///< Counter-clockwise, seen from the axis's tip.
};

/// The unit quaternion (cos(angle / 2), axis * sin(angle / 2)).
glm::dquat to_quaternion(const AxisAngle& rotation);

/// The matrix that rotates column vectors: `to_matrix(r) * v`.
glm::dmat3 to_matrix(const AxisAngle& rotation);

/// Returns a unit axis and an angle from 0 to 180 degrees. q and -q give the same result, and `q` may have
/// any length. The identity, a zero quaternion and a non-finite quaternion all give 0 degrees about +Z.
AxisAngle to_axis_angle(const glm::dquat& q);

/// Converts a rotation matrix. A matrix that is not a rotation to within 0.01 gives 0 degrees about +Z.
AxisAngle to_axis_angle(const glm::dmat3& matrix);

/// The rotation of 0 to 180 degrees that does `first`, then `second`, both about fixed axes.
AxisAngle compose(const AxisAngle& first, const AxisAngle& second);

/// The rotation that undoes `rotation`: the same angle about the opposite unit axis.
AxisAngle inverse(const AxisAngle& rotation);

/// Returns `v` turned by `rotation`. A non-finite `v` is returned unchanged.
glm::dvec3 rotate_vector(const glm::dvec3& v, const AxisAngle& rotation);

/// The matrix that turns points about the line through `point` along the rotation's axis.
/// A non-finite point gives the identity.
glm::dmat4 rotation_about_line(const glm::dvec3& point, const AxisAngle& rotation);

/// The shortest rotation from direction `from` to direction `to`. Their lengths do not matter. Opposite
/// directions give 180 degrees about a perpendicular axis. A zero or non-finite vector gives 0 degrees about
/// +Z.
AxisAngle rotation_between(const glm::dvec3& from, const glm::dvec3& to);

CAMKIT_NAMESPACE_END
