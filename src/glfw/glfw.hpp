// GLFW without any OpenGL header, how its platforms differ, and what the adapters on a window share.
#pragma once

#ifdef GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#else
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#undef GLFW_INCLUDE_NONE
#endif

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

#include <camera/detail/view_input.hpp>

CAMKIT_DETAIL_BEGIN

// Emscripten's GLFW has no gamepads, never reports focus, and gives sideways scroll in pixels.
#ifdef __EMSCRIPTEN__
constexpr bool is_in_browser = true;
#else
constexpr bool is_in_browser = false;
#endif

// Emscripten's GLFW listens to the canvas alone, and would miss a release beside it.
inline void follow_drags_outside_the_canvas() {
#ifdef __EMSCRIPTEN__
    EM_ASM(Module["canvas"].addEventListener(
               "pointerdown",
               function(event) {
                   if (!document.pointerLockElement) event.target.setPointerCapture(event.pointerId);
               }),
           0);  // C++17 wants an argument there
#endif
}

// On Windows and macOS the first motion after a capture may include the cursor's warp, so it is always
// dropped. Elsewhere a first motion over 250 px is taken for the warp.
#if defined(_WIN32) || defined(__APPLE__)
constexpr double longest_first_motion = 0;
#else
constexpr double longest_first_motion = 250;
#endif

// A left Shift, Ctrl or Alt stands for the right one too.
inline bool is_key_down(GLFWwindow* window, int key) {
    if (key < GLFW_KEY_SPACE || key > GLFW_KEY_LAST) return false;
    const bool has_twin = key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_LEFT_ALT;
    const int twin = key + (GLFW_KEY_RIGHT_SHIFT - GLFW_KEY_LEFT_SHIFT);
    return glfwGetKey(window, key) == GLFW_PRESS || (has_twin && glfwGetKey(window, twin) == GLFW_PRESS);
}

SharedMouse& mouse_of(GLFWwindow* window);

glm::dvec2 cursor_position(GLFWwindow* window);

// A new window may have the address of one that was destroyed in the middle of a look.
void forget_stale_capture(GLFWwindow* window);

// Captures the cursor or gives it back, as SharedMouse::is_captured says.
void update_capture(GLFWwindow* window);

// Puts a counter in front of the window's scroll callback, unless one is in front already. It stays for good.
void count_scroll(GLFWwindow* window);

// Notches so far. Only differences mean anything, so a new window at an old one's address is harmless.
double scroll_total(GLFWwindow* window);

// Whether the event that is being delivered to the window right now has been counted.
bool is_counting_scroll(GLFWwindow* window);

CAMKIT_DETAIL_END
