/// @file
/// Keyboard, mouse and gamepad from a GLFW window. It includes no GLFW or OpenGL header.
#pragma once

#include <camera/control/controller.hpp>

struct GLFWwindow;
struct GLFWgamepadstate;

CAMKIT_NAMESPACE_BEGIN

/// Reads one GLFW window into an Input. Use it on the main thread, once a frame, after `glfwPollEvents`.
///
/// It polls everything but the wheel, for which it chains to the window's scroll callback. Your other
/// callbacks and the user pointer are untouched. It may be destroyed after the window and `glfwTerminate`.
class GlfwInput {
public:
    /// The keys (`GLFW_KEY_*`) and buttons (`GLFW_MOUSE_BUTTON_*`). A value that GLFW does not know, such as
    /// -1, is never pressed. A left Shift, Ctrl or Alt stands for the right one too.
    struct Bindings {
        int forward = 'W';     ///< W.
        int backward = 'S';    ///< S.
        int left = 'A';        ///< A.
        int right = 'D';       ///< D.
        int up = 'E';          ///< E.
        int down = 'Q';        ///< Q.
        int roll_left = 'Z';   ///< Z.
        int roll_right = 'C';  ///< C.
        int turn_left = 263;   ///< The left arrow.
        int turn_right = 262;  ///< The right arrow.
        int turn_up = 265;     ///< The up arrow.
        int turn_down = 264;   ///< The down arrow.
        int fast = 340;        ///< Shift.
        int slow = 341;        ///< Ctrl.
        int look_button = 1;   ///< The right button.
        int pan_button = 2;    ///< The middle button.
    };

    /// How it behaves.
    struct Settings {
        /// Looks without a button, as games do, whenever the window has focus. Turn it off to show a menu.
        bool always_captured = false;
        bool use_gamepad = true;  ///< Reads the first connected gamepad while the window has focus.
        double dead_zone = 0.15;  ///< As for gamepad_input().
    };

    Bindings bindings;  ///< Free to change at any time.
    Settings settings;  ///< Free to change at any time.

    /// Starts to listen to `window`. A null window is reported, and gives no input.
    explicit GlfwInput(GLFWwindow* window);

    /// What the user did since the last call; keys count only while the window has focus. It also hides the
    /// cursor for a look, and restores it afterwards.
    Input poll();

    /// Polls, measures the time since the last call, sets the viewport to the window's size, and updates.
    /// A controller that takes over from another is stopped first, so old momentum cannot return.
    /// Returns true exactly when the camera changed, its viewport included.
    bool drive(Camera& camera, Controller& controller);

    /// While blocked, the wheel is ignored and no drag starts; one under way goes on.
    void block_mouse(bool blocked) { mouse_blocked_ = blocked; }
    /// While blocked, keys are ignored.
    void block_keyboard(bool blocked) { keyboard_blocked_ = blocked; }

    /// Feeds the wheel from a scroll callback of yours that has replaced the adapter's. Non-finite is
    /// ignored.
    void add_scroll(double notches);

    /// Ends a drag and gives the cursor back now. Call it if you stop polling while the window stays open.
    void release_cursor();

private:
    enum class Drag { none, look, pan };

    void read_keys(Input& input) const;
    void read_mouse(Input& input);
    void follow_cursor(Input& input);
    void capture_cursor();

    GLFWwindow* window_;
    const Controller* last_controller_ = nullptr;
    double last_time_ = 0;
    double scroll_seen_ = 0;
    double scroll_added_ = 0;
    glm::dvec2 reported_cursor_{0, 0};  // as GLFW last gave it
    glm::dvec2 cursor_{0, 0};           // the same without the jumps that a capture causes
    Drag drag_ = Drag::none;
    int cursor_mode_before_ = 0;
    int raw_motion_before_ = 0;
    bool awaiting_first_motion_ = false;
    bool look_was_down_ = false;
    bool pan_was_down_ = false;
    bool mouse_blocked_ = false;
    bool keyboard_blocked_ = false;
};

/// A gamepad's state as input: the left stick moves, the right stick looks, the right and left triggers
/// rise and sink, the bumpers roll, and a click of the left stick is fast.
///
/// `dead_zone` is the radius, from 0 to 0.95, within which a stick counts as centred; beyond it the response
/// rises from 0. A non-finite one counts as 0.15, and a non-finite axis as at rest.
Input gamepad_input(const GLFWgamepadstate& state, double dead_zone = 0.15);

CAMKIT_NAMESPACE_END
