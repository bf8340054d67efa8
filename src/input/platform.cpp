// The default settings that depend on where the program runs.
#include <camera/input/window_input.hpp>

#include <cstdlib>
#include <string_view>

CAMKIT_DETAIL_BEGIN
namespace {

// Only Linux describes its desktop in environment variables. Visual Studio would reject the call to getenv.
std::string_view desktop_variable([[maybe_unused]] const char* name) {
#ifdef __linux__
    if (const char* const value = std::getenv(name)) return value;
#endif
    return {};
}

}  // namespace

bool is_under_wsl() {
    return !desktop_variable("WSL_DISTRO_NAME").empty();
}

// An X11 program in a Wayland session runs under Xwayland, which also turns a swipe into dozens of notches.
double default_notches_per_second() {
#if defined(__APPLE__) || defined(__EMSCRIPTEN__)
    return 8;
#else
    const bool is_wayland_session =
        !desktop_variable("WAYLAND_DISPLAY").empty() || desktop_variable("XDG_SESSION_TYPE") == "wayland";
    return is_wayland_session ? 8 : 0;
#endif
}

CAMKIT_DETAIL_END
