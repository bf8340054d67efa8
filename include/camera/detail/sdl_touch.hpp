// Reads SDL's finger events, and the pinch events of SDL 3.4 and later.
#pragma once

#include <camera/detail/sdl.hpp>

#include <utility>

CAMKIT_DETAIL_BEGIN
namespace sdl {

#if SDL_MAJOR_VERSION >= 3

inline bool has_lifted(const SDL_Event& event) {
    return event.type == SDL_EVENT_FINGER_UP || event.type == SDL_EVENT_FINGER_CANCELED;
}
// Returns the device of a finger event, unless SDL made up the event from the mouse or a pen.
inline std::optional<SDL_TouchID> touch_device_of(const SDL_Event& event) {
    if (event.type != SDL_EVENT_FINGER_DOWN && event.type != SDL_EVENT_FINGER_MOTION && !has_lifted(event))
        return std::nullopt;
    const SDL_TouchID device = event.tfinger.touchID;
    return device == SDL_MOUSE_TOUCHID || device == SDL_PEN_TOUCHID ? std::nullopt : std::optional(device);
}
inline int finger_of(const SDL_Event& event) {
    return static_cast<int>(event.tfinger.fingerID);
}

#else

inline bool has_lifted(const SDL_Event& event) {
    return event.type == SDL_FINGERUP;
}
inline std::optional<SDL_TouchID> touch_device_of(const SDL_Event& event) {
    if (event.type != SDL_FINGERDOWN && event.type != SDL_FINGERMOTION && !has_lifted(event)) {
        return std::nullopt;
    }
    return event.tfinger.touchId == SDL_MOUSE_TOUCHID ? std::nullopt : std::optional(event.tfinger.touchId);
}
inline int finger_of(const SDL_Event& event) {
    return static_cast<int>(event.tfinger.fingerId);
}

#endif

// A Mac's trackpad also sends finger events, but those fingers are not on the picture.
inline bool is_on_touch_screen(const SDL_Event& event) {
    const auto device = touch_device_of(event);
    return device && SDL_GetTouchDeviceType(*device) <= SDL_TOUCH_DEVICE_DIRECT;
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
