/// @file
/// From a window's events to an Input, for any window system.
#pragma once

#include <camera/control/controller.hpp>
#include <camera/detail/view.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Turns the events of one view of a window into an Input. GlfwInput, SdlInput and QtInput are this, with the
/// events fed for you. With any other window system, call the `on_` functions from its handlers.
///
/// One drives one camera. Positions are in window coordinates from the top left; an event with a value that
/// is not finite, or is beyond 1e9, is ignored. Nothing that happens between two frames is lost. But motion,
/// notches and taps that waited for over half a second, and for longer than the last frame took, are dropped.
class WindowInput {
public:
    using Bindings = InputBindings;  ///< The keys and buttons.
    using Chord = camkit::Chord;     ///< A button with modifiers.

    /// How it behaves.
    struct Settings {
        /// Looks without a button, as games do, whenever the window has focus.
        bool always_captured = false;
        bool use_gamepad = true;  ///< Reads a gamepad while the window has focus.
        /// The radius, from 0 to 0.95, within which a stick counts as centred. Non-finite counts as 0.15.
        double dead_zone = 0.15;
        /// Leaves the lens's viewport alone, and scales the cursor and the pan to its units.
        bool keep_viewport = false;
        bool keys_need_look =
            false;  ///< Keys count only during a look, so that single letters stay the app's.
        /// Scroll beyond this rate is dropped, but up to 5 notches at once count in full. 0 or less is no
        /// limit. It starts at 8 on macOS, in a Wayland session and in a browser, where one swipe of a
        /// trackpad comes as dozens of notches. A value that is not finite counts as the default.
        double max_notches_per_second = detail::usual_notches_per_second();
        /// False for a menu: there is no input from any device, the cursor is free, and nothing is saved up.
        bool enabled = true;
        /// A pad's number, from 0; it then counts wherever the cursor is. Pads are numbered as they are
        /// connected, and keep their numbers when another is unplugged. If this is not set, every pad that no
        /// other view of the window names counts where the keys do.
        std::optional<int> gamepad{};
        bool invert_stick_y = false;  ///< Swaps looking up and down for the stick alone.
        /// If false, a look leaves the cursor free. It starts as true, but as false under WSL, where a
        /// captured cursor does not work.
        bool capture_cursor = !detail::is_under_wsl();
        /// For trackpads. Scrolling pans, the way that it moves a page, with no limit on its rate: by 10
        /// screen units a notch, or by the fingers' own travel where an adapter knows it. With Ctrl, which is
        /// how Windows and browsers send a pinch, and during a drag, it is still the wheel.
        bool scroll_pans = false;
    };

    /// A press and release that was no drag: it moved by 3 screen units at most.
    struct Click {
        int button;  ///< As in Chord.
        double x;    ///< Where it was pressed, in the viewport's units.
        double y;    ///< The same, from the top.
    };

    Bindings bindings;  ///< Free to change at any time.
    Settings settings;  ///< Free to change at any time.

    /// It has the focus until it is told otherwise, and no size.
    WindowInput();
    /// Another view of the same window. Only one of those with a region drags at a time.
    WindowInput(const WindowInput& other);
    /// Becomes such a view.
    WindowInput& operator=(const WindowInput& other);
    virtual ~WindowInput();

    /// Polls, and updates the controller with frame_time(). A controller that follows another is told to
    /// take_over() first. Returns true exactly when the camera changed, its viewport included.
    bool drive(Camera& camera, Controller& controller);
    /// Polls, and sets the camera's viewport to the window's or the region's size.
    Input poll(Camera& camera);
    /// What the user did since the last poll. Call one of these three once a frame, after taking in events.
    Input poll();

    /// The seconds between the last two polls, from 0 to 0.25. A wait of over 0.1 s that ends in new input or
    /// a glide, as in a program that sleeps until there is an event, counts as 1/60.
    double frame_time() const { return view_.clock.frame_time(); }
    /// The last click that the last poll found.
    std::optional<Click> click() const;

    /// Makes the view a rectangle of the window. It becomes the viewport and the cursor's origin. Drags start
    /// only in it. The wheel and the keys count only while the cursor is in it and no other view is dragging,
    /// or while its own drag is under way.
    ///
    /// A width or height of 0 gives no input. A negative one, or a value that is not finite or is beyond 1e7,
    /// is refused with a message.
    bool set_region(double x, double y, double width, double height);
    /// Makes the view the whole window again.
    void clear_region() { view_.region.reset(); }

    /// While blocked, the wheel and clicks are ignored and no drag starts; one under way goes on. A scroll
    /// stays where it began until it pauses for 0.15 s, so the tail of one that began on a panel is ignored
    /// too.
    void block_mouse(bool blocked);
    /// While blocked, keys are ignored.
    void block_keyboard(bool blocked) { view_.keyboard_blocked = blocked; }
    /// Ends a drag and gives the cursor back now. What the user does until the next poll is dropped.
    void release_cursor();

