// GLM's vectors, matrices and quaternions, and the namespace for what uses them.
#pragma once

#include <camera/detail/namespace.hpp>

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

// Says that a function changes nothing. Without it, a call in any branch makes a loop over pixels twice as
// slow.
#ifdef __GNUC__
#define CAMKIT_DETAIL_PURE [[gnu::pure]]
#else
#define CAMKIT_DETAIL_PURE
#endif
