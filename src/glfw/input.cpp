// Passes GLFW's events to every adapter of a window. src/input/ decides what the events mean.
//
// A frame makes no call that waits for the window system: callbacks give the size, the focus and the cursor.
#include <camera/glfw/input.hpp>

#include "../immortal.hpp"
#include "cursor.hpp"
#include "relay.hpp"

#include <map>

CAMKIT_NAMESPACE_BEGIN
namespace {

using detail::InputState;

// What the adapters of one window share. It outlives them, so that a later adapter can free the cursor.
struct GlfwWindow {
    explicit GlfwWindow(GLFWwindow* window)
        : shared(detail::SharedWindow::of(window)), cursor(window, *shared) {}

    std::shared_ptr<detail::SharedWindow> shared;
    detail::GlfwCursor cursor;
    std::vector<Gamepad> gamepads;  // This is kept between frames so that a frame does not allocate.
};

// The window's user pointer belongs to the app, so the state is found by the window's address.
GlfwWindow& state_of(GLFWwindow* window) {
    static detail::Immortal<std::map<GLFWwindow*, GlfwWindow>> windows;
    return windows.value.try_emplace(window, window).first->second;
}

// ---- Callbacks

void on_glfw_key(GLFWwindow* window, int key, int /*scancode*/, int action, int modifiers) {
    GlfwWindow& state = state_of(window);
    for (InputState* view : state.shared->views) view->input->on_key(key, action != GLFW_RELEASE, modifiers);
    state.cursor.detect_change_by_app();
}

void on_glfw_button(GLFWwindow* window, int button, int action, int modifiers) {
    GlfwWindow& state = state_of(window);
    const bool is_down = action == GLFW_PRESS;
    state.cursor.query();
    state.cursor.on_button(button, is_down);
    for (InputState* view : state.shared->views) view->input->on_button(button, is_down, modifiers);
    state.cursor.detect_change_by_app();
    if (!is_down) state.cursor.update_capture();
}

void on_glfw_scroll(GLFWwindow* window, double x, double y) {
    GlfwWindow& state = state_of(window);
    state.cursor.detect_change_by_app();
    state.cursor.query();
    for (InputState* view : state.shared->views) view->input->on_scroll(y, detail::is_in_browser ? 0 : x);
}

void on_glfw_focus(GLFWwindow* window, int has_focus) {
    if (detail::is_in_browser) return;
    GlfwWindow& state = state_of(window);
    for (InputState* view : state.shared->views) view->input->on_focus(has_focus == GLFW_TRUE);
    state.cursor.detect_change_by_app();
    if (state.cursor.is_hovering()) state.cursor.query();
}

void on_glfw_size(GLFWwindow* window, int width, int height) {
    for (InputState* view : state_of(window).shared->views) view->input->on_resize(width, height);
}

void on_glfw_cursor(GLFWwindow* window, double x, double y) {
    state_of(window).cursor.on_position({x, y});
}

void on_glfw_enter(GLFWwindow* window, int has_entered) {
    state_of(window).cursor.on_enter(has_entered == GLFW_TRUE);
}

void on_glfw_window_moved(GLFWwindow* window, int x, int y) {
    state_of(window).cursor.on_window_moved({x, y});
}

// ---- Catching up on missed events

// Under a sticky mode, reading a key or a button would take a press away from the app.
void send_keys(GLFWwindow* window, WindowInput& view) {
    if (glfwGetInputMode(window, GLFW_STICKY_KEYS) == GLFW_TRUE) return;
    // The modifiers have the highest numbers, and must come first to make the other keys shortcuts.
    for (int key = GLFW_KEY_LAST; key >= GLFW_KEY_SPACE; --key) {
        view.on_key(key, glfwGetKey(window, key) == GLFW_PRESS);
    }
}

void send_released_buttons(GLFWwindow* window) {
    if (glfwGetInputMode(window, GLFW_STICKY_MOUSE_BUTTONS) == GLFW_TRUE) return;
    GlfwWindow& state = state_of(window);
    for (int button = 0; button <= GLFW_MOUSE_BUTTON_LAST; ++button) {
        if (glfwGetMouseButton(window, button) == GLFW_PRESS) continue;
        state.cursor.on_button(button, false);
        for (InputState* view : state.shared->views) view->input->on_button(button, false);
    }
}

void send_size(GLFWwindow* window) {
    const glm::ivec2 size(state_of(window).cursor.window_size());
    on_glfw_size(window, size.x, size.y);
}

void send_focus(GLFWwindow* window) {
    on_glfw_focus(window, glfwGetWindowAttrib(window, GLFW_FOCUSED));
}

// For each kind of event, whether a callback without a relay was in front, and may have kept events back.
struct MissedEvents {
    bool keys, buttons, scrolls, cursor, enter, window_moves, size, focus;

