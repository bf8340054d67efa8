// GLFW without any OpenGL header, and how its platforms differ.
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

#include <camera/detail/view.hpp>

#include <cstdlib>
#include <cstring>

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

// There the first motion after a capture may include the cursor's warp to the middle of the window.
#if defined(_WIN32) || defined(__APPLE__)
constexpr bool capture_may_warp = true;
#else
constexpr bool capture_may_warp = false;
#endif

// There a window cannot learn its place, and a trackpad's swipe comes as dozens of notches.
inline bool is_on_wayland() {
#if defined(GLFW_PLATFORM_WAYLAND) && !defined(__EMSCRIPTEN__)
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    // GLFW 3.3 is built for one platform. A later one that stands in for it may have both, and goes by the
    // session.
    const auto has = [](const char* platform) {
        return std::strstr(glfwGetVersionString(), platform) != nullptr;
    };
    const char* const session = has("Wayland") ? std::getenv("XDG_SESSION_TYPE") : nullptr;
    return has("Wayland") && (!has("X11") || (is_in_wayland_session() &&
                                              (session == nullptr || std::strcmp(session, "x11") != 0)));
#endif
}

CAMKIT_DETAIL_END
