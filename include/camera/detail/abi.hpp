// Includes GLM, and the macros that open camkit's namespace.
#pragma once

#include <camera/detail/namespace.hpp>

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
