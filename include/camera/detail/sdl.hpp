// Hides the differences between SDL 2 and SDL 3. If no SDL has been included yet, this file looks for one.
#pragma once

#ifndef SDL_MAJOR_VERSION
#if __has_include(<SDL.h>)  // Only SDL 2's packages put this header on the include path.
#include <SDL.h>
#elif __has_include(<SDL3/SDL.h>) && __has_include(<SDL2/SDL.h>)
#error "camkit finds both SDL 2 and SDL 3: include the SDL that you use before camkit's header"
#include <include your SDL before camkit>  // There is no such file, so the compiler stops here.
#elif __has_include(<SDL3/SDL.h>)
#include <SDL3/SDL.h>
#else
#include <SDL2/SDL.h>
#endif
#endif

#if SDL_MAJOR_VERSION == 2 && !SDL_VERSION_ATLEAST(2, 0, 12)
#error "camkit needs SDL 2.0.12 or later"
#include <camkit needs SDL 2.0.12 or later>
#endif

#include <camera/detail/abi.hpp>
#include <camera/input/gamepad.hpp>

#include <vector>

CAMKIT_DETAIL_BEGIN
namespace sdl {

// SDL 2 and SDL 3 use different names for a gamepad's axes and buttons, but the same numbers.
template <typename Pad, typename Axis, typename Button, typename Pressed>
Gamepad gamepad_of(int id, Pad* pad, Sint16(SDLCALL* get_axis)(Pad*, Axis),
                   Pressed(SDLCALL* get_button)(Pad*, Button)) {
    const auto axis = [&](int which) { return get_axis(pad, static_cast<Axis>(which)) / 32767.0; };
    const auto is_pressed = [&](int which) {
        return get_button(pad, static_cast<Button>(which)) != Pressed();
    };
    constexpr int left_stick = 7, left_bumper = 9, right_bumper = 10;
    Gamepad state{id, axis(0), axis(1), axis(2), axis(3), axis(4), axis(5)};
    state.left_bumper = is_pressed(left_bumper);
    state.right_bumper = is_pressed(right_bumper);
    state.left_stick_pressed = is_pressed(left_stick);
    return state;
}

#if SDL_MAJOR_VERSION >= 3

constexpr Uint32 key_down = SDL_EVENT_KEY_DOWN, key_up = SDL_EVENT_KEY_UP;
constexpr Uint32 button_down = SDL_EVENT_MOUSE_BUTTON_DOWN, button_up = SDL_EVENT_MOUSE_BUTTON_UP;
constexpr Uint32 motion = SDL_EVENT_MOUSE_MOTION, wheel = SDL_EVENT_MOUSE_WHEEL;
constexpr Uint32 window_moved = SDL_EVENT_WINDOW_MOVED, cursor_left = SDL_EVENT_WINDOW_MOUSE_LEAVE;
constexpr Uint32 focus_gained = SDL_EVENT_WINDOW_FOCUS_GAINED, focus_lost = SDL_EVENT_WINDOW_FOCUS_LOST;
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
inline void forget_capture(SDL_Window* /*window*/) {}

inline Uint32 window_event_of(const SDL_Event& event) {
    return event.type;
}
inline bool is_finger_or_pen(Uint32 mouse) {
    return mouse == SDL_TOUCH_MOUSEID || mouse == SDL_PEN_MOUSEID;
}
inline glm::dvec2 in_window(SDL_Window* /*window*/, const glm::dvec2& position) {
    return position;
}

// Opens each gamepad that the app has not opened. SDL_Quit closes it.
inline void read_gamepads(std::vector<Gamepad>& pads) {
    pads.clear();
    int count = 0;
    SDL_JoystickID* const ids = SDL_WasInit(SDL_INIT_GAMEPAD) != 0 ? SDL_GetGamepads(&count) : nullptr;
    for (int i = 0; i < count; ++i) {
        SDL_Gamepad* pad = SDL_GetGamepadFromID(ids[i]);
        if (pad == nullptr) pad = SDL_OpenGamepad(ids[i]);
        pads.push_back(gamepad_of(static_cast<int>(ids[i]), pad, SDL_GetGamepadAxis, SDL_GetGamepadButton));
    }
    SDL_free(ids);
}

#else

constexpr Uint32 key_down = SDL_KEYDOWN, key_up = SDL_KEYUP;
constexpr Uint32 button_down = SDL_MOUSEBUTTONDOWN, button_up = SDL_MOUSEBUTTONUP;
constexpr Uint32 motion = SDL_MOUSEMOTION, wheel = SDL_MOUSEWHEEL;
constexpr Uint32 window_moved = SDL_WINDOWEVENT_MOVED, cursor_left = SDL_WINDOWEVENT_LEAVE;
constexpr Uint32 focus_gained = SDL_WINDOWEVENT_FOCUS_GAINED, focus_lost = SDL_WINDOWEVENT_FOCUS_LOST;
constexpr int shift = KMOD_SHIFT, control = KMOD_CTRL, alt = KMOD_ALT, super = KMOD_GUI;
using Coordinate = int;

inline int scancode_of(const SDL_Event& event) {
    return event.key.keysym.scancode;
}
inline glm::dvec2 notches_of(const SDL_Event& event) {
#if SDL_VERSION_ATLEAST(2, 0, 18)
    return {event.wheel.preciseX, event.wheel.preciseY};  // These include a touchpad's fractions.
#else
    return {event.wheel.x, event.wheel.y};
#endif
}

// SDL 2 has one relative mode for all windows. Without this record, the adapters of the other windows would
// mistake camkit's capture for the app's.
inline Uint32 window_captured_by_camkit = 0;

inline bool is_captured(SDL_Window* window) {
    if (SDL_GetRelativeMouseMode() == SDL_FALSE) return false;
    return window_captured_by_camkit == 0 || window_captured_by_camkit == SDL_GetWindowID(window);
}
inline void forget_capture(SDL_Window* window) {
    if (window_captured_by_camkit == SDL_GetWindowID(window)) window_captured_by_camkit = 0;
}
inline void set_captured(SDL_Window* window, bool captured) {
    if (!captured && !is_captured(window)) return;
    window_captured_by_camkit = captured ? SDL_GetWindowID(window) : 0;
    SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

inline Uint32 window_event_of(const SDL_Event& event) {
    return event.type == SDL_WINDOWEVENT ? event.window.event : 0U;
}
inline bool is_finger_or_pen(Uint32 mouse) {
    return mouse == SDL_TOUCH_MOUSEID;
}
// A renderer with a logical size rescales mouse events, and this converts them back to window coordinates.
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

inline void read_gamepads(std::vector<Gamepad>& pads) {
    pads.clear();
    const int devices = SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0 ? SDL_NumJoysticks() : 0;
    for (int device = 0; device < devices; ++device) {
        if (SDL_IsGameController(device) == SDL_FALSE) continue;
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(id);
        if (pad == nullptr) pad = SDL_GameControllerOpen(device);
        pads.push_back(gamepad_of(id, pad, SDL_GameControllerGetAxis, SDL_GameControllerGetButton));
    }
}

#endif

inline bool is_on_wayland() {
    const char* const driver = SDL_GetCurrentVideoDriver();
    return driver != nullptr && SDL_strcmp(driver, "wayland") == 0;
}

}  // namespace sdl
CAMKIT_DETAIL_END
