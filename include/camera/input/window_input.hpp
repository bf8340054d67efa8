/// @file
/// Turns a window's events into an Input, for any window system.
#pragma once

#include <camera/control/controller.hpp>
#include <camera/detail/indirect.hpp>
#include <camera/input/bindings.hpp>
#include <camera/input/gamepad.hpp>

#include <optional>

CAMKIT_NAMESPACE_BEGIN

namespace detail {
class AdapterLink;
class InputState;
// The defaults that depend on the platform. They are defined in src/input/platform.cpp.
double default_notches_per_second();
bool is_under_wsl();
}  // namespace detail

/// Turns the events of one view of a window into an Input, and drives one camera with it.
///
/// The adapters GlfwInput, SdlInput and QtInput build on this class, and pass it the events for you. With any
/// other window system, call the `on_` functions from your event handlers.
///
/// Positions are in window coordinates, measured from the top left. An event is ignored if one of its values
/// is not finite or is beyond 1e9. All input between two frames counts, with one exception: motion, scrolling
/// and key taps are dropped if they waited for over half a second, and for longer than the last frame took.
class WindowInput {
public:
    using Bindings = InputBindings;  ///< The keys and buttons.
    using Chord = camkit::Chord;     ///< A mouse button with modifier keys.

    /// The adapter's settings.
    struct Settings {
        /// Turns on mouse-look: the mouse turns the camera with no button held, as in a game. After the
        /// window loses the focus, mouse-look resumes once the cursor is over the view. After
        /// release_cursor(), it resumes when the user clicks in the view.
        bool always_captured = false;
        bool use_gamepad = true;  ///< Reads gamepads while the window has the focus.
        /// A stick counts as centered within this radius, from 0 to 0.95. A non-finite value counts as 0.15.
        double dead_zone = 0.15;
        /// Leaves the lens's viewport as you set it. The cursor and the pan are then scaled to its units.
        bool keep_viewport = false;
        /// Keys count only during a look, so that your app can use letter keys as shortcuts.
        bool keys_need_look = false;
        /// Scrolling faster than this rate is dropped, but up to 10 notches at once count in full. 0 or less
        /// means no limit. The default is 8 on macOS, in a Wayland session and in a browser, where one swipe
        /// on a trackpad arrives as dozens of notches. A non-finite value counts as the default. The limit
        /// does not apply when Qt reports that the device is a wheel.
        double max_notches_per_second = detail::default_notches_per_second();
        /// Set this to false while a menu is open. No device gives any input, camkit frees the cursor, and
        /// nothing that the user does in the menu counts afterwards.
        bool enabled = true;
        /// The number of this view's gamepad, from 0. That gamepad counts wherever the cursor is. Gamepads
        /// are numbered as they are connected, and keep their numbers when another is unplugged. If this is
        /// not set, the view reads every gamepad that no other view of the window has chosen.
        std::optional<int> gamepad{};
        bool invert_stick_y = false;  ///< Swaps looking up and down, for the stick only.
        /// If false, the cursor stays visible and free during a look. The default is true, except under WSL,
        /// where a captured cursor sends no events.
        bool capture_cursor = !detail::is_under_wsl();
        /// Makes scrolling pan, for trackpads. The picture moves as a page would, by 10 screen units a notch,
        /// or by the fingers' own travel if the adapter knows it. There is no limit on the rate. Scrolling
        /// still zooms during a drag, and with Ctrl, which is how Windows and browsers send a pinch.
        bool scroll_pans = false;
    };

    /// A press and release of a button, with at most 3 screen units of motion between them. During mouse-look
    /// any press and release is a click, and its position is the middle of the view.
    struct Click {
        int button;  ///< The button's number, as in Chord.
        double x;    ///< Where the button was pressed, from the view's left edge, in the viewport's units.
        double y;    ///< Where the button was pressed, from the view's top edge.
    };

    Bindings bindings;  ///< You may change the bindings at any time.
    Settings settings;  ///< You may change the settings at any time.

    /// Starts with the focus and with no size.
    WindowInput();
    /// Makes another view of the same window. Of the views that have a region, only one drags at a time.
    WindowInput(const WindowInput& other);
    /// Makes this object another view of the window of `other`, with the same bindings and settings.
    WindowInput& operator=(const WindowInput& other);
    virtual ~WindowInput();

    /// Polls, and then updates the controller with frame_time(). If the last call had another controller,
    /// this one's take_over() is called first. Returns true exactly when the camera or its viewport changed.
    bool drive(Camera& camera, Controller& controller);
    /// Polls, and sets the camera's viewport to the size of the window or the region.
    Input poll(Camera& camera);
    /// Returns what the user did since the last poll. Call drive() or one poll() once in each frame, after
    /// the window's events have been processed.
    Input poll();

