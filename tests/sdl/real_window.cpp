#include "real_window.hpp"

#include <X11/Xlib.h>
#if TESTED_SDL == 2
#include <SDL2/SDL_syswm.h>
#endif

namespace camkit::test {

RealWindow::RealWindow() {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");  // or a click straight after the focus is dropped
    SDL_Init(SDL_INIT_VIDEO);
#if TESTED_SDL == 3
    window = SDL_CreateWindow("camkit test", 1000, 600, 0);
#else
    window = SDL_CreateWindow("camkit test", 0, 0, 1000, 600, 0);
#endif
    REQUIRE(window != nullptr);
    REQUIRE(eventually([&] { return SDL_PumpEvents(), user.find("camkit test") != 0; }));
    user.place(user.find("camkit test"), {1000, 600});
    user.focus(user.find("camkit test"));
    user.move_to(300, 200);
    REQUIRE(eventually([&] { return sync(), SDL_PumpEvents(), SDL_GetKeyboardFocus() == window; }));
}

void RealWindow::sync() const {
#if TESTED_SDL == 3
    void* const display =
        SDL_GetPointerProperty(SDL_GetWindowProperties(window), SDL_PROP_WINDOW_X11_DISPLAY_POINTER, nullptr);
    XSync(static_cast<Display*>(display), False);
#else
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version);
    SDL_GetWindowWMInfo(window, &info);
    XSync(info.info.x11.display, False);
#endif
}

void RealWindow::deliver_to(SdlInput& input) const {
    sync();
    SDL_PumpEvents();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) input.handle(event);
    sync();
}

}  // namespace camkit::test
