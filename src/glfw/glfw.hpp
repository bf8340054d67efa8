// Includes GLFW without any OpenGL header, and describes how its platforms differ.
#pragma once

#ifdef GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#else
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#undef GLFW_INCLUDE_NONE
#endif

#if GLFW_VERSION_MAJOR == 3 && GLFW_VERSION_MINOR < 3 && !defined(__EMSCRIPTEN__)
#error "camkit needs GLFW 3.3 or later: replace the GLFW headers and library that your project uses"
#include <camkit needs GLFW 3.3 or later>  // This file does not exist, so the compiler stops here.
#endif

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

#include <camera/detail/namespace.hpp>

#include <cstdlib>
#include <string_view>

CAMKIT_DETAIL_BEGIN

// Emscripten's GLFW has no gamepads, never reports the focus, and gives sideways scrolling in pixels.
#ifdef __EMSCRIPTEN__
constexpr bool is_in_browser = true;
#else
constexpr bool is_in_browser = false;
#endif

// Emscripten's GLFW listens only to the canvas, and would miss a button that comes up outside it.
inline void follow_drags_outside_the_canvas() {
#ifdef __EMSCRIPTEN__
    EM_ASM(Module["canvas"].addEventListener(
               "pointerdown",
               function(event) {
                   if (!document.pointerLockElement) event.target.setPointerCapture(event.pointerId);
               }),
           0);  // C++17 requires at least one argument here.
#endif
}

// On Windows and macOS, the first motion after a capture may include the cursor's warp to the window's
// middle.
#if defined(_WIN32) || defined(__APPLE__)
constexpr bool capture_reports_warp = true;
#else
constexpr bool capture_reports_warp = false;
#endif

// On Wayland a window can neither learn its position nor move the cursor.
inline bool is_on_wayland() {
#if defined(GLFW_PLATFORM_WAYLAND) && !defined(__EMSCRIPTEN__)
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#elif defined(_WIN32) || defined(__APPLE__)
    return false;
#else
    // GLFW 3.3 is built for one platform. A newer library that replaces it at run time may have both, and
    // then chooses by these environment variables.
    const std::string_view version = glfwGetVersionString();
    if (version.find("Wayland") == std::string_view::npos) return false;
    if (version.find("X11") == std::string_view::npos) return true;
    const char* const session = std::getenv("XDG_SESSION_TYPE");
    return std::getenv("WAYLAND_DISPLAY") != nullptr &&
           (session == nullptr || std::string_view(session) != "x11");
#endif
}

CAMKIT_DETAIL_END
