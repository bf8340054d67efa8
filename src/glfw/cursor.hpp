// Hiding a window's cursor for a look, and giving it back. All the adapters on a window go through here.
#pragma once

#include <camera/detail/view_input.hpp>

struct GLFWwindow;

CAMKIT_NAMESPACE_BEGIN
namespace detail {

SharedMouse& mouse_of(GLFWwindow* window);

glm::dvec2 cursor_position(GLFWwindow* window);

// A new window may have the address of one that was destroyed in the middle of a look.
void forget_stale_capture(GLFWwindow* window);

// Captures the cursor or gives it back, as SharedMouse::is_captured says.
void update_capture(GLFWwindow* window);

}  // namespace detail
CAMKIT_NAMESPACE_END
