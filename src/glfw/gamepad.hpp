#pragma once

#include <camera/glfw/input.hpp>

CAMKIT_DETAIL_BEGIN

// All that are connected.
Gamepads read_gamepads();

CAMKIT_DETAIL_END
