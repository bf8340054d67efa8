// What a WindowInput holds, and what the views of one window share.
#pragma once

#include <camera/detail/devices.hpp>

#include <cstdint>
#include <memory>

CAMKIT_NAMESPACE_BEGIN

class Controller;
class WindowInput;

namespace detail {

// Events wait for the poll, since only then has the app's UI said whose they are.
struct Event {
    enum class Kind { key, button, cursor, cursor_gone, motion, scroll, pinch, finger, finger_up, focus };
    Kind kind;
    int code = 0;
    bool is_down = false;
    int modifiers = 0;
    glm::dvec2 value{0, 0};
    glm::dvec2 travel{0, 0};  // of a scroll, in screen units
    double time = 0;
    bool is_muted = false;  // it tells where things are, and asks for nothing
};

// What all the views of one window share.
struct SharedWindow {
    std::vector<WindowInput*> views;
    const void* window = nullptr;  // the window system's own
    std::uint64_t polls = 0;
    PadNumbers pad_numbers{};

    // Set while Dear ImGui is kept from the mouse. It is called when no look needs that any more.
    void (*give_mouse_to_ui)(void* ui, const glm::dvec2& cursor) = nullptr;
    void* ui = nullptr;
};

// What the views of that window share; it has no views at first.
std::shared_ptr<SharedWindow> shared_window_of(const void* window);

struct Scrolled {
    double notches = 0;
    double pinch = 0;
    glm::dvec2 pan{0, 0};
    std::optional<glm::dvec2> between_fingers;  // where two fingers last moved
};

struct View {
    struct Region {
        glm::dvec2 corner, size;
    };

    std::shared_ptr<SharedWindow> shared = std::make_shared<SharedWindow>();
    std::optional<Region> region;
    glm::dvec2 window_size{0, 0};
    glm::dvec2 click_scale{1, 1};
    bool has_focus = true;
    bool mouse_blocked = false;
    bool keyboard_blocked = false;
    bool ui_has_mouse = false, ui_has_keyboard = false;  // as the Dear ImGui calls found

    bool is_paused = false;         // by release_cursor(), until the next poll
    bool is_drag_released = false;  // by an event that is still waiting
    std::vector<Event> events;
    std::array<std::uint64_t, 2> polls{};  // the numbers of its last two, among the window's

    Keyboard keyboard;
    Mouse mouse;
    Fingers fingers;
    AbsolutePointer absolute_pointer;
    WheelLimit wheel_limit;
    ScrollLatch scroll_latch;
    Gamepads gamepads;  // those that count for this view
    std::array<Pad, most_pads> pads;

    // What the events have come to since the last poll.
    Scrolled scrolled;
    std::optional<double> saved_since;  // the time of the first of them
    bool has_press = false;

    // For Dear ImGui and Qt, which take in events ahead of the poll.
    bool is_frame_counted = false;  // in `polls`, ahead of the poll
    bool has_new_button = false;
    bool is_wheel_used = true;  // by the controller of the last drive()
    int button_of_ended_drag = Mouse::no_button;
    int button_of_new_drag = Mouse::no_button;

    std::optional<Mouse::Click> click;
    FrameClock clock;
    const Controller* controller = nullptr;
    bool was_camera_still = false;
    std::array<glm::dvec3, 3> last_view{};  // enough of the camera at the last poll to tell that it has moved
};

struct UiLink;

// Each is defined in src/input/platform.cpp.
double usual_notches_per_second();
// Also for an X11 program, under Xwayland.
bool is_in_wayland_session();
// Whether the program runs in the Windows Subsystem for Linux.
bool is_under_wsl();

}  // namespace detail
CAMKIT_NAMESPACE_END
