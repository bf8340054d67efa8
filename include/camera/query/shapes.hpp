/// @file
/// The bounding shapes that culling and framing take.
#pragma once

#include <camera/detail/abi.hpp>

CAMKIT_NAMESPACE_BEGIN

/// A box along the world's axes, in world units.
struct Box {
    glm::vec3 low;   ///< The smallest x, y and z.
    glm::vec3 high;  ///< The largest.
};

/// A ball, in world units.
struct Sphere {
    glm::vec3 center;  ///< Its middle.
    float radius;      ///< Zero or more.
};

CAMKIT_NAMESPACE_END
