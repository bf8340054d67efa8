// A poll: handles the waiting events, and collects what the devices did into one Input.
#include "input_state.hpp"

CAMKIT_DETAIL_BEGIN

Input InputState::poll(bool was_camera_still) {
    queue_.is_paused = false;
    input->before_poll();
    if (!is_frame_counted_) count_frame();
    is_frame_counted_ = false;
    const double time = input->now();
    flush_events(time);
    if (!has_focus_) keyboard_.release_all();  // X11 may send a held key's repeats even without the focus.
    update_mouse_look();

    const Input polled = collect_input(time);
    clock.tick(time, polled, queue_.has_press, was_camera_still);
    drop_pending_input();

    absolute_pointer.on_poll();
    if (!mouse.is_looking() && window->cursor.owner() == CursorOwner::user) absolute_pointer = {};
    input->update_capture();
    window->restore_ui_mouse_if_look_is_over(mouse.position());
    return polled;
}

Input InputState::collect_input(double time) {
    Input polled = held_on_keys(keyboard_);
    if (settings().use_gamepad) add_gamepads(polled, time);
    // A press during which the user starts to fly is a look, and not a click.
    if ((held_axes(polled) & ~held_at_press_).any()) mouse.confirm_drag();

    const double limit = settings().max_notches_per_second;
    const double rate = is_finite(limit) ? std::clamp(limit, 0.0, 1e9) : default_notches_per_second();
    polled.scroll = wheel.allowed_notches(rate, clock.seconds_since_tick(time)) + mouse.totals.zoom_notches;
    polled.pinch = wheel.totals.pinch;
    polled.look_x = mouse.totals.look.x;
    polled.look_y = mouse.totals.look.y;
    polled.orbit_x = mouse.totals.orbit.x;
    polled.orbit_y = mouse.totals.orbit.y;
    polled.pan_x = mouse.totals.pan.x + wheel.totals.pan.x;
    polled.pan_y = mouse.totals.pan.y + wheel.totals.pan.y;
    polled.dragging = mouse.is_dragging();
    polled.grabbing = polled.dragging && mouse.drag() != Drag::look;
    if (!settings().enabled) {
        polled = {};
        mouse.totals = {};
        mouse.forget_presses();
    }

    const glm::dvec2 cursor = reported_cursor(polled);
    polled.cursor_x = cursor.x;
    polled.cursor_y = cursor.y;
    click.reset();
    if (const std::optional<Mouse::Click>& found = mouse.totals.click) {
        const bool is_in_middle = found->is_at_crosshair && area.has_size();
        const glm::dvec2 position = (is_in_middle ? area.middle() : found->position) - area.corner();
        click = WindowInput::Click{found->button, position.x, position.y};
    }
    return polled;
}

Input InputState::held_on_keys(const Keyboard& keyboard) const {
    const bool is_blocked = keyboard_blocking.by_app || keyboard_blocking.by_ui;
    const bool lacks_look = settings().keys_need_look && !mouse.is_looking();
    if (is_blocked || lacks_look || !(mouse.is_dragging() || has_cursor())) return {};
    return keyboard.held(input->bindings, mouse.is_looking());
}

bool InputState::would_move(int key, int modifiers) const {
    Keyboard only_this_key;
    only_this_key.press(key, modifiers, input->bindings);
    return settings().enabled && held_axes(held_on_keys(only_this_key)).any();
}

// A cursor that is not in use is reported at (-1, -1). Otherwise a strategy game would keep scrolling at the
// edge where the cursor left the window.
glm::dvec2 InputState::reported_cursor(const Input& polled) const {
    if (wheel.totals.pinch_center && settings().enabled) return *wheel.totals.pinch_center - area.corner();
    if (mouse.is_in_mouse_look() && area.has_size()) return area.middle() - area.corner();
    const bool acts = polled.dragging || has_motion(polled) || mouse.totals.end_of_drag;
    const bool is_in_use = (acts && mouse.has_had_a_position()) ||
                           (settings().enabled && has_focus_ && mouse.is_position_current());
    return is_in_use ? mouse.virtual_position() - area.corner() : glm::dvec2(-1.0);
}

// While the app has captured the cursor, the user cannot point at a UI panel.
bool InputState::is_mouse_blocked() const {
    return mouse_blocking.by_app || (mouse_blocking.by_ui && window->cursor.owner() != CursorOwner::app);
}

CAMKIT_DETAIL_END
