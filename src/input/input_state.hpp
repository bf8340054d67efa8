// The private state of a WindowInput, which is one view of a window.
//
// An event first waits in a queue, because the app's UI has yet to say whether it wants that event. At the
// poll, events.cpp hands each event to a device, such as Keyboard or Mouse, and input_state.cpp collects the
// devices' results into an Input. shared_window.cpp has the rules that involve the cursor or several views.
#pragma once

#include "../camera/ranges.hpp"
#include "absolute_pointer.hpp"
#include "cursor_ownership.hpp"
#include "fingers.hpp"
#include "frame_clock.hpp"
#include "gamepads.hpp"
#include "keyboard.hpp"
#include "mouse.hpp"
#include "wheel.hpp"

#include <cstdint>
#include <memory>

CAMKIT_DETAIL_BEGIN

struct Event {
    enum class Kind {
        key,
        button,
        cursor,
        cursor_query,  // The adapter asked the window system where the cursor is.
        cursor_gone,
        motion,
        scroll,
        pinch,
        finger,
        finger_up,
        focus
    };
    Kind kind;
    int code = 0;  // The number of the key, the button or the finger.
    bool is_down = false;
    int modifiers = 0;
    glm::dvec2 value{0, 0};
    std::optional<glm::dvec2> travel{};  // How far the fingers moved in a scroll, if the adapter knows.
    bool is_from_wheel = false;          // The scroll is known not to come from a trackpad.
    double time = 0;
    bool is_muted = false;  // A muted event updates key and cursor state, but causes no motion.
};

// The part of a window that a view fills, in window coordinates: a region or the whole window.
struct ViewArea {
    struct Region {
        glm::dvec2 corner, size;
    };
    std::optional<Region> region;
    glm::dvec2 window_size{0, 0};

    glm::dvec2 corner() const { return region ? region->corner : glm::dvec2(0.0); }
    glm::dvec2 size() const { return region ? region->size : window_size; }
    glm::dvec2 middle() const { return corner() + size() / 2.0; }

    bool has_size() const { return is_viewport_side(size().x) && is_viewport_side(size().y); }
    // A window whose size is unknown still gives input, so only an empty region hides a view.
    bool is_hidden() const { return region && !has_size(); }

    bool contains(const glm::dvec2& position) const {
        if (!has_size()) return !region;
        const glm::dvec2 inside = position - corner();
        return inside.x >= 0 && inside.y >= 0 && inside.x < size().x && inside.y < size().y;
    }
};

// What all the views of one window share.
class SharedWindow {
public:
    // Returns the one object for this window. It lasts for as long as someone holds the pointer.
    static std::shared_ptr<SharedWindow> of(const void* handle);

    CursorChange on_cursor_mode(bool is_captured);
    CursorChange decide_cursor_owner(bool can_capture);
    bool is_cursor_hidden() const;
    void restore_ui_mouse_if_look_is_over(const glm::dvec2& position);

    const void* handle = nullptr;  // The window system's own pointer to the window.
    std::vector<InputState*> views;
    std::uint64_t poll_count = 0;
    CursorOwnership cursor;
    std::vector<GamepadSlot> gamepads;

    // This is set while Dear ImGui is kept from the mouse.
    RestoreUiMouse restore_ui_mouse = nullptr;
    void* ui = nullptr;
};

class InputState {
public:
    // The app blocks a device with block_mouse() or block_keyboard(), and Dear ImGui through an AdapterLink.
    struct Blocking {
        bool by_app = false, by_ui = false;
    };
    // What drive() and poll(camera) remember from the last frame.
    struct LastFrame {
        const Controller* controller = nullptr;
        bool uses_wheel = true;
        bool was_controller_still = false;
        Camera camera;
    };

    // These are defined in events.cpp.
    void add_event(Event event);
    void flush_events(double time);
    void flush_events() { flush_events(input->now()); }
    void block_mouse(bool blocked);
    void cancel_input();

    // These are defined in input_state.cpp.
    Input poll(bool was_camera_still);
    bool would_move(int key, int modifiers) const;

    // These are defined in shared_window.cpp.
    void attach(WindowInput& owner);
    void detach();
    void join(const std::shared_ptr<SharedWindow>& shared);
    void count_frame();
    void release_cursor();
    bool holds_mouse() const { return mouse.is_dragging() && !queue_.has_release_of_drag; }
    bool wants_capture() const;

    WindowInput* input = nullptr;  // The public object, which has the settings and the bindings.
    std::shared_ptr<SharedWindow> window = std::make_shared<SharedWindow>();
    ViewArea area;
    Blocking mouse_blocking, keyboard_blocking;
    Mouse mouse;
    Wheel wheel;
    GamepadSlot own_gamepad;  // The gamepad of WindowInput::on_gamepad().
    AbsolutePointer absolute_pointer;
    FrameClock clock;
    LastFrame last_frame;
    std::optional<WindowInput::Click> click;

private:
    friend class SharedWindow;

    struct Queue {
        std::vector<Event> events;
        bool is_paused = false;            // New events are muted until the next poll.
        bool has_release_of_drag = false;  // An event in the queue will end the current drag.
        // These describe the events that were handled since the last poll.
        std::optional<double> first_time;
        bool has_press = false;
    };

    const WindowInput::Settings& settings() const { return input->settings; }

    void handle(const Event& event, bool has_cursor_moved_since);
    void handle_button(const Event& event);
    void handle_cursor_query(const glm::dvec2& position, bool has_cursor_moved_since);
    void handle_focus(const Event& event);
    void handle_scroll(const Event& event);
    void handle_finger(const Event& event);
    void restart_finger_drag(const Event& event, bool is_first_finger);
    void drop_pending_input();
    void drop_pending_input_if_stale(double time);

    bool is_mouse_blocked() const;
    Input held_on_keys(const Keyboard& keyboard) const;
    Input collect_input(double time);
    glm::dvec2 reported_cursor(const Input& polled) const;

    bool has_cursor() const;
    bool is_cursor_over_view() const;
    void add_gamepads(Input& polled, double time);
    bool wants_mouse_look() const;
    bool may_take_mouse() const;
    void update_mouse_look();
    void on_app_changed_cursor(CursorOwner owner);

    Queue queue_;
    Keyboard keyboard_;
    Fingers fingers_;
    MouseLookGate mouse_look_gate_;
    bool has_focus_ = true;
    HeldAxes held_at_press_;                     // The keys and sticks that were held when the drag began.
    std::array<std::uint64_t, 2> last_polls_{};  // The window's poll count at this view's last two polls.
    bool is_frame_counted_ = false;              // The next poll is in last_polls_ already.
};

CAMKIT_DETAIL_END
