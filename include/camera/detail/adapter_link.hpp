// The private interface between a WindowInput and the header-only code for SDL, Qt and Dear ImGui.
// It is defined in src/input/adapter_link.cpp.
#pragma once

#include <camera/input/window_input.hpp>

#include <bitset>
#include <type_traits>
#include <vector>

CAMKIT_DETAIL_BEGIN

constexpr int no_button = -1;
constexpr int button_count = 8;

// Who has the cursor. It is free while the user has it, and captured while camkit or the app has it.
enum class CursorOwner { user, camkit, app };

// One step of the state machine in src/input/cursor_ownership.hpp, which an adapter then carries out.
struct CursorChange {
    CursorOwner before, after;
    // Where the freed cursor should appear, if not where it was captured. It is in window coordinates.
    std::optional<glm::dvec2> move_to;

    bool has_changed() const { return before != after; }
};

// The state of a view after the waiting events have been handled.
struct ViewStatus {
    bool is_dragging = false;  // A look, a pan or a zoom is under way. Mouse-look counts too.
    bool is_looking = false;
    bool is_in_mouse_look = false;
    bool is_cursor_hidden = false;            // Some view of the window is in a look that cannot be a click.
    bool is_mouse_blocked = false;            // The app has called block_mouse(true).
    bool uses_wheel = true;                   // The controller of the last drive() uses the wheel.
    std::bitset<button_count> drag_buttons;   // These buttons hold a drag, or will when the current one ends.
    std::bitset<button_count> click_buttons;  // Releasing one of these buttons now would be a click.
    int ended_drag_button = no_button;        // The last drag ended when this button came up.

    // What the events did that have just been handled.
    int new_drag_button = no_button;
    bool has_new_zoom = false;
    bool has_new_pan = false;
};

// Gives a UI the mouse back after a look. `cursor` is the cursor's position in the window.
using RestoreUiMouse = void (*)(void* ui, const glm::dvec2& cursor);

class AdapterLink {
public:
    // This is a template because SdlInput derives from WindowInput privately.
    template <typename Adapter, typename = std::enable_if_t<std::is_base_of_v<WindowInput, Adapter>>>
    explicit AdapterLink(Adapter& adapter) : view_(state_of(adapter)) {}

    // Makes this a view of `window`. A null window is reported in the name of `adapter`, and gives false.
    bool join_window(const char* adapter, const void* window);
    const void* window() const;

    // Events that the public on_ functions cannot express. `travel` is in screen units.
    void on_scroll(const glm::dvec2& notches, const std::optional<glm::dvec2>& travel, int modifiers,
                   bool is_from_wheel);
    void on_gamepads(const std::vector<Gamepad>& connected);
    // Handles the waiting events now rather than at the poll.
    ViewStatus flush_events();
    // Ends a drag and drops input until the next poll. Unlike release_cursor(), it leaves the app's own
    // capture alone, and mouse-look does not wait for a click afterwards.
    void cancel_input();
    // Whether this key would move the camera if it were pressed now.
    bool would_move(int key, int modifiers) const;

    // Reports the window system's cursor mode, which the app may have changed.
    CursorChange on_cursor_mode(bool is_captured);
    // Decides who has the cursor from now on. Pass false while a capture would not work.
    CursorChange decide_cursor_owner(bool can_capture);
    // Reports where the cursor was captured, which helps to detect a mouse that sends absolute positions.
    void on_captured_at(const glm::dvec2& on_screen);

    // A UI's claim on a device. It adds to the app's own block_mouse() and block_keyboard().
    void set_ui_wants_mouse(bool wants);
    void set_ui_wants_keyboard(bool wants);
    // Registers a function that is called once, when no view hides the cursor any more.
    void restore_ui_mouse_after_look(RestoreUiMouse restore, void* ui);
    void forget_ended_drag();

private:
    static InputState& state_of(WindowInput& input);

    InputState& view_;
};

CAMKIT_DETAIL_END
