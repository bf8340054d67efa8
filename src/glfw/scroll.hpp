// The wheel is the one input that GLFW cannot poll. This turns it into a total that can be.
#pragma once

#include <camera/detail/abi.hpp>

struct GLFWwindow;

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// Puts a counter in front of the window's scroll callback, unless one is in front already. It stays for good.
void count_scroll(GLFWwindow* window);

// Notches so far. Only differences mean anything, so a new window at an old one's address is harmless.
double scroll_total(GLFWwindow* window);

// Whether the event that is being delivered to the window right now has been counted.
bool is_counting_scroll(GLFWwindow* window);

}  // namespace detail
CAMKIT_NAMESPACE_END
