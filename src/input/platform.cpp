// The defaults that depend on where the program runs.
#include <camera/detail/view.hpp>

#include <cstdlib>
#include <string_view>

CAMKIT_DETAIL_BEGIN
namespace {

// Linux alone tells of its desktop this way.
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

bool is_in_wayland_session() {
    return !desktop_variable("WAYLAND_DISPLAY").empty() || desktop_variable("XDG_SESSION_TYPE") == "wayland";
}

double usual_notches_per_second() {
#if defined(__APPLE__) || defined(__EMSCRIPTEN__)
    return 8;
#else
    return is_in_wayland_session() ? 8 : 0;
#endif
}

CAMKIT_DETAIL_END
