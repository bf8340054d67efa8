#include "cursor.hpp"

#include <algorithm>
#include <functional>
#include <utility>

CAMKIT_DETAIL_BEGIN
namespace {

bool has_raw_motion() {
    return glfwRawMouseMotionSupported() == GLFW_TRUE;
}

}  // namespace

glm::dvec2 cursor_position(GLFWwindow* window) {
    glm::dvec2 position(0.0);
    glfwGetCursorPos(window, &position.x, &position.y);
    return position;
}

// The window's and not the framebuffer's, since that is what the cursor is measured in.
glm::dvec2 window_size(GLFWwindow* window) {
    glm::ivec2 size(0);
    glfwGetWindowSize(window, &size.x, &size.y);
    return glm::dvec2(size);
}

void Cursor::tell_position(const glm::dvec2& position, const SharedWindow& shared) {
    position_ = position;
    for (WindowInput* view : shared.views) tell_again(*view);
}

void Cursor::hear_window_at(const glm::dvec2& corner, const SharedWindow& shared) {
    const glm::dvec2 moved = corner - std::exchange(corner_, corner).value_or(corner);
    if (moved == glm::dvec2(0.0) || state_ != State::free) return;
    for (WindowInput* view : shared.views) view->on_cursor_gone();
    tell_position(position_ - moved, shared);
}

// What GLFW says of the cursor is measured from where the window is now, and the event of its move may still
// be on its way.
void Cursor::notice_move_of(GLFWwindow* window, const SharedWindow& shared) {
    if (is_in_browser || is_on_wayland()) return;
    glm::ivec2 corner(0);
    glfwGetWindowPos(window, &corner.x, &corner.y);
    hear_window_at(glm::dvec2(corner), shared);
}

void Cursor::find_afresh(GLFWwindow* window, const SharedWindow& shared, WindowInput& view) {
    if (state_ != State::free) return tell_again(view);
    notice_move_of(window, shared);
    for (WindowInput* each : shared.views) each->on_cursor_gone();
    tell_position(cursor_position(window), shared);
}

void Cursor::hear(const glm::dvec2& position, const SharedWindow& shared) {
    if (state_ == State::free) {
        last_step_ = glm::distance(position, position_);
        return tell_position(position, shared);
    }
    const glm::dvec2 motion = position - std::exchange(last_, position).value_or(position);
    if (state_ == State::just_captured) {
        state_ = State::captured;
        // GLFW has put the cursor in the middle. X11 reports that if the cursor was outside the window.
        const double slack = capture_may_warp ? glm::distance(middle_, captured_at_) / 4 : 0;
        if (glm::distance(position, middle_) <= slack) return;
    }
    for (WindowInput* view : shared.views) view->on_motion(motion.x, motion.y);
}

// GLFW gives a finger as a mouse that jumps to its press and never hovers. It has no raw motion, so once it
// was captured it would not be heard. A mouse that is taken for one only goes without capture for that drag.
void Cursor::hear_left_button(bool is_down) {
    constexpr double longest_step_to_a_press = 20;
    if (is_down) is_finger_ = is_finger_ || last_step_ > longest_step_to_a_press;
    is_touching_ = is_down && is_finger_ && state_ == State::free;
    last_step_ = 0;
}

bool Cursor::update(GLFWwindow* window, const SharedWindow& shared) {
    const bool is_wanted = !is_touching_ && std::any_of(shared.views.begin(), shared.views.end(),
                                                        std::mem_fn(&WindowInput::wants_capture));
    if (is_wanted == (state_ == State::just_captured || state_ == State::captured)) return false;
    if (is_wanted) {
        notice_move_of(window, shared);
        mode_before_ = glfwGetInputMode(window, GLFW_CURSOR);
        raw_motion_before_ = glfwGetInputMode(window, GLFW_RAW_MOUSE_MOTION);
    }
    // GLFW itself puts the cursor back in its place.
    glfwSetInputMode(window, GLFW_CURSOR, is_wanted ? GLFW_CURSOR_DISABLED : mode_before_);
    if (has_raw_motion()) {
        glfwSetInputMode(window, GLFW_RAW_MOUSE_MOTION, is_wanted ? GLFW_TRUE : raw_motion_before_);
    }
    state_ = is_wanted ? State::just_captured : State::just_freed;
    last_.reset();
    if (!is_wanted) return false;

    // GLFW drops the events of any motion since the last that it gave.
    last_ = captured_at_ = cursor_position(window);
    tell_position(captured_at_, shared);
    middle_ = glm::floor(window_size(window) / 2.0);
    return true;
}

void Cursor::tell_if_unreported(GLFWwindow* window, const SharedWindow& shared) {
    if (state_ != State::free) return;
    notice_move_of(window, shared);
    const glm::dvec2 position = cursor_position(window);
    const bool is_outside = position != glm::clamp(position, glm::dvec2(0.0), window_size(window));
    if (is_outside || position == captured_at_) tell_position(position, shared);
}

bool Cursor::is_left_from_another(GLFWwindow* window) const {
    const bool looks_captured =
        glfwGetInputMode(window, GLFW_CURSOR) == GLFW_CURSOR_DISABLED &&
        (!has_raw_motion() || glfwGetInputMode(window, GLFW_RAW_MOUSE_MOTION) == GLFW_TRUE);
    return (state_ == State::just_captured || state_ == State::captured) && !looks_captured;
}

std::optional<glm::dvec2> Cursor::captured_on_screen() const {
    return corner_ ? std::optional(*corner_ + captured_at_) : std::nullopt;
}

CAMKIT_DETAIL_END
