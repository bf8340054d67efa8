// A room for hooks to hit, seen from inside.
#pragma once

#include "checks.hpp"

namespace camkit::test {

// Where a ray leaves the cube that reaches `reach` from `middle`; none if it starts outside.
inline std::optional<dvec3> wall_of_room(const Ray& ray, const dvec3& middle = {0, 0, 0}, double reach = 3) {
    const dvec3 from = ray.origin - middle;
    double distance = infinity;
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        if (std::abs(from[axis]) > reach) return std::nullopt;
        const double slope = ray.direction[axis];
        if (slope != 0) distance = std::min(distance, (std::copysign(reach, slope) - from[axis]) / slope);
    }
    return ray.origin + ray.direction * distance;
}

}  // namespace camkit::test
