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

    /// A short name to show to people, such as "matrix".
    virtual const char* name() const = 0;

    /// Turns `count` vectors in place by the right-hand rule. The caller sees to it that the axis has unit
    /// length and the angle is finite; rotate_vector() is the checked form.
    virtual void rotate(glm::dvec3* vectors, std::size_t count, const glm::dvec3& unit_axis,
                        Angle angle) const = 0;
};

/// Builds the rotation matrix about the axis and multiplies by it. Safe to use from globals.
const RotationBackend& matrix_backend();

/// Computes q v q^-1. It is the default, and safe to use from globals.
const RotationBackend& quaternion_backend();

/// `v` turned about `axis`, which may have any length, by the right-hand rule.
/// A zero axis or any non-finite argument gives `v` unchanged.
glm::dvec3 rotate_vector(const glm::dvec3& v, const glm::dvec3& axis, Angle angle,
                         const RotationBackend& backend = quaternion_backend());

CAMKIT_NAMESPACE_END
