// Reads SDL's events for fingers on a touch screen, and for a pinch on a trackpad.
#pragma once

#include <camera/detail/sdl.hpp>

#include <optional>
#include <utility>

CAMKIT_DETAIL_BEGIN
namespace sdl {

struct Finger {
    int id;
    bool has_lifted;
};

// Returns the finger of an event from a touch screen. SDL also makes up finger events from the mouse and a
// pen, and sends them for a Mac's trackpad. Those fingers are not on the picture.
inline std::optional<Finger> finger_of(const SDL_Event& event) {
#if SDL_MAJOR_VERSION >= 3
    const bool has_lifted = event.type == SDL_EVENT_FINGER_UP || event.type == SDL_EVENT_FINGER_CANCELED;
    if (!has_lifted && event.type != SDL_EVENT_FINGER_DOWN && event.type != SDL_EVENT_FINGER_MOTION)
        return {};
    const auto [device, id] = std::pair(event.tfinger.touchID, event.tfinger.fingerID);
    if (device == SDL_PEN_TOUCHID) return {};
#else
    const bool has_lifted = event.type == SDL_FINGERUP;
    if (!has_lifted && event.type != SDL_FINGERDOWN && event.type != SDL_FINGERMOTION) return {};
    const auto [device, id] = std::pair(event.tfinger.touchId, event.tfinger.fingerId);
#endif
    if (device == SDL_MOUSE_TOUCHID || SDL_GetTouchDeviceType(device) > SDL_TOUCH_DEVICE_DIRECT) return {};
    return Finger{static_cast<int>(id), has_lifted};
}

// SDL gives a finger's position as a fraction of the window, or of a renderer's logical size.
inline glm::dvec2 finger_in_window(SDL_Window* window, const SDL_Event& event) {
    glm::ivec2 size(0);
#if SDL_MAJOR_VERSION == 2 && SDL_VERSION_ATLEAST(2, 0, 18)
    if (SDL_Renderer* const renderer = SDL_GetRenderer(window)) {
        SDL_RenderGetLogicalSize(renderer, &size.x, &size.y);
    }
#endif
    if (size.x == 0) SDL_GetWindowSize(window, &size.x, &size.y);
    return in_window(window, glm::dvec2(event.tfinger.x, event.tfinger.y) * glm::dvec2(size));
}

class Pinch {
public:
    // If the event is a pinch on this window, returns the magnification since the last event.
    std::optional<double> ratio_of([[maybe_unused]] const SDL_Event& event,
                                   [[maybe_unused]] SDL_Window* window) {
        double scale = 0;
#if SDL_VERSION_ATLEAST(3, 4, 0)
        if (event.type == SDL_EVENT_PINCH_BEGIN) scale_ = 1;
        if (event.type == SDL_EVENT_PINCH_UPDATE && window != nullptr) {
            // On a Mac, the event names no window.
            SDL_Window* const named =
                event.pinch.windowID == 0 ? SDL_GetMouseFocus() : SDL_GetWindowFromID(event.pinch.windowID);
            if (named == window) scale = event.pinch.scale;
        }
#endif
        if (scale <= 0) return std::nullopt;
        const bool counts_from_start = is_on_wayland() || SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
        return counts_from_start ? scale / std::exchange(scale_, scale) : scale;
    }

private:
    double scale_ = 1;
};

}  // namespace sdl
CAMKIT_DETAIL_END
