// The half of a window adapter that knows no window system: regions, drags, blocking and the clock.
#pragma once

#include <camera/control/controller.hpp>

#include <array>
#include <cstdint>
#include <optional>

CAMKIT_DETAIL_BEGIN

struct MouseStatus;

enum class Drag { none, look, pan };

// A way to start a drag.
struct DragChord {
    Drag drag = Drag::none;
    int button = -1;
    int modifiers = 0;
};

struct ViewRules {
    std::array<DragChord, 4> chords;  // of two that match equally, the first wins
    bool always_captured = false;
    bool keys_need_look = false;
    double notches_per_second = 0;  // 0 is no limit
};

// What the window system reports in one frame.
struct Devices {
    Input keys;
    Input gamepad;
    double now = 0;  // seconds
    glm::dvec2 cursor{0, 0};
    double wheel_total = 0;  // only differences mean anything
    unsigned buttons = 0;    // bit n is set while button n is down
    int modifiers = 0;
    bool has_focus = false;
    bool is_shortcut = false;  // the system's shortcut key is down: Cmd on a Mac

    bool is_down(int button) const { return button >= 0 && button < 32 && (buttons >> button & 1U) != 0; }
};

// The mouse of one window, which all its views share.
struct SharedMouse {
    // The first motion after a capture may be the cursor's warp. It is dropped if it is longer than this.
    double longest_first_motion = 0;
    bool awaits_first_motion = false;
    glm::dvec2 position{0, 0};  // as last reported
    glm::dvec2 travel{0, 0};    // all motion so far, without the jumps that capturing causes

    bool is_dragged = false;
    bool is_captured = false;  // what the cursor should be; the adapter makes it so
    bool is_click = false;     // the drag has moved nothing yet, so it may turn out to be a click
    glm::dvec2 travel_at_press{0, 0};

    // Reads are numbered, so that a view can tell whether it, or the one that drags, has missed frames.
    std::uint64_t reads = 0;
    std::uint64_t last_drag_read = 0;
    // Some view has read twice since this read. A view whose own last read is older has missed a frame.
    std::uint64_t two_frames_ago = 0;

    // Call it after capturing the cursor or giving it back, which moves it.
    void restart_at(const glm::dvec2& new_position) {
        position = new_position;
        awaits_first_motion = is_captured;
    }
    void follow(const glm::dvec2& new_position);
};

// The chord that is held and asks for the most modifiers; its drag is `none` if no chord is held.
DragChord best_chord(const ViewRules& rules, const Devices& devices);

// The time between frames, less what an idle app spent waiting.
class FrameClock {
public:
    // `now` is in seconds. `was_away` says that the view was not read in the time since the last tick.
    double tick(double now, const Input& input, bool was_away);
    double frame_time() const { return frame_time_; }

private:
    std::optional<double> last_time_;
    double frame_time_ = 0;
    bool was_held_ = false;
    bool was_moved_ = false;
};

// One view of a window: turns devices into an Input, and hands that to a controller.
class ViewInput {
public:
    bool mouse_blocked = false;
    bool keyboard_blocked = false;
    double added_scroll = 0;

    void start(SharedMouse& mouse, double wheel_total);
    bool set_region(const char* call, double x, double y, double width, double height);
    void clear_region() { region_.reset(); }

    Input read(const Devices& devices, const ViewRules& rules, SharedMouse& mouse);
    // For a call that does not read, but shows that the app still has this view.
    void attend(const Devices& devices, SharedMouse& mouse);
    // Ends any drag. The wheel's motion until the next read is dropped.
    void pause(SharedMouse& mouse);
    bool drive(Camera& camera, Controller& controller, Input input, const glm::dvec2& window_size,
               bool keep_viewport);

    Drag drag() const { return chord_.drag; }
    int drag_button() const { return chord_.button; }
    double frame_time() const { return clock_.frame_time(); }

private:
    struct Region {
        glm::dvec2 corner, size;
    };

    void end_abandoned_drag(SharedMouse& mouse, bool is_certain);
    double limited_scroll(double notches, double per_second, double seconds);
    bool has_cursor(const SharedMouse& mouse) const;
    void take_motion(const SharedMouse& mouse, Input& input);
    void update_drag(const Devices& devices, const ViewRules& rules, SharedMouse& mouse);
    void end_drag(SharedMouse& mouse);
    void take_keys(const Devices& devices, const ViewRules& rules, Input& input);

    std::optional<Region> region_;
    DragChord chord_;          // of the drag under way
    glm::dvec2 cursor_{0, 0};  // in the window; during a look, where the hidden cursor has got to
    glm::dvec2 travel_seen_{0, 0};
    double wheel_seen_ = 0;
    double notches_spent_ = 0;  // of those that may come at once
    double read_time_ = 0;
    int calls_since_read_ = 0;
    int silent_calls_ = 0;  // in which the dragging view has given no sign
    std::uint64_t drag_read_seen_ = 0;
    unsigned buttons_seen_ = 0;
    std::uint64_t last_read_ = 0;
    std::uint64_t read_before_ = 0;
    bool is_paused_ = false;
    bool was_away_ = false;  // the last read came after a pause, or after frames that left this view out
    bool in_shortcut_ = false;
    FrameClock clock_;
    const Controller* last_controller_ = nullptr;
};

CAMKIT_DETAIL_END
