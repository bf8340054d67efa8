// A real SDL window at the top left of the X display, and a user in front of it. TESTED_SDL is 2 or 3.
#pragma once

#include "../support/desktop.hpp"
#include "../support/frames.hpp"
#include "../support/waiting.hpp"

#if TESTED_SDL == 3
#include <SDL3/SDL.h>
#else
#include <SDL2/SDL.h>
#endif

#include <camera/sdl/input.hpp>

namespace camkit::test {

class RealWindow {
public:
    using Adapter = SdlInput;
    static constexpr int right_button = SDL_BUTTON_RIGHT;

    // The window is 1000 x 600, and has the focus.
    RealWindow();
    ~RealWindow() { SDL_Quit(); }
    RealWindow(const RealWindow&) = delete;
    RealWindow& operator=(const RealWindow&) = delete;

    // Waits until the X server has acted on SDL's requests.
    void sync() const;
    // Hands the adapter every event so far, with no sleep.
    void deliver_to(SdlInput& input) const;
    bool is_captured() const { return detail::sdl::is_captured(window); }
    // Does what an app's own cursor code does.
    void set_cursor_by_app(bool captured) const;
    // The number of requests that SDL has sent to the X server so far.
    unsigned long request_count() const;
    Desktop::WindowId id() const { return user.find("camkit test"); }

    Desktop user;
    SDL_Window* window = nullptr;
};

}  // namespace camkit::test
