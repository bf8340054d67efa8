#include <camera/glfw/input.hpp>

#include <camera/detail/finite.hpp>

#include "../report.hpp"
#include "glfw.hpp"
#include "scroll.hpp"

#include <algorithm>
#include <utility>

CAMKIT_NAMESPACE_BEGIN
namespace {

// The first motion after a capture may be the cursor's warp and not the hand's. On Windows and macOS it is
// always dropped; elsewhere only if no hand starts that fast.
#if defined(_WIN32) || defined(__APPLE__)
constexpr double longest_first_motion = 0;
#else
constexpr double longest_first_motion = 250;
#endif

bool is_key_down(GLFWwindow* window, int key) {
    if (key < GLFW_KEY_SPACE || key > GLFW_KEY_LAST) return false;
    const bool has_twin = key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_LEFT_ALT;
    const int twin = key + (GLFW_KEY_RIGHT_SHIFT - GLFW_KEY_LEFT_SHIFT);
    return glfwGetKey(window, key) == GLFW_PRESS || (has_twin && glfwGetKey(window, twin) == GLFW_PRESS);
}

bool is_button_down(GLFWwindow* window, int button) {
    return button >= 0 && button <= GLFW_MOUSE_BUTTON_LAST &&
           glfwGetMouseButton(window, button) == GLFW_PRESS;
}

bool has_focus(GLFWwindow* window) {
    return glfwGetWindowAttrib(window, GLFW_FOCUSED) == GLFW_TRUE;
}

glm::dvec2 cursor_position(GLFWwindow* window) {
    glm::dvec2 position(0.0);
    glfwGetCursorPos(window, &position.x, &position.y);
    return position;
}

// Asked afresh each frame, so plugging and unplugging need no handling.
Input read_first_gamepad(double dead_zone) {
    GLFWgamepadstate state{};
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        if (glfwGetGamepadState(joystick, &state) == GLFW_TRUE) return gamepad_input(state, dead_zone);
    }
    return {};
}

}  // namespace

GlfwInput::GlfwInput(GLFWwindow* window) : window_(window) {
    if (window == nullptr) {
        detail::refuse("GlfwInput", "the window is %s; it must be one that glfwCreateWindow has made",
                       "null");
        return;
    }
    detail::count_scroll(window);
    scroll_seen_ = detail::scroll_total(window);
}

Input GlfwInput::poll() {
    if (window_ == nullptr) return {};
    Input input;
    // A gamepad reports to every window, and X11 may send a held key's repeats to one without focus.
    if (has_focus(window_)) {
        if (settings.use_gamepad) input = read_first_gamepad(settings.dead_zone);
        if (!keyboard_blocked_) read_keys(input);
    }
    read_mouse(input);

    const double total = detail::scroll_total(window_);
    const double notches = total - std::exchange(scroll_seen_, total) + std::exchange(scroll_added_, 0.0);
    if (!mouse_blocked_) input.scroll = notches;
    return input;
}

bool GlfwInput::drive(Camera& camera, Controller& controller) {
    if (window_ == nullptr) return false;
    const Camera before = camera;
    const double now = glfwGetTime();
    const double dt = last_controller_ == nullptr ? 0 : now - last_time_;
    if (last_controller_ != nullptr && last_controller_ != &controller) controller.stop();
    last_controller_ = &controller;
    last_time_ = now;

    // The window's size and not the framebuffer's, since that is what the cursor is measured in.
    int width = 0;
    int height = 0;
    glfwGetWindowSize(window_, &width, &height);
    camera.lens().set_viewport(width, height);

    return controller.update(camera, poll(), dt) || camera != before;
}

void GlfwInput::add_scroll(double notches) {
    if (detail::is_finite(notches) && !detail::is_counting_scroll(window_)) scroll_added_ += notches;
}

void GlfwInput::release_cursor() {
    if (drag_ == Drag::look) {
        glfwSetInputMode(window_, GLFW_CURSOR, cursor_mode_before_);  // which also puts it back in its place
        if (glfwRawMouseMotionSupported() == GLFW_TRUE) {
            glfwSetInputMode(window_, GLFW_RAW_MOUSE_MOTION, raw_motion_before_);
        }
    }
    drag_ = Drag::none;
}

void GlfwInput::capture_cursor() {
    cursor_mode_before_ = glfwGetInputMode(window_, GLFW_CURSOR);
    raw_motion_before_ = glfwGetInputMode(window_, GLFW_RAW_MOUSE_MOTION);
    glfwSetInputMode(window_, GLFW_CURSOR, GLFW_CURSOR_DISABLED);
    if (glfwRawMouseMotionSupported() == GLFW_TRUE) {
        glfwSetInputMode(window_, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
    }
    reported_cursor_ = cursor_position(window_);
    awaiting_first_motion_ = true;
    drag_ = Drag::look;
}

void GlfwInput::read_keys(Input& input) const {
    const auto add = [this](double& axis, int positive, int negative) {
        const double keys =
            (is_key_down(window_, positive) ? 1 : 0) - (is_key_down(window_, negative) ? 1 : 0);
        axis = std::clamp(axis + keys, -1.0, 1.0);
    };
    add(input.forward, bindings.forward, bindings.backward);
    add(input.right, bindings.right, bindings.left);
    add(input.up, bindings.up, bindings.down);
    add(input.yaw_rate, bindings.turn_left, bindings.turn_right);
    add(input.pitch_rate, bindings.turn_up, bindings.turn_down);
    add(input.roll_rate, bindings.roll_right, bindings.roll_left);
    input.fast = input.fast || is_key_down(window_, bindings.fast);
    input.slow = is_key_down(window_, bindings.slow);
}

void GlfwInput::read_mouse(Input& input) {
    follow_cursor(input);  // first, because giving the cursor back loses its last motion

    // GLFW releases the buttons when focus goes, and that ends a drag like any other release.
    const bool look_down = is_button_down(window_, bindings.look_button);
    const bool pan_down = is_button_down(window_, bindings.pan_button);
    const bool game_look = settings.always_captured && has_focus(window_);
    if (drag_ == Drag::look ? !look_down && !game_look : !pan_down) release_cursor();

    // Only a fresh press starts a drag, so one that began on a UI stays the UI's when it leaves the panel.
    if (drag_ == Drag::none && !mouse_blocked_) {
        if (game_look || (look_down && !look_was_down_)) {
            capture_cursor();
        } else if (pan_down && !pan_was_down_) {
            reported_cursor_ = cursor_position(window_);
            drag_ = Drag::pan;
        }
    }
    look_was_down_ = look_down;
    pan_was_down_ = pan_down;
}

void GlfwInput::follow_cursor(Input& input) {
    const glm::dvec2 position = cursor_position(window_);
    glm::dvec2 motion = position - std::exchange(reported_cursor_, position);
    if (drag_ == Drag::look) {
        if (motion != glm::dvec2(0.0) && std::exchange(awaiting_first_motion_, false) &&
            glm::length(motion) > longest_first_motion) {
            motion = glm::dvec2(0.0);
        }
        cursor_ += motion;
        input.look_x = motion.x;
        input.look_y = motion.y;
    } else {
        cursor_ = position;
    }
    if (drag_ == Drag::pan) {
        input.pan_x = motion.x;
        input.pan_y = motion.y;
    }
    input.cursor_x = cursor_.x;
    input.cursor_y = cursor_.y;
}

CAMKIT_NAMESPACE_END
