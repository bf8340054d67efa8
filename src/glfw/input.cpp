// Reads GLFW's devices. What they mean is decided in src/input/.
#include <camera/glfw/input.hpp>

#include "../camera/report.hpp"
#include "../input/held.hpp"
#include "glfw.hpp"

#include <chrono>

CAMKIT_NAMESPACE_BEGIN
namespace {

detail::ViewRules rules_of(const GlfwInput& input) {
    using detail::Drag;
    const GlfwInput::Bindings& bound = input.bindings;
    return {{{{Drag::look, bound.look_button, 0},
              {Drag::look, bound.also_look.button, bound.also_look.modifiers},
              {Drag::pan, bound.pan_button, 0},
              {Drag::pan, bound.also_pan.button, bound.also_pan.modifiers}}},
            input.settings.always_captured,
            input.settings.keys_need_look,
            detail::clamped_or_default(input.settings.max_notches_per_second, 0, 1e9,
                                       GlfwInput::Settings().max_notches_per_second)};
}

bool is_super_down(GLFWwindow* window) {
    return detail::is_key_down(window, GLFW_KEY_LEFT_SUPER) ||
           detail::is_key_down(window, GLFW_KEY_RIGHT_SUPER);
}

// Only what is bound is asked for: with GLFW's sticky modes, asking takes a press from the app.
void read_keys(GLFWwindow* window, const GlfwInput::Bindings& bound, detail::Devices& devices) {
    bool uses_super = false;
    const auto is_down = [&](int key) {
        uses_super = uses_super || key == GLFW_KEY_LEFT_SUPER || key == GLFW_KEY_RIGHT_SUPER;
        return detail::is_key_down(window, key);
    };
    const auto axis = [&](int positive, int negative) {
        return (is_down(positive) ? 1 : 0) - (is_down(negative) ? 1 : 0);
    };
    Input& keys = devices.keys;
    keys.forward = axis(bound.forward, bound.backward);
    keys.right = axis(bound.right, bound.left);
    keys.up = axis(bound.up, bound.down);
    keys.yaw_rate = axis(bound.turn_left, bound.turn_right);
    keys.pitch_rate = axis(bound.turn_up, bound.turn_down);
    keys.roll_rate = axis(bound.roll_right, bound.roll_left);
    keys.fast = is_down(bound.fast);
    keys.slow = is_down(bound.slow);
    uses_super = uses_super || (bound.also_look.modifiers & GLFW_MOD_SUPER) != 0;
    devices.is_shortcut = !uses_super && detail::holds_anything(keys) && is_super_down(window);
}

void read_mouse(GLFWwindow* window, const detail::ViewRules& rules, int drag_button,
                detail::Devices& devices) {
    // glfwGetTime is the app's to reset.
    devices.now = std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    devices.cursor = detail::cursor_position(window);
    devices.wheel_total = detail::scroll_total(window);
    const auto read = [&](int button) {
        if (button >= 0 && button <= GLFW_MOUSE_BUTTON_LAST &&
            glfwGetMouseButton(window, button) == GLFW_PRESS) {
            devices.buttons |= 1U << button;
        }
    };
    read(drag_button);
    int wanted = 0;
    for (const detail::DragChord& chord : rules.chords) {
        read(chord.button);
        if (devices.is_down(chord.button)) wanted |= chord.modifiers;
    }
    if (wanted == 0) return;
    devices.modifiers = (detail::is_key_down(window, GLFW_KEY_LEFT_SHIFT) ? GLFW_MOD_SHIFT : 0) |
                        (detail::is_key_down(window, GLFW_KEY_LEFT_CONTROL) ? GLFW_MOD_CONTROL : 0) |
                        (detail::is_key_down(window, GLFW_KEY_LEFT_ALT) ? GLFW_MOD_ALT : 0) |
                        (is_super_down(window) ? GLFW_MOD_SUPER : 0);
}

// Asked afresh each frame, so plugging and unplugging need no handling.
Input read_first_gamepad([[maybe_unused]] double dead_zone) {
    if constexpr (!detail::is_in_browser) {
        GLFWgamepadstate state{};
        for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
            if (glfwGetGamepadState(joystick, &state) == GLFW_TRUE) return gamepad_input(state, dead_zone);
        }
    }
    return {};
}

}  // namespace

GlfwInput::Bindings GlfwInput::Bindings::viewer() {
    Bindings bound;
    bound.also_look = {GLFW_MOUSE_BUTTON_LEFT, 0};
    bound.also_pan = {GLFW_MOUSE_BUTTON_LEFT, GLFW_MOD_SHIFT};
    return bound;
}

GlfwInput::Bindings GlfwInput::Bindings::editor() {
    Bindings bound;
    bound.also_look = {GLFW_MOUSE_BUTTON_LEFT, GLFW_MOD_ALT};
    bound.also_pan = {GLFW_MOUSE_BUTTON_LEFT, GLFW_MOD_ALT | GLFW_MOD_SHIFT};
    return bound;
}

GlfwInput::GlfwInput(GLFWwindow* window) : window_(window) {
    if (window == nullptr) {
        detail::refuse("GlfwInput", "the window is %s; it must be one that glfwCreateWindow has made",
                       "null");
        return;
    }
    detail::count_scroll(window);
    detail::forget_stale_capture(window);
    detail::follow_drags_outside_the_canvas();
    view_.start(detail::mouse_of(window), detail::scroll_total(window));
}

Input GlfwInput::poll() {
    if (window_ == nullptr) return {};
    const detail::ViewRules rules = rules_of(*this);
    detail::Devices devices;
    devices.has_focus = detail::is_in_browser || glfwGetWindowAttrib(window_, GLFW_FOCUSED) == GLFW_TRUE;
    if (devices.has_focus && settings.use_gamepad) devices.gamepad = read_first_gamepad(settings.dead_zone);
    if (devices.has_focus && !view_.keyboard_blocked) read_keys(window_, bindings, devices);
    read_mouse(window_, rules, view_.drag_button(), devices);

    const Input input = view_.read(devices, rules, detail::mouse_of(window_));
    detail::update_capture(window_);
    return input;
}

bool GlfwInput::drive(Camera& camera, Controller& controller) {
    if (window_ == nullptr) return false;
    // The window's size and not the framebuffer's, since that is what the cursor is measured in.
    glm::ivec2 size(0);
    glfwGetWindowSize(window_, &size.x, &size.y);
    return view_.drive(camera, controller, poll(), glm::dvec2(size), settings.keep_viewport);
}

void GlfwInput::add_scroll(double notches) {
    if (detail::is_finite(notches) && !detail::is_counting_scroll(window_)) view_.added_scroll += notches;
}

void GlfwInput::release_cursor() {
    if (window_ == nullptr) return;
    view_.pause(detail::mouse_of(window_));
    detail::update_capture(window_);
}

detail::MouseStatus::MouseStatus(GlfwInput& input) : window(input.window_) {
    if (window == nullptr) return;
    SharedMouse& mouse = mouse_of(window);
    const ViewRules rules = rules_of(input);
    Devices devices;
    read_mouse(window, rules, input.view_.drag_button(), devices);
    input.view_.attend(devices, mouse);
    update_capture(window);
    drag = input.view_.drag();
    drag_button = input.view_.drag_button();
    chord_button = best_chord(rules, devices).button;
    is_looking = mouse.is_captured && !mouse.is_click;
    cursor = mouse.position;
}

CAMKIT_NAMESPACE_END
