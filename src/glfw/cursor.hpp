// Hiding a window's cursor for a look, and giving it back.
#pragma once

#include <camera/input/window_input.hpp>

#include "glfw.hpp"

CAMKIT_DETAIL_BEGIN

class Cursor {
public:
    // Tells the views where the cursor is, or while it is captured how far it moved.
    void hear(const glm::dvec2& position, const SharedWindow& shared);
    // Before the views hear of it.
    void hear_left_button(bool is_down);
    // X11 sends no cursor event when the window moves under a resting cursor.
    void hear_window_at(const glm::dvec2& corner, const SharedWindow& shared);
    // For a new view.
    void find_afresh(GLFWwindow* window, const SharedWindow& shared, WindowInput& view);
    void tell_again(WindowInput& view) const { view.on_cursor(position_.x, position_.y); }
    // Captures it or gives it back, as the views want. Returns whether it has just captured it.
    bool update(GLFWwindow* window, const SharedWindow& shared);
    // Call it once the events that waited when it was freed have all been given.
    void take_positions_again() {
        if (state_ == State::just_freed) state_ = State::free;
        if (state_ == State::free && !is_touching_ && last_step_ > 0) is_finger_ = false;  // it hovers
        last_step_ = 0;
    }
    // No event says that the cursor is outside the window, nor on X11 that it is back where a look left it.
    void tell_if_unreported(GLFWwindow* window, const SharedWindow& shared);
    // A new window may have the address of one that was destroyed in the middle of a look.
    bool is_left_from_another(GLFWwindow* window) const;

    // Where it was captured, if that can be known.
    std::optional<glm::dvec2> captured_on_screen() const;

private:
    void tell_position(const glm::dvec2& position, const SharedWindow& shared);
    void notice_move_of(GLFWwindow* window, const SharedWindow& shared);

    // GLFW's positions are not the cursor's while it is captured, nor in the events that waited when it was
    // freed.
    enum class State { free, just_captured, captured, just_freed };
    State state_ = State::free;
    glm::dvec2 position_{0, 0};         // as the views were last told
    std::optional<glm::dvec2> corner_;  // the window's, on the screen, if that can be known
    std::optional<glm::dvec2> last_;
    glm::dvec2 captured_at_{0, 0};
    glm::dvec2 middle_{0, 0};
    double last_step_ = 0;  // of the free cursor, since the last poll
    bool is_finger_ = false;
    bool is_touching_ = false;
    int mode_before_ = GLFW_CURSOR_NORMAL;
    int raw_motion_before_ = GLFW_FALSE;
};

glm::dvec2 cursor_position(GLFWwindow* window);
glm::dvec2 window_size(GLFWwindow* window);

CAMKIT_DETAIL_END
