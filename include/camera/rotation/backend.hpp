/// @file
/// The two ways to turn a vector about an axis, behind one interface.
#pragma once

#include <camera/angle.hpp>
#include <camera/detail/abi.hpp>

#include <cstddef>

CAMKIT_NAMESPACE_BEGIN

/// A method of rotating vectors. Derive from it to plug in your own; see Camera::set_backend.
class RotationBackend {
public:
    virtual ~RotationBackend() = default;

    /// A short name for display, such as "matrix".
    virtual const char* name() const = 0;

    /// Turns `count` vectors in place by the right-hand rule. The axis must have unit length, and the angle
    /// must be finite. rotate_vector() checks its arguments and then calls this.
    virtual void rotate(glm::dvec3* vectors, std::size_t count, const glm::dvec3& unit_axis,
                        Angle angle) const = 0;
};

/// The backend that builds a rotation matrix and multiplies by it. Global objects may use it safely.
const RotationBackend& matrix_backend();

/// The default backend, which computes q v q^-1. Global objects may use it safely.
const RotationBackend& quaternion_backend();

/// Returns `v` turned about `axis` by the right-hand rule. The axis may have any length. If the axis is zero
/// or any argument is not finite, `v` is returned unchanged.
glm::dvec3 rotate_vector(const glm::dvec3& v, const glm::dvec3& axis, Angle angle,
                         const RotationBackend& backend = quaternion_backend());

CAMKIT_NAMESPACE_END
