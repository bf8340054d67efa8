// The few places where SDL 2 and SDL 3 differ. It takes the SDL that has been included, or else looks for
// one.
#pragma once

#ifndef SDL_MAJOR_VERSION
#if __has_include(<SDL.h>)  // only SDL 2's packages put this on the path
#include <SDL.h>
#elif __has_include(<SDL3/SDL.h>) && __has_include(<SDL2/SDL.h>)
#error "camkit finds both SDL 2 and SDL 3: include the SDL that you use before camkit's header"
#include <include your SDL before camkit>  // no such file, so the compiler stops here
#elif __has_include(<SDL3/SDL.h>)
#include <SDL3/SDL.h>
#else
#include <SDL2/SDL.h>
#endif
#endif

#include <camera/detail/devices.hpp>

#include <optional>

CAMKIT_DETAIL_BEGIN
namespace sdl {

enum class WindowEvent { other, moved, cursor_left, focus_lost };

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

inline WindowEvent window_event_of(const SDL_Event& event) {
    return event.type == SDL_EVENT_WINDOW_MOVED         ? WindowEvent::moved
           : event.type == SDL_EVENT_WINDOW_MOUSE_LEAVE ? WindowEvent::cursor_left
           : event.type == SDL_EVENT_WINDOW_FOCUS_LOST  ? WindowEvent::focus_lost
                                                        : WindowEvent::other;
}
inline bool is_finger_or_pen(Uint32 mouse) {
    return mouse == SDL_TOUCH_MOUSEID || mouse == SDL_PEN_MOUSEID;
}
inline glm::dvec2 in_window(SDL_Window* /*window*/, const glm::dvec2& position) {
    return position;
}

// It is opened if the app has not done so, and SDL_Quit closes it.
inline Gamepad read_gamepad(SDL_JoystickID id) {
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

inline Gamepads read_gamepads() {
    Gamepads pads;
    int count = 0;
    SDL_JoystickID* const ids = SDL_WasInit(SDL_INIT_GAMEPAD) != 0 ? SDL_GetGamepads(&count) : nullptr;
    for (std::size_t i = 0; i < pads.size() && static_cast<int>(i) < count; ++i)
        pads[i] = read_gamepad(ids[i]);
    SDL_free(ids);
    return pads;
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

inline WindowEvent window_event_of(const SDL_Event& event) {
    const int kind = event.type == SDL_WINDOWEVENT ? event.window.event : 0;
    return kind == SDL_WINDOWEVENT_MOVED        ? WindowEvent::moved
           : kind == SDL_WINDOWEVENT_LEAVE      ? WindowEvent::cursor_left
           : kind == SDL_WINDOWEVENT_FOCUS_LOST ? WindowEvent::focus_lost
                                                : WindowEvent::other;
}
inline bool is_finger_or_pen(Uint32 mouse) {
    return mouse == SDL_TOUCH_MOUSEID;
}
// A renderer with a logical size has rescaled the mouse's events.
inline glm::dvec2 in_window([[maybe_unused]] SDL_Window* window, const glm::dvec2& position) {
#if SDL_VERSION_ATLEAST(2, 0, 18)
    SDL_Renderer* const renderer = SDL_GetRenderer(window);
    glm::ivec2 whole(0);
    if (renderer != nullptr) SDL_RenderGetLogicalSize(renderer, &whole.x, &whole.y);
    if (whole.x == 0) return position;
    SDL_RenderLogicalToWindow(renderer, static_cast<float>(position.x), static_cast<float>(position.y),
                              &whole.x, &whole.y);
    return glm::dvec2(whole);
#else
    return position;
#endif
}

inline Gamepad read_gamepad(int device) {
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

inline Gamepads read_gamepads() {
    Gamepads pads;
    const int devices = SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0 ? SDL_NumJoysticks() : 0;
    std::size_t count = 0;
    for (int device = 0; device < devices && count < pads.size(); ++device) {
        if (SDL_IsGameController(device) == SDL_TRUE) pads[count++] = read_gamepad(device);
    }
    return pads;
}

#endif

inline bool is_on_wayland() {
    const char* const driver = SDL_GetCurrentVideoDriver();
    return driver != nullptr && SDL_strcmp(driver, "wayland") == 0;
}

}  // namespace sdl
CAMKIT_DETAIL_END
