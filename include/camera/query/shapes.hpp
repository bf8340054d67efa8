/// @file
/// The bounding shapes that culling and framing take.
#pragma once

#include <camera/detail/abi.hpp>

CAMKIT_NAMESPACE_BEGIN

/// An axis-aligned box, in world units.
struct Box {
    glm::vec3 low;   ///< The smallest x, y and z.
    glm::vec3 high;  ///< The largest x, y and z.
};

/// A sphere, in world units.
struct Sphere {
    glm::vec3 center;  ///< The center.
    float radius;      ///< Zero or more.
};

CAMKIT_NAMESPACE_END