    /// @name Events
    /// @{

    /// A key went down or up; see InputBindings. A repeat of a held key changes nothing, also if it comes as
    /// a release and a press. `modifiers` are Chord's bits, for a window system that sends no events for
    /// Shift and Ctrl themselves.
    void on_key(int key, bool is_down, int modifiers = 0);
    /// A button went down or up, with the cursor where it was last said to be; see Chord. On a Mac, Ctrl
    /// with the left button is the right one.
    void on_button(int button, bool is_down, int modifiers = 0);
    /// The cursor is here now. The first position is no motion, nor is the first after on_cursor_gone() or a
    /// change of focus.
    void on_cursor(double x, double y);
    /// The cursor's last position no longer holds: it has left the window, or the window has moved under it.
    void on_cursor_gone();
    /// A captured mouse moved so far, and the cursor stayed where it was.
    void on_motion(double right, double down);
    /// The wheel turned; positive is away from the user. Positive `sideways` moves a page's content to the
    /// right, as GLFW's x does. It counts only with Settings::scroll_pans, or with Shift, which on a Mac
    /// turns the wheel so.
    void on_scroll(double notches, double sideways = 0, int modifiers = 0);
    /// A trackpad's fingers have spread by this factor since the last call. One that is not above 0 is
    /// ignored.
    void on_pinch(double ratio);
    /// A finger on a touch screen is here now. One finger is the left button, so a tap is a click. Two pan
    /// and pinch about their middle, whatever the bindings, and further ones wait. The mouse is ignored
    /// meanwhile.
    void on_finger(int id, double x, double y);
    /// That finger has lifted. A change in their number neither jumps nor flings.
    void on_finger_up(int id);
    /// The window gained or lost the keyboard's focus. Losing it lets go of all keys, buttons and fingers.
    void on_focus(bool has_focus);
    /// The window has this size. A minimised window's 0 leaves the viewport as it is.
    void on_resize(double width, double height) { view_.window_size = {width, height}; }
    /// The state of the pad that Settings::gamepad names, or none. Call it before each poll.
    void on_gamepad(const std::optional<Gamepad>& pad);
    /// @}

    /// Whether a look would like the cursor hidden and held. That is optional: a look also works from
    /// on_cursor(), as far as the screen reaches.
    bool wants_capture() const;

protected:
    /// An adapter gives here what does not come as events.
    virtual void before_poll() {}
    /// It captures or frees the cursor here.
    virtual void update_capture() {}
    /// A poll and drive() call this if the next frame may differ even with no new event.
    virtual void ask_for_frame() {}
    /// Seconds on a steady clock. A test may give its own.
    virtual double now() const;
    /// It gives a scroll with the fingers' travel, in screen units, in place of on_scroll().
    void on_swipe(const glm::dvec2& notches, const glm::dvec2& travel, int modifiers);
    /// An adapter gives all connected pads, in place of on_gamepad().
    void on_gamepads(const detail::Gamepads& connected);
    /// It joins the other views of its window. A null window is reported in the name of `adapter`.
    bool join_window(const char* adapter, const void* window);
    /// It says where on the screen the cursor was captured, which shows up a mouse that reports absolute
    /// positions.
    void captured_at(const std::optional<glm::dvec2>& on_screen) {
        view_.absolute_pointer = detail::AbsolutePointer(on_screen);
    }

private:
    friend struct detail::UiLink;

    void add_event(detail::Event event);
    void catch_up();
    void take_in(const detail::Event& event);
    void take_in_button(const detail::Event& event);
    bool takes_scroll(const detail::Event& event);
    void take_in_scroll(const detail::Event& event);
    void take_in_finger(const detail::Event& event);
    void regrip(const detail::Event& event, bool may_click);
    bool is_mouse_blocked() const { return view_.mouse_blocked || view_.ui_has_mouse; }
    bool keys_count() const;
    void drop_what_was_saved_up();
    void update_look_without_button();
    void drop_what_is_too_old(double time);
    Input take_input(double seconds);
    Input held_on_pads(double seconds);
    void place_cursor(Input& input) const;
    void notice_views_left_out();
    void leave_window();
    bool has_cursor() const;
    bool is_in_region(const glm::dvec2& position) const;
    bool is_finger_on_view(const glm::dvec2& at) const;
    bool holds_mouse() const { return view_.mouse.drag() != detail::Drag::none && !view_.is_drag_released; }
    bool hides_cursor() const;
    void tell_ui_if_look_is_over() const;

    detail::View view_;
};

CAMKIT_NAMESPACE_END
