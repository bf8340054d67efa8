#include "real_window.hpp"

#include <X11/Xlib.h>
#if TESTED_SDL == 2
#include <SDL2/SDL_syswm.h>
#endif

namespace camkit::test {
namespace {

Display* display_of(SDL_Window* window) {
#if TESTED_SDL == 3
    return static_cast<Display*>(SDL_GetPointerProperty(SDL_GetWindowProperties(window),
                                                        SDL_PROP_WINDOW_X11_DISPLAY_POINTER, nullptr));
#else
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version);
    SDL_GetWindowWMInfo(window, &info);
    return info.info.x11.display;
#endif
}

}  // namespace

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
    XSync(display_of(window), False);
}

unsigned long RealWindow::request_count() const {
    return XNextRequest(display_of(window));
}

void RealWindow::set_cursor_by_app(bool captured) const {
#if TESTED_SDL == 3
    SDL_SetWindowRelativeMouseMode(window, captured);
#else
    SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
#endif
}

void RealWindow::deliver_to(SdlInput& input) const {
    sync();
    SDL_PumpEvents();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) input.handle(event);
    sync();
}

}  // namespace camkit::test
