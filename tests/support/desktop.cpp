#include "desktop.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>

#include <array>
#include <stdexcept>
#include <thread>

namespace camkit::test {

Desktop::Desktop() : display_(XOpenDisplay(nullptr)) {
    if (display_ == nullptr) throw std::runtime_error("no X display; CTest starts one with xvfb-run");
    XSetErrorHandler(
        [](Display*, XErrorEvent*) { return 0; });  // a window may go while it is being looked at
}

Desktop::~Desktop() {
    std::array<char, 32> held{};
    XQueryKeymap(display_, held.data());
    for (unsigned code = 0; code < 256; ++code) {
        if ((held[code / 8] >> code % 8 & 1) != 0) XTestFakeKeyEvent(display_, code, False, CurrentTime);
    }
    for (const Button which : {Button::left, Button::middle, Button::right}) button(which, false);
    XCloseDisplay(display_);
}

void Desktop::key(const char* name, bool down) const {
    // GLFW takes a second press in the same millisecond for a duplicate.
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    XTestFakeKeyEvent(display_, XKeysymToKeycode(display_, XStringToKeysym(name)), down ? True : False,
                      CurrentTime);
    XSync(display_, False);
}

void Desktop::button(Button which, bool down) const {
    XTestFakeButtonEvent(display_, static_cast<unsigned>(which), down ? True : False, CurrentTime);
    XSync(display_, False);
}

void Desktop::double_click() const {
    constexpr unsigned long milliseconds_apart = 30;  // timed by the X server
    for (const int down : {True, False, True, False}) {
        XTestFakeButtonEvent(display_, static_cast<unsigned>(Button::left), down, milliseconds_apart);
    }
    XSync(display_, False);
}

void Desktop::wheel(int notches) const {
    for (int i = 0; i < 2 * std::abs(notches); ++i) {
        button(notches > 0 ? Button::wheel_up : Button::wheel_down, i % 2 == 0);
    }
}

void Desktop::move_to(int x, int y) const {
    XTestFakeMotionEvent(display_, -1, x * scale, y * scale, CurrentTime);
    XSync(display_, False);
}

void Desktop::move_by(int x, int y) const {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));  // SDL 2 does the same with a motion
    move_at_once(x, y);
}

void Desktop::move_at_once(int x, int y) const {
    XTestFakeRelativeMotionEvent(display_, x * scale, y * scale, CurrentTime);
    XSync(display_, False);
}

glm::ivec2 Desktop::pointer() const {
    Window window = 0;
    glm::ivec4 at(0);
    unsigned buttons = 0;
    XQueryPointer(display_, DefaultRootWindow(display_), &window, &window, &at.x, &at.y, &at.z, &at.w,
                  &buttons);
    return {at.x / scale, at.y / scale};
}

void Desktop::focus(WindowId window) const {
    XSetInputFocus(display_, window != 0 ? window : DefaultRootWindow(display_), RevertToParent, CurrentTime);
    XSync(display_, False);
}

Desktop::WindowId Desktop::find(const std::string& title) const {
    Window unused = 0;
    Window* children = nullptr;
    unsigned count = 0;
    XQueryTree(display_, DefaultRootWindow(display_), &unused, &unused, &children, &count);
    WindowId found = 0;
    for (unsigned i = 0; i < count; ++i) {
        char* name = nullptr;
        XWindowAttributes attributes{};
        XFetchName(display_, children[i], &name);
        XGetWindowAttributes(display_, children[i], &attributes);
        if (name != nullptr && name == title && attributes.map_state == IsViewable) found = children[i];
        XFree(name);
    }
    XFree(children);
    return found;
}

glm::ivec2 Desktop::size(WindowId window) const {
    XWindowAttributes attributes{};
    XGetWindowAttributes(display_, window, &attributes);
    return {attributes.width, attributes.height};
}

void Desktop::place(WindowId window, const glm::ivec2& size) const {
    XMoveResizeWindow(display_, window, 0, 0, static_cast<unsigned>(size.x), static_cast<unsigned>(size.y));
    XSync(display_, False);
}

void Desktop::move_window(WindowId window, int x, int y) const {
    XMoveWindow(display_, window, x * scale, y * scale);
    XSync(display_, False);
}

glm::ivec3 Desktop::pixel(WindowId window, int x, int y) const {
    XImage* const image = XGetImage(display_, window, x, y, 1, 1, AllPlanes, ZPixmap);
    if (image == nullptr) throw std::runtime_error("the window has gone");
    const unsigned long rgb = XGetPixel(image, 0, 0);
    XDestroyImage(image);
    return {rgb >> 16U & 255U, rgb >> 8U & 255U, rgb & 255U};
}

void Desktop::mark(WindowId window, int x, int y, const glm::ivec3& color) const {
    XGCValues values{};
    values.foreground = static_cast<unsigned>(color.r << 16 | color.g << 8 | color.b);
    GC pen = XCreateGC(display_, window, GCForeground, &values);
    XDrawPoint(display_, window, pen, x, y);
    XFreeGC(display_, pen);
    XSync(display_, False);
}

}  // namespace camkit::test
