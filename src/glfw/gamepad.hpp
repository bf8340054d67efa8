#pragma once

#include <camera/glfw/input.hpp>

CAMKIT_DETAIL_BEGIN

// The nth that is connected, from 0. It asks afresh each time, so plugging and unplugging need no handling.
std::optional<Gamepad> read_gamepad(int index);

CAMKIT_DETAIL_END
