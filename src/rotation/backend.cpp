#include <camera/rotation/backend.hpp>

#include "numeric.hpp"

CAMKIT_NAMESPACE_BEGIN

glm::dvec3 rotate_vector(const glm::dvec3& v, const glm::dvec3& axis, Angle angle,
                         const RotationBackend& backend) {
    const auto unit_axis = detail::to_unit(axis);
    if (!unit_axis || !detail::is_finite(angle)) return v;
    glm::dvec3 turned = v;
    backend.rotate(&turned, 1, *unit_axis, angle);
    return detail::is_finite(turned) ? turned : v;
}

CAMKIT_NAMESPACE_END
