// The few places where SDL 2 and SDL 3 differ. It takes the SDL that has been included, or else looks for
// one.
#pragma once

#ifndef SDL_MAJOR_VERSION
#if __has_include(<SDL.h>)  // only SDL 2's packages put this on the path
#include <SDL.h>
#elif __has_include(<SDL3/SDL.h>)
#include <SDL3/SDL.h>
#else
#include <SDL2/SDL.h>
#endif
#endif

#include <camera/detail/abi.hpp>
#include <camera/input/gamepad.hpp>

#include <optional>

CAMKIT_DETAIL_BEGIN
namespace sdl {

#if SDL_MAJOR_VERSION >= 3

constexpr Uint32 key_down = SDL_EVENT_KEY_DOWN, key_up = SDL_EVENT_KEY_UP;
constexpr Uint32 button_down = SDL_EVENT_MOUSE_BUTTON_DOWN, button_up = SDL_EVENT_MOUSE_BUTTON_UP;
constexpr Uint32 motion = SDL_EVENT_MOUSE_MOTION, wheel = SDL_EVENT_MOUSE_WHEEL;
constexpr int shift = SDL_KMOD_SHIFT, control = SDL_KMOD_CTRL, alt = SDL_KMOD_ALT, super = SDL_KMOD_GUI;
using Coordinate = float;

inline int scancode_of(const SDL_Event& event) {
    return event.key.scancode;
}
inline glm::dvec2 notches_of(const SDL_Event& event) {
    return {event.wheel.x, event.wheel.y};
}
inline bool is_captured(SDL_Window* window) {
    return SDL_GetWindowRelativeMouseMode(window);
}
inline void set_captured(SDL_Window* window, bool captured) {
    SDL_SetWindowRelativeMouseMode(window, captured);
}

// The nth that is connected. It is opened if the app has not done so, and SDL_Quit closes it.
inline std::optional<Gamepad> read_gamepad(int index) {
    int count = 0;
    SDL_JoystickID* const ids = SDL_WasInit(SDL_INIT_GAMEPAD) != 0 ? SDL_GetGamepads(&count) : nullptr;
    const SDL_JoystickID id = index >= 0 && index < count ? ids[index] : 0;
    SDL_free(ids);
    if (id == 0) return std::nullopt;
    SDL_Gamepad* const opened = SDL_GetGamepadFromID(id);
    SDL_Gamepad* const pad = opened != nullptr ? opened : SDL_OpenGamepad(id);
    const auto axis = [&](SDL_GamepadAxis which) { return SDL_GetGamepadAxis(pad, which) / 32767.0; };
    return Gamepad{static_cast<int>(id),
                   axis(SDL_GAMEPAD_AXIS_LEFTX),
                   axis(SDL_GAMEPAD_AXIS_LEFTY),
                   axis(SDL_GAMEPAD_AXIS_RIGHTX),
                   axis(SDL_GAMEPAD_AXIS_RIGHTY),
                   axis(SDL_GAMEPAD_AXIS_LEFT_TRIGGER),
                   axis(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER),
                   SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_LEFT_SHOULDER),
                   SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER),
                   SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_LEFT_STICK)};
}

#else

constexpr Uint32 key_down = SDL_KEYDOWN, key_up = SDL_KEYUP;
constexpr Uint32 button_down = SDL_MOUSEBUTTONDOWN, button_up = SDL_MOUSEBUTTONUP;
constexpr Uint32 motion = SDL_MOUSEMOTION, wheel = SDL_MOUSEWHEEL;
constexpr int shift = KMOD_SHIFT, control = KMOD_CTRL, alt = KMOD_ALT, super = KMOD_GUI;
using Coordinate = int;

inline int scancode_of(const SDL_Event& event) {
    return event.key.keysym.scancode;
}
inline glm::dvec2 notches_of(const SDL_Event& event) {
#if SDL_VERSION_ATLEAST(2, 0, 18)
    return {event.wheel.preciseX, event.wheel.preciseY};  // with a touchpad's fractions
#else
    return {event.wheel.x, event.wheel.y};
#endif
}
inline bool is_captured(SDL_Window* /*window*/) {
    return SDL_GetRelativeMouseMode() == SDL_TRUE;
}
inline void set_captured(SDL_Window* /*window*/, bool captured) {
    SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

inline std::optional<Gamepad> read_gamepad(int index) {
    const int count = SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0 ? SDL_NumJoysticks() : 0;
    int device = 0;
    while (device < count && (SDL_IsGameController(device) == SDL_FALSE || index-- != 0)) ++device;
    if (device >= count) return std::nullopt;
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    SDL_GameController* const opened = SDL_GameControllerFromInstanceID(id);
    SDL_GameController* const pad = opened != nullptr ? opened : SDL_GameControllerOpen(device);
    const auto axis = [&](SDL_GameControllerAxis which) {
        return SDL_GameControllerGetAxis(pad, which) / 32767.0;
    };
    const auto is_pressed = [&](SDL_GameControllerButton which) {
        return SDL_GameControllerGetButton(pad, which) != 0;
    };
    return Gamepad{id,
                   axis(SDL_CONTROLLER_AXIS_LEFTX),
                   axis(SDL_CONTROLLER_AXIS_LEFTY),
                   axis(SDL_CONTROLLER_AXIS_RIGHTX),
                   axis(SDL_CONTROLLER_AXIS_RIGHTY),
                   axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT),
                   axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT),
                   is_pressed(SDL_CONTROLLER_BUTTON_LEFTSHOULDER),
                   is_pressed(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER),
                   is_pressed(SDL_CONTROLLER_BUTTON_LEFTSTICK)};
}

#endif

inline bool is_on_wayland() {
    const char* const driver = SDL_GetCurrentVideoDriver();
    return driver != nullptr && SDL_strcmp(driver, "wayland") == 0;
}

}  // namespace sdl
CAMKIT_DETAIL_END
