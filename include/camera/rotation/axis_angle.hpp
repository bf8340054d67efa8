/// @file
/// Rotations as an axis and an angle, and their conversions.
#pragma once

#include <camera/angle.hpp>
#include <camera/detail/abi.hpp>

CAMKIT_NAMESPACE_BEGIN

/// A turn about an axis through the origin, by the right-hand rule.
/// With a zero axis or a non-finite field it stands for no rotation, in every function.
struct AxisAngle {
    glm::dvec3 axis{0, 0, 1};  ///< Of any length.
    Angle angle{};             ///< Counter-clockwise, seen from the axis's tip.
};

/// The unit quaternion (cos(angle / 2), axis * sin(angle / 2)).
glm::dquat to_quaternion(const AxisAngle& rotation);

/// The matrix that rotates column vectors: `to_matrix(r) * v`.
glm::dmat3 to_matrix(const AxisAngle& rotation);

/// A unit axis and an angle in [0, 180] degrees, the same for q and -q. `q` may have any length.
/// No rotation, a zero quaternion and a non-finite one all give 0 degrees about +Z.
AxisAngle to_axis_angle(const glm::dquat& q);

/// The same for a rotation matrix. A matrix that is not a rotation to within 0.01 gives 0 degrees about +Z.
AxisAngle to_axis_angle(const glm::dmat3& matrix);

/// The rotation of 0 to 180 degrees that does `first`, then `second`, both about fixed axes.
AxisAngle compose(const AxisAngle& first, const AxisAngle& second);

/// The rotation that undoes `rotation`: the same angle about the opposite unit axis.
AxisAngle inverse(const AxisAngle& rotation);

/// `v` turned by `rotation`. A non-finite `v` comes back unchanged.
glm::dvec3 rotate_vector(const glm::dvec3& v, const AxisAngle& rotation);

/// The matrix that turns points about the line through `point` along the rotation's axis.
/// A non-finite point gives the identity.
glm::dmat4 rotation_about_line(const glm::dvec3& point, const AxisAngle& rotation);

/// The shortest rotation that takes direction `from` to direction `to`; their lengths do not matter.
/// Opposites give 180 degrees about some perpendicular. A zero or non-finite one gives 0 about +Z.
AxisAngle rotation_between(const glm::dvec3& from, const glm::dvec3& to);

CAMKIT_NAMESPACE_END