    /// The seconds between the last two polls, from 0 to 0.25. A program may sleep until an event arrives, so
    /// a gap of over 0.1 s that ends in new input or in a glide counts as 1/60 s.
    double frame_time() const;
    /// The last click that the latest poll found, if there was one.
    std::optional<Click> click() const;

    /// Limits the view to a rectangle of the window, in window coordinates. The rectangle's size becomes the
    /// viewport, and the cursor is measured from its corner. A drag can start only inside the rectangle. The
    /// wheel and the keys count during this view's drag, and while the cursor is inside the rectangle and no
    /// other view is dragging.
    ///
    /// A view with a width or height of 0 gives no input. A negative size, or a value that is not finite or
    /// is beyond 1e7, is reported as an error, and the call returns false.
    bool set_region(double x, double y, double width, double height);
    /// Makes the view fill the whole window again.
    void clear_region();

    /// While the mouse is blocked, the wheel and clicks are ignored, and no drag or mouse-look starts. A drag
    /// that has started goes on. A scroll gesture that began while the mouse was blocked is ignored until the
    /// scrolling pauses for 0.15 s.
    void block_mouse(bool blocked);
    /// While the keyboard is blocked, keys are ignored.
    void block_keyboard(bool blocked);
    /// Ends this view's drag or mouse-look, and frees the cursor at once unless another view holds it. That
    /// includes a cursor that your own code disabled. Input is dropped until the next poll.
    void release_cursor();

    /// @name Events
    /// @{

    /// A key went down or up; InputBindings describes the key numbers. A held key may repeat, either as a
    /// press or as a release and a press. `modifiers` holds Chord's bits. If the window system sends no
    /// events for Shift and Ctrl themselves, these bits stand for those keys until the next key press.
    void on_key(int key, bool is_down, int modifiers = 0);
    /// A button went down or up at the cursor's last position; Chord describes the button numbers. On a Mac,
    /// Ctrl with the left button counts as the right button, except during a look or in a chord that is
    /// bound.
    void on_button(int button, bool is_down, int modifiers = 0);
    /// The cursor is now at this position. The first position causes no motion. Neither does the first after
    /// on_cursor_gone() or after a change of focus.
    void on_cursor(double x, double y);
    /// The cursor's last position is no longer valid, because the cursor left the window or the window moved.
    void on_cursor_gone();
    /// The mouse moved by this much while the cursor was captured.
    void on_motion(double right, double down);
    /// The wheel turned; positive `notches` are away from the user. Positive `sideways` moves a page's
    /// content to the right, as GLFW's x offset does. Sideways scrolling counts with Settings::scroll_pans,
    /// and with Shift, since a Mac turns Shift and the wheel into sideways scrolling.
    void on_scroll(double notches, double sideways = 0, int modifiers = 0);
    /// The fingers on a trackpad have spread by this factor since the last call. A factor that is not above 0
    /// is ignored.
    void on_pinch(double ratio);
    /// A finger on a touch screen is now at this position. One finger acts as the left button, so a tap is a
    /// click. Two fingers pan and pinch about their midpoint, whatever the bindings. Further fingers and the
    /// mouse are ignored meanwhile.
    void on_finger(int id, double x, double y);
    /// A finger has lifted. The camera neither jumps nor coasts when the number of fingers changes.
    void on_finger_up(int id);
    /// The window gained or lost the keyboard focus. Losing it releases all keys, buttons and fingers.
    void on_focus(bool has_focus);
    /// The window has this size. The size 0 of a minimized window leaves the viewport as it is.
    void on_resize(double width, double height);
    /// Gives the state of this view's gamepad, or std::nullopt if there is none. Call it before each poll.
    void on_gamepad(const std::optional<Gamepad>& pad);
    /// @}

    /// Whether a look is under way for which the cursor should be hidden and captured. Capturing is optional:
    /// a look also works from on_cursor(), until the cursor reaches the edge of the screen.
    bool wants_capture() const;

protected:
    /// An adapter overrides this to pass on state that does not arrive as events, such as gamepads.
    virtual void before_poll() {}
    /// An adapter overrides this to capture or free the cursor.
    virtual void update_capture() {}
    /// Called during a poll if the next frame may differ from this one even without a new event.
    virtual void request_frame() {}
    /// The time in seconds, on a steady clock. A test may override it.
    virtual double now() const;

private:
    friend class detail::AdapterLink;
    friend class detail::InputState;

    detail::Indirect<detail::InputState> state_;
};

CAMKIT_NAMESPACE_END
