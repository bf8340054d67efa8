// GLFW without any OpenGL header, and the ways in which its platforms differ.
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

#include <camera/detail/abi.hpp>

CAMKIT_NAMESPACE_BEGIN
namespace detail {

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

}  // namespace detail
CAMKIT_NAMESPACE_END
