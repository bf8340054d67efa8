// What a WindowInput remembers of each device. Each class is defined in the file of its name in src/input/.
#pragma once

#include <camera/control/input.hpp>
#include <camera/detail/abi.hpp>
#include <camera/input/bindings.hpp>
#include <camera/input/gamepad.hpp>

#include <array>
#include <optional>
#include <vector>

CAMKIT_DETAIL_BEGIN

class Keyboard {
public:
    // `modifiers` are the event's own, as Chord's bits.
    void press(int key, int modifiers, const InputBindings& bindings);
    void release(int key);
    void release_all() { keys_.clear(); }
    int modifiers() const;

    // The keys that are down, and those that were tapped since forget_taps().
    Input held(const InputBindings& bindings, bool is_looking) const;
    void forget_taps();

private:
    struct Key {
        int code;
        bool is_down, is_new;
        bool came_with_control, came_with_super;
    };
    std::vector<Key> keys_;
    int last_released_ = -1;  // if no key has gone down since
};

// Mends the motion of a captured mouse that reports absolute positions, as in a virtual machine.
class AbsolutePointer {
public:
    // `on_screen` is where the cursor was when it was captured.
    explicit AbsolutePointer(std::optional<glm::dvec2> on_screen = {}) : last_position_(on_screen) {}

    glm::dvec2 true_motion(const glm::dvec2& reported);
    // Its positions have units of their own, so the cursor must be left free.
    bool forbids_capture() const { return forbids_capture_; }

private:
    std::optional<glm::dvec2> last_position_;  // none once it has proved to be a mouse
    glm::dvec2 withheld_{0, 0};
    int positions_seen_ = 0;
    bool forbids_capture_ = false;
};

// An orbit is a look by InputBindings::also_look. Only an editor tells the two apart.
enum class Drag { none, look, orbit, pan, zoom };

// Makes presses and motion into drags and clicks.
class Mouse {
public:
    static constexpr int no_button = -1;
    struct Click {
        int button;
        glm::dvec2 at;
    };
    // Since it was last taken.
    struct Outcome {
        glm::dvec2 look{0, 0}, orbit{0, 0}, pan{0, 0};
        double zoom = 0;                        // notches
        std::optional<glm::dvec2> end_of_drag;  // of one that is over
        std::optional<Click> click;
    };

    // A press that counts. It starts `drag`, at once or when the button of the one under way comes up.
    void press(int button, Drag drag);
    // Returns whether that ended a drag that was more than a click.
    bool release(int button);
    // On a Mac, Ctrl with the left button is the right one, until it comes up.
    int button_on_a_mac(int button, bool is_down, int modifiers);
    // With no press, and so no click.
    void start_drag(int button, Drag drag);
    void start_look_without_button();
    void end_drag();
    void forget_presses() { presses_ = {}; }
    // The user has flown or zoomed during the drag, so it is no click.
    void confirm_drag();

    // It is a motion only from a position that is known to be current.
    void move_to(const glm::dvec2& position);
    void forget_position() { is_position_current_ = false; }
    void move_by(const glm::dvec2& motion);

    Drag drag() const { return drag_; }
    bool is_looking() const { return drag_ == Drag::look || drag_ == Drag::orbit; }
    bool is_position_current() const { return is_position_current_; }
    bool has_had_a_position() const { return has_had_a_position_; }
    int drag_button() const { return button_; }
    bool may_be_a_click(int button) const {
        return button != no_button && presses_[index_of(button)].has_value();
    }
    bool may_be_a_click() const { return may_be_a_click(button_); }
    bool drags_with(int button) const {
        return button != no_button && (button == button_ || waiting_[index_of(button)] != Drag::none);
    }
    // Where the cursor shows, or will again after a look.
    const glm::dvec2& position() const { return position_; }
    // Where the controller should take it to be.
    glm::dvec2 cursor() const;

    Outcome outcome;

private:
    // One that may still turn out to be a click.
    struct Press {
        glm::dvec2 at, travel;
    };
    static std::size_t index_of(int button) { return static_cast<std::size_t>(button); }
    void add_to_drag(const glm::dvec2& motion);

    std::array<std::optional<Press>, 8> presses_;
    std::array<Drag, 8> waiting_{};  // for each button that went down during a drag
    glm::dvec2 position_{0, 0};
    bool is_position_current_ = false;
    bool has_had_a_position_ = false;
    Drag drag_ = Drag::none;
    int button_ = no_button;
    glm::dvec2 drag_cursor_{0, 0};
    bool is_left_the_right_ = false;
};

// The fingers on a touch screen, in the order in which they landed. Only those that landed on the view count,
// and of them the first two act.
class Fingers {
public:
    bool has(int id) const;
    void land(int id, const glm::dvec2& at, bool counts);
    void move(int id, const glm::dvec2& at);
    void lift(int id);
    void disown_all();

    // 0, 1 or 2.
    std::size_t acting() const;
    bool acts(int id) const;
    glm::dvec2 middle() const;
    double spread() const;

private:
    struct Finger {
        int id;
        glm::dvec2 at;
    };
    std::vector<Finger> own_;
    std::vector<int> others_;
};

// A few notches may come at once, and that allowance fills again at a steady rate.
class WheelLimit {
public:
    // `seconds` have passed since the last call. A rate of 0 is no limit.
    double allowed(double notches, double per_second, double seconds);

private:
    double spent_ = 0;
};

// A scroll stays where it began, since a trackpad's goes on while the cursor moves away. Defined in
// mouse.cpp.
class ScrollLatch {
public:
    // Whether a scroll event at `time`, in seconds, is this view's.
    bool takes(double time, bool is_over_view, bool is_blocked);

private:
    std::optional<double> last_time_;
    bool is_ours_ = false;
};

// A pad's sticks and triggers may rest anywhere. Each counts only once someone has moved it.
class Pad {
public:
    Input held(const Gamepad& now, double dead_zone, double seconds);

private:
    std::optional<Gamepad> first_;
    std::array<bool, 2> is_stick_awake_{};
    std::array<bool, 2> is_trigger_awake_{};
    std::array<double, 2> trigger_seconds_released_{};  // less the seconds for which it was pressed
};

// The same with no memory, for a pad that is at rest where it should be.
Input held_on(const Gamepad& pad, double dead_zone);

constexpr std::size_t most_pads = 16;
using Gamepads = std::array<std::optional<Gamepad>, most_pads>;

// The numbers that WindowInput::Settings::gamepad names. Defined in pads.cpp.
class PadNumbers {
public:
    void update(const Gamepads& connected);
    std::size_t number_of(const Gamepad& pad) const;

private:
    std::array<std::optional<int>, most_pads> ids_;
};

// The time between frames, less what an idle app spent waiting.
class FrameClock {
public:
    static constexpr double ordinary_frame = 1.0 / 60;

    // `now` is in seconds. `has_press` says that a key or a button went down since the last tick.
    void tick(double now, const Input& input, bool has_press);
    double seconds_since_tick(double now) const { return now - last_time_.value_or(now); }
    double frame_time() const { return frame_time_; }
    // The whole time between the last two ticks, and whether that may have been a wait.
    double gap() const { return gap_; }
    bool may_have_waited() const { return may_have_waited_; }
    void count_as_a_wait() { frame_time_ = ordinary_frame; }

private:
    std::optional<double> last_time_;
    double gap_ = 0;
    double frame_time_ = 0;
    bool was_held_ = false;
    bool was_moved_ = false;
    bool may_have_waited_ = false;
};

CAMKIT_DETAIL_END
