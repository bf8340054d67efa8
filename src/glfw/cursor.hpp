// Translates GLFW's cursor events for the views of one window, and captures or frees the cursor when the
// state machine in ../input/cursor_ownership.hpp says so.
//
// While the cursor is free, GLFW reports its real position. While it is captured, GLFW reports a virtual
// position that has no bounds, and the views get the difference between one virtual position and the next.
#pragma once

#include "../input/input_state.hpp"
#include "glfw.hpp"

CAMKIT_DETAIL_BEGIN

// GLFW reports a finger as a mouse that jumps to its press and never hovers. A finger gives no raw motion, so
// the cursor must stay free during its drag.
struct FingerGuess {
    double last_step = 0;  // The length of the free cursor's latest step since the last poll.
    bool is_finger = false;
    // A touch lasts while the cursor stays between these corners. A mouse that was mistaken for a finger
    // would stop at that edge, so it is captured there after all.
    bool is_touching = false;
    glm::dvec2 low{0, 0}, high{0, 0};
};

class GlfwCursor {
public:
    GlfwCursor(GLFWwindow* window, SharedWindow& shared) : window_(window), shared_(&shared) {}

    // GLFW's events.
    void on_position(const glm::dvec2& position);
    void on_enter(bool has_entered);
    void on_window_moved(const glm::dvec2& corner);
    void on_button(int button, bool is_down);
    void on_poll();

    // Asks the window system where the cursor is, for a new view or after events were missed.
    void find();
    // Asks the same at an event. The answer does not override cursor events that are still on their way.
    void query();
    // The size is in the units of the cursor, which need not be the framebuffer's pixels.
    glm::dvec2 window_size() const;
    bool is_hovering() const { return is_hovering_; }

    // Any of the app's callbacks may change the cursor's mode, so each event ends with this call.
    // Returns whether the cursor has a new owner.
    bool detect_change_by_app();
    // Captures or frees the cursor, as the views need.
    void update_capture();

    bool is_on_wayland = detail::is_on_wayland();

private:
    bool is_captured() const { return shared_->cursor.owner() != CursorOwner::user; }
    glm::dvec2 glfw_position() const;
    glm::dvec2 window_middle() const { return glm::floor(window_size() / 2.0); }
    void find_window();
    void send_position(const glm::dvec2& position);
    void send_motion(const glm::dvec2& motion) const;
    void on_free_position(const glm::dvec2& position);
    void on_virtual_position(const glm::dvec2& position);
    void on_owner_changed(const CursorChange& change);
    void on_captured(const CursorChange& change);
    void on_freed(const std::optional<glm::dvec2>& move_to);
    void start_touch();

    GLFWwindow* window_;
    SharedWindow* shared_;

    glm::dvec2 position_{0, 0};  // The cursor's last real position.
    glm::dvec2 virtual_position_{0, 0};
    std::optional<glm::dvec2> window_corner_;  // The window's position on the screen, if it can be known.
    bool is_hovering_ = false;
    std::bitset<button_count> buttons_down_;
    FingerGuess finger_;

    // GLFW moves the real cursor when it captures or frees it, and the next events may show that warp.
    struct Warp {
        std::optional<glm::dvec2> false_motion;  // A captured cursor may report this once, without moving.
        std::optional<glm::dvec2> start;  // A freed cursor came from here, and late events lie near here.
        bool has_late_event = false;
        bool has_event = false;  // Once there has been any event, the next poll ends the doubt.
    };
    Warp warp_;
    bool is_entering_ = false;  // On X11, the next event is a real position even if the cursor is captured.

    // What the app had set before camkit captured the cursor.
    int mode_before_ = GLFW_CURSOR_NORMAL;
    int raw_motion_before_ = GLFW_FALSE;
};

CAMKIT_DETAIL_END
