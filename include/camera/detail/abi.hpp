// GLM's vectors, matrices and quaternions, and the namespace for what uses them.
#pragma once

#include <camera/detail/namespace.hpp>

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
