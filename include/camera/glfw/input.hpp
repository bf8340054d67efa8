/// @file
/// Keyboard, mouse and gamepad from a GLFW window. It includes no GLFW or OpenGL header.
#pragma once

#include <camera/control/controller.hpp>
#include <camera/detail/view_input.hpp>

struct GLFWwindow;
struct GLFWgamepadstate;

CAMKIT_NAMESPACE_BEGIN

/// Reads one view of a GLFW window into an Input. Use it on the main thread, once a frame, after
/// `glfwPollEvents`. One adapter drives one camera, and a window may have any number.
///
/// It polls everything but the wheel, for which it chains to the window's scroll callback. Your other
/// callbacks and the user pointer are untouched. It may be destroyed after the window and `glfwTerminate`.
class GlfwInput {
public:
    /// A mouse button that is pressed while some modifier keys are held.
    struct Chord {
        /// `GLFW_MOUSE_BUTTON_*`; -1 is never pressed.
        int button = -1;
        /// Any of `GLFW_MOD_SHIFT`, `_CONTROL`, `_ALT` and `_SUPER`. Others may be held too.
        int modifiers = 0;
    };

    /// The keys (`GLFW_KEY_*`) and buttons (`GLFW_MOUSE_BUTTON_*`). A value that GLFW does not know, such as
    /// -1, is never pressed. A left Shift, Ctrl or Alt stands for the right one too. Keys are named by their
    /// places on a US keyboard. They do not count with Super (Cmd on a Mac), unless that is bound here.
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
#ifdef __EMSCRIPTEN__
        int slow = 'X';
#else
        int slow = 341;  ///< Ctrl; in a browser X, since Ctrl with W closes the tab.
#endif
        int look_button = 1;  ///< The right button.
        int pan_button = 2;   ///< The middle button.
        /// Another way to look. Where several chords match, the one with the most modifiers wins.
        Chord also_look{};
        Chord also_pan{};  ///< Another way to pan.

        /// As in model viewers: the left or right button looks, and the middle one or Shift+left pans.
        static Bindings viewer();
        /// As in editors: the right button or Alt+left looks, and the middle one or Alt+Shift+left pans.
        static Bindings editor();
    };

    /// How it behaves.
    struct Settings {
        /// Looks without a button, as games do, whenever the window has focus. Turn it off to show a menu.
        bool always_captured = false;
        bool use_gamepad = true;  ///< Reads the first connected gamepad while the window has focus.
        double dead_zone = 0.15;  ///< As for gamepad_input().
        /// drive() leaves the lens's viewport alone, and scales the cursor and the pan to its units.
        bool keep_viewport = false;
        bool keys_need_look = false;  ///< Keys count only during a look, so that shortcuts stay the app's.
#if defined(__APPLE__) || defined(__EMSCRIPTEN__)
        double max_notches_per_second = 8;
#else
        /// Scroll beyond this rate is dropped, but up to 5 notches at once count in full. 0 or less is no
        /// limit. The default is 8 on macOS and in a browser, where one swipe of a trackpad comes as dozens
        /// of notches. A value that is not finite counts as the default.
        double max_notches_per_second = 0;
#endif
    };

    Bindings bindings;  ///< Free to change at any time.
    Settings settings;  ///< Free to change at any time.

    /// Starts to listen to `window`. A null window is reported, and gives no input.
    explicit GlfwInput(GLFWwindow* window);

    /// What the user did since the last call; keys count only while the window has focus. It also hides the
    /// cursor for a look, and restores it afterwards.
    Input poll();

    /// Polls, measures the time since the last call, sets the viewport to the window's or the region's size,
    /// and updates. A controller that takes over from another is stopped first, so old momentum cannot
    /// return. Returns true exactly when the camera changed, its viewport included.
    bool drive(Camera& camera, Controller& controller);

    /// The `dt` that the last drive() gave its controller: seconds, from 0 to 0.25. A wait of over 0.1 s that
    /// ends in new input, as in a `glfwWaitEvents` loop, counts as 1/60.
    double frame_time() const {
        return view_.frame_time();
    }

    /// Makes the view a rectangle of the window, in window coordinates from the top left. It becomes the
    /// viewport and the cursor's origin. Drags start only in it. The wheel, the keys and the gamepad count
    /// only while the cursor is in it and no other view is dragging, or while its own drag is under way.
    ///
    /// A width or height of 0 gives no input. A negative one, or a value that is not finite or is beyond 1e7,
    /// is refused with a message.
    bool set_region(double x, double y, double width, double height) {
        return view_.set_region("GlfwInput::set_region", x, y, width, height);
    }
    /// Makes the view the whole window again.
    void clear_region() {
        view_.clear_region();
    }

    /// While blocked, the wheel is ignored and no drag starts; one under way goes on.
    void block_mouse(bool blocked) {
        view_.mouse_blocked = blocked;
    }
    /// While blocked, keys are ignored.
    void block_keyboard(bool blocked) {
        view_.keyboard_blocked = blocked;
    }

    /// Feeds the wheel from a callback of yours that has replaced the adapter's. Non-finite is ignored.
    void add_scroll(double notches);

    /// Ends a drag and gives the cursor back now. Call it if you stop polling while the window stays open.
    /// What the wheel does until the next poll is dropped.
    void release_cursor();

private:
    friend struct detail::MouseStatus;

    GLFWwindow* window_;
    detail::ViewInput view_;
};

/// A gamepad's state as input: the left stick moves, the right stick looks, the right and left triggers
/// rise and sink, the bumpers roll, and a click of the left stick is fast.
///
/// `dead_zone` is the radius, from 0 to 0.95, within which a stick counts as centred; beyond it the response
/// rises from 0. A non-finite one counts as 0.15, and a non-finite axis as at rest.
Input gamepad_input(const GLFWgamepadstate& state, double dead_zone = 0.15);

namespace detail {

// What imgui.hpp needs to know of an adapter. Asking also ends a drag whose view is no longer driven.
struct MouseStatus {
    explicit MouseStatus(GlfwInput& input);

    GLFWwindow* window = nullptr;
    Drag drag = Drag::none;
    int drag_button = -1;
    int chord_button = -1;    // of a look or pan chord that is held now
    bool is_looking = false;  // in any view of the window, and it is more than a click
    glm::dvec2 cursor{0, 0};
};

}  // namespace detail
CAMKIT_NAMESPACE_END