    bool all() const {
        return keys && buttons && scrolls && cursor && enter && window_moves && size && focus;
    }
};

MissedEvents install_relays(GLFWwindow* window) {
    using detail::install_relay;
    return {install_relay<on_glfw_key>(window, glfwSetKeyCallback),
            install_relay<on_glfw_button>(window, glfwSetMouseButtonCallback),
            install_relay<on_glfw_scroll>(window, glfwSetScrollCallback),
            install_relay<on_glfw_cursor>(window, glfwSetCursorPosCallback),
            install_relay<on_glfw_enter>(window, glfwSetCursorEnterCallback),
            install_relay<on_glfw_window_moved>(window, glfwSetWindowPosCallback),
            install_relay<on_glfw_size>(window, glfwSetWindowSizeCallback),
            install_relay<on_glfw_focus>(window, glfwSetWindowFocusCallback)};
}

// ---- Gamepads

Gamepad gamepad_of(const GLFWgamepadstate& state, int id) {
    const auto axis = [&](int which) { return static_cast<double>(state.axes[which]); };
    // A trigger rests at -1. A missing trigger reads exactly 0, which would otherwise be half pressed.
    const auto trigger = [&](int which) { return axis(which) == 0 ? 0 : (axis(which) + 1) / 2; };
    Gamepad pad{id, axis(GLFW_GAMEPAD_AXIS_LEFT_X), axis(GLFW_GAMEPAD_AXIS_LEFT_Y)};
    pad.right_x = axis(GLFW_GAMEPAD_AXIS_RIGHT_X);
    pad.right_y = axis(GLFW_GAMEPAD_AXIS_RIGHT_Y);
    pad.left_trigger = trigger(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER);
    pad.right_trigger = trigger(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER);
    pad.left_bumper = state.buttons[GLFW_GAMEPAD_BUTTON_LEFT_BUMPER] == GLFW_PRESS;
    pad.right_bumper = state.buttons[GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER] == GLFW_PRESS;
    pad.left_stick_pressed = state.buttons[GLFW_GAMEPAD_BUTTON_LEFT_THUMB] == GLFW_PRESS;
    return pad;
}

// GLFW has no events for gamepads, so they are polled.
void read_gamepads(std::vector<Gamepad>& pads) {
    pads.clear();
    if constexpr (!detail::is_in_browser) {
        GLFWgamepadstate state{};
        for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
            if (glfwGetGamepadState(joystick, &state) == GLFW_FALSE) continue;
            // Another gamepad may take over a slot between two polls. Only their models tell them apart.
            const char* const model = glfwGetJoystickGUID(joystick);
            const std::size_t hash = std::hash<std::string_view>()(model != nullptr ? model : "") % 1000000;
            pads.push_back(gamepad_of(state, joystick + (GLFW_JOYSTICK_LAST + 1) * static_cast<int>(hash)));
        }
    }
}

}  // namespace

GlfwInput::GlfwInput(GLFWwindow* window) : window_(window) {
    if (!detail::AdapterLink(*this).join_window("GlfwInput", window)) return;
    GlfwWindow& state = state_of(window);
    // A window that has no relays is new, although it may have the address of a window that was destroyed.
    if (install_relays(window).all()) {
        state.shared->cursor = {};
        state.shared->gamepads.clear();
        state.cursor = detail::GlfwCursor(window, *state.shared);
    }
    send_released_buttons(window);
    send_keys(window, *this);
    send_size(window);
    state.cursor.find();
    send_focus(window);
    state.cursor.detect_change_by_app();
    if (state.cursor.is_on_wayland) settings.max_notches_per_second = 8;
    detail::follow_drags_outside_the_canvas();
}

void GlfwInput::before_poll() {
    if (window_ == nullptr) return;
    GlfwWindow& state = state_of(window_);
    const MissedEvents missed = install_relays(window_);
    if (missed.keys) {
        for (InputState* view : state.shared->views) send_keys(window_, *view->input);
    }
    if (missed.cursor || missed.enter || missed.window_moves) state.cursor.find();
    if (missed.buttons) send_released_buttons(window_);
    if (missed.focus) send_focus(window_);
    // On Wayland and in a browser, glfwSetWindowSize causes no event, but reading the size costs nothing.
    if (missed.size || state.cursor.is_on_wayland || detail::is_in_browser) send_size(window_);
    state.cursor.on_poll();

    if (!settings.use_gamepad) return;
    read_gamepads(state.gamepads);
    detail::AdapterLink(*this).on_gamepads(state.gamepads);
}

void GlfwInput::update_capture() {
    if (window_ != nullptr) state_of(window_).cursor.update_capture();
}

Input gamepad_input(const GLFWgamepadstate& state, double dead_zone) {
    // This gamepad rests at exactly 0, and both of its sticks are awake.
    return detail::TrackedGamepad{Gamepad(), gamepad_of(state, 0), {true, true}}.held(dead_zone, 0);
}

CAMKIT_NAMESPACE_END
