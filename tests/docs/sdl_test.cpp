// Runs the manual's SDL code in a real window. consumer/builds.sh builds it for SDL 2 and for SDL 3.
#include "../support/desktop.hpp"
#include "../support/frames.hpp"
#include "../support/waiting.hpp"

#if TESTED_SDL == 3
#include <SDL3/SDL.h>

#include "sdl_or_any_other_window_system.inc"
#else
#include <SDL2/SDL.h>

#include "sdl_or_any_other_window_system_2.inc"
#endif

namespace camkit::test {
namespace {

// X11's test wheel has only whole notches, so a touchpad's fraction goes in through SDL's own queue.
void push_wheel(float notches) {
    SDL_Event event{};
#if TESTED_SDL == 3
    event.type = SDL_EVENT_MOUSE_WHEEL;
    event.wheel.y = notches;
#else
    event.type = SDL_MOUSEWHEEL;
    event.wheel.preciseY = notches;
#endif
    SDL_PushEvent(&event);
}

}  // namespace

TEST_CASE("sdl: keys, wheel, and a look in relative mouse mode") {
    const Desktop user;
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");  // or a click straight after focus is dropped
    SDL_Init(SDL_INIT_VIDEO);
#if TESTED_SDL == 3
    SDL_Window* const window = SDL_CreateWindow("camkit sdl", 640, 480, 0);
    const auto is_relative = [&] { return SDL_GetWindowRelativeMouseMode(window); };
#else
    SDL_Window* const window = SDL_CreateWindow("camkit sdl", 0, 0, 640, 480, 0);
    const auto is_relative = [] { return SDL_GetRelativeMouseMode() == SDL_TRUE; };
#endif
    REQUIRE(window != nullptr);
    Camera camera;
    FlyController fly;
    Input now;
    const auto until = [&](auto condition) {
        return eventually([&] {
            now = read_sdl(window);
            fly.update(camera, now, 0);
            return condition();
        });
    };
    REQUIRE(until([&] { return user.find("camkit sdl") != 0; }));
    user.place(user.find("camkit sdl"), {640, 480});
    user.focus(user.find("camkit sdl"));
    REQUIRE(until([&] {
        user.move_to(300, 200);
        return now.cursor_x == 300 && now.cursor_y == 200 && SDL_GetKeyboardFocus() == window;
    }));

    user.key("w", true);
    user.key("a", true);
    CHECK(until([&] { return now.forward == 1 && now.right == -1; }));
    user.wheel(2);
    push_wheel(0.25F);
    CHECK(until([&] { return camera.position().z == -2.25 * 0.5; }));

    user.button(Button::right, true);
    CHECK(until([&] { return is_relative() && now.dragging; }));
    CHECK(until([&] {
        user.move_by(0, 1);
        return camera.pitch_angle() < 0_deg;
    }));
    // Well past the window's edge. The steps differ, since SDL 2 drops one that repeats within a millisecond.
    Angle expected = camera.heading();
    for (const int step : {100, 110, 120, 130, 140}) {
        user.move_by(step, 0);
        expected -= 0.1_deg * step;
        CHECK(until([&] { return gap(camera.heading(), expected) < 1e-6; }));
    }
    user.button(Button::right, false);
    CHECK(until([&] { return !is_relative() && !now.dragging; }));
    CHECK(until([&] { return user.pointer() == glm::ivec2(300, 200); }));
    SDL_Quit();
}

}  // namespace camkit::test
