// Passes GLFW's events to every adapter of a window. What they mean is decided in src/input/.
#include <camera/glfw/input.hpp>

#include "../immortal.hpp"
#include "cursor.hpp"
#include "gamepad.hpp"
#include "relay.hpp"

#include <map>

CAMKIT_NAMESPACE_BEGIN
namespace {

struct Listeners {
    std::shared_ptr<detail::SharedWindow> shared;
    detail::Cursor cursor;
};

// The user pointer is the app's, so the adapters are found by the window's address.
Listeners& listeners_of(GLFWwindow* window) {
    static detail::Immortal<std::map<GLFWwindow*, Listeners>> all;
    Listeners& listeners = all.value[window];
    if (!listeners.shared) listeners.shared = detail::shared_window_of(window);
    return listeners;
}

void hear_key(GLFWwindow* window, int key, int /*scancode*/, int action, int modifiers) {
    for (WindowInput* view : listeners_of(window).shared->views) {
        view->on_key(key, action != GLFW_RELEASE, modifiers);
    }
}

void hear_button(GLFWwindow* window, int button, int action, int modifiers) {
    Listeners& listeners = listeners_of(window);
    if (button == GLFW_MOUSE_BUTTON_LEFT) listeners.cursor.hear_left_button(action == GLFW_PRESS);
    for (WindowInput* view : listeners.shared->views) {
        // In a browser a finger lands with no cursor event.
        if (detail::is_in_browser && action == GLFW_PRESS) {
            listeners.cursor.find_afresh(window, *listeners.shared, *view);
        }
        view->on_button(button, action == GLFW_PRESS, modifiers);
    }
    if (action == GLFW_RELEASE) listeners.cursor.update(window, *listeners.shared);
}

void hear_cursor(GLFWwindow* window, double x, double y) {
    Listeners& listeners = listeners_of(window);
    listeners.cursor.hear({x, y}, *listeners.shared);
}

void hear_window_position(GLFWwindow* window, int x, int y) {
    Listeners& listeners = listeners_of(window);
    listeners.cursor.hear_window_at({x, y}, *listeners.shared);
}

void hear_scroll(GLFWwindow* window, double x, double y) {
    for (WindowInput* view : listeners_of(window).shared->views) {
        view->on_scroll(y, detail::is_in_browser ? 0 : x);
    }
}

// Says what is held now. Under a sticky mode, asking would take a press from the app.
void tell_keys(GLFWwindow* window, WindowInput& view) {
    if (glfwGetInputMode(window, GLFW_STICKY_KEYS) == GLFW_TRUE) return;
    for (int key = GLFW_KEY_LAST; key >= GLFW_KEY_SPACE; --key) {
        view.on_key(key, glfwGetKey(window, key) == GLFW_PRESS);
    }
}

void tell_released_buttons(GLFWwindow* window, WindowInput& view) {
    if (glfwGetInputMode(window, GLFW_STICKY_MOUSE_BUTTONS) == GLFW_TRUE) return;
    for (int button = 0; button <= GLFW_MOUSE_BUTTON_LAST; ++button) {
        if (glfwGetMouseButton(window, button) == GLFW_RELEASE) view.on_button(button, false);
    }
}

// A callback that was set since the last poll may have kept events from the adapters.
void listen_to(GLFWwindow* window) {
    using detail::Relays;
    const std::vector<WindowInput*>& views = listeners_of(window).shared->views;
    if (!Relays<hear_key>::put_in_front(window, glfwSetKeyCallback)) {
        for (WindowInput* view : views) tell_keys(window, *view);
    }
    if (!Relays<hear_cursor>::put_in_front(window, glfwSetCursorPosCallback)) {
        const glm::dvec2 position = detail::cursor_position(window);
        hear_cursor(window, position.x, position.y);
    }
    if (!Relays<hear_button>::put_in_front(window, glfwSetMouseButtonCallback)) {
        for (WindowInput* view : views) tell_released_buttons(window, *view);
    }
    Relays<hear_scroll>::put_in_front(window, glfwSetScrollCallback);
    Relays<hear_window_position>::put_in_front(window, glfwSetWindowPosCallback);
}

}  // namespace

GlfwInput::GlfwInput(GLFWwindow* window) : window_(window) {
    if (!join_window("GlfwInput", window)) return;
    Listeners& listeners = listeners_of(window);
    if (listeners.cursor.is_left_from_another(window)) {
        listeners.cursor = {};
        for (int button = 0; button <= GLFW_MOUSE_BUTTON_LAST; ++button) {
            hear_button(window, button, GLFW_RELEASE, 0);
        }
    }
    listen_to(window);
    tell_keys(window, *this);
    listeners.cursor.find_afresh(window, *listeners.shared, *this);
    if (detail::is_on_wayland()) settings.max_notches_per_second = 8;
    detail::follow_drags_outside_the_canvas();
}

void GlfwInput::before_poll() {
    if (window_ == nullptr) return;
    Listeners& listeners = listeners_of(window_);
    listen_to(window_);
    listeners.cursor.tell_if_unreported(window_, *listeners.shared);
    const glm::dvec2 size = detail::window_size(window_);
    on_resize(size.x, size.y);
    on_focus(detail::is_in_browser || glfwGetWindowAttrib(window_, GLFW_FOCUSED) == GLFW_TRUE);
    listeners.cursor.tell_again(*this);  // a change of focus makes the view forget it
    if (detail::is_on_wayland() && glfwGetWindowAttrib(window_, GLFW_HOVERED) == GLFW_FALSE) on_cursor_gone();
    if (settings.use_gamepad) on_gamepads(detail::read_gamepads());
}

void GlfwInput::update_capture() {
    if (window_ == nullptr) return;
    Listeners& listeners = listeners_of(window_);
    if (listeners.cursor.update(window_, *listeners.shared)) {
        captured_at(listeners.cursor.captured_on_screen());
    }
    listeners.cursor.take_positions_again();
}

CAMKIT_NAMESPACE_END
