// Queues a view's events, and later hands each event to the device that it belongs to.
#include "input_state.hpp"

CAMKIT_DETAIL_BEGIN

void InputState::add_event(Event event) {
    constexpr std::size_t longest_queue = 1024;
    if (!is_within(event.value.x, 1e9) || !is_within(event.value.y, 1e9)) return;
    // Qt's adapter reports the focus at every poll, and only a change is an event.
    if (event.kind == Event::Kind::focus && event.is_down == has_focus_ && queue_.events.empty()) return;
    event.time = input->now();
    if (queue_.events.size() == longest_queue) flush_events(event.time);
    event.is_muted = !settings().enabled || queue_.is_paused;
    queue_.events.push_back(event);

    // The release of a drag takes effect at once, because the app may never poll this view again.
    if (event.kind == Event::Kind::button && !event.is_down && event.code == mouse.drag_button()) {
        queue_.has_release_of_drag = true;
        window->restore_ui_mouse_if_look_is_over(mouse.position());
    }
}

void InputState::flush_events(double time) {
    if (!settings().enabled || area.is_hidden()) mouse.end_drag();
    drop_pending_input_if_stale(time);

    const auto is_cursor_event = [](const Event& event) { return event.kind == Event::Kind::cursor; };
    auto cursor_events_left = std::count_if(queue_.events.begin(), queue_.events.end(), is_cursor_event);
    for (Event& event : queue_.events) {
        if (is_cursor_event(event)) --cursor_events_left;
        event.is_muted = event.is_muted || !settings().enabled;
        handle(event, cursor_events_left > 0);
        if (!queue_.first_time) queue_.first_time = event.time;
        event.is_muted ? drop_pending_input() : drop_pending_input_if_stale(time);
    }
    queue_.events.clear();
    queue_.has_release_of_drag = false;
}

void InputState::handle(const Event& event, bool has_cursor_moved_since) {
    if (event.is_down && event.kind != Event::Kind::focus) queue_.has_press = true;
    if (event.kind == Event::Kind::button) {
        mouse.buttons_down[static_cast<std::size_t>(event.code)] = event.is_down;
    }
    // Window systems make up mouse events for fingers.
    const bool is_mouse_event = event.kind >= Event::Kind::button && event.kind <= Event::Kind::motion;
    if (is_mouse_event && fingers_.active_count() > 0) return;

    using Kind = Event::Kind;
    const Kind kind = event.kind;
    if (kind == Kind::key && event.is_down) keyboard_.press(event.code, event.modifiers, input->bindings);
    if (kind == Kind::key && !event.is_down) keyboard_.release(event.code);
    if (kind == Kind::button) handle_button(event);
    if (kind == Kind::cursor) mouse.move_to(event.value);
    if (kind == Kind::cursor_query) handle_cursor_query(event.value, has_cursor_moved_since);
    if (kind == Kind::cursor_gone) mouse.leave_window();
    if (kind == Kind::motion) mouse.move_by(absolute_pointer.true_motion(event.value));
    if (kind == Kind::scroll || kind == Kind::pinch) handle_scroll(event);
    if (kind == Kind::finger || kind == Kind::finger_up) handle_finger(event);
    if (kind == Kind::focus) handle_focus(event);

    if (mouse_look_gate_.waits_for_hover() && has_focus_ && is_cursor_over_view()) {
        mouse_look_gate_.open();
        if (!event.is_muted) update_mouse_look();
    }
}

// Only a press starts a drag. So a drag that began on a UI panel stays the UI's after it leaves the panel.
void InputState::handle_button(const Event& event) {
    const int modifiers = event.modifiers | keyboard_.modifiers();
#ifdef __APPLE__
    const int button = mouse.button_on_a_mac(event.code, event.is_down, modifiers, input->bindings);
#else
    const int button = event.code;
#endif
    if (!event.is_down) return mouse.release(button);

    mouse.enter_window();
    if (mouse.ended_drag_button == button) mouse.ended_drag_button = no_button;
    const bool is_focusing = mouse_look_gate_.is_focusing_press(event.time) || !has_focus_;
    if (event.is_muted || is_mouse_blocked() || !(has_cursor() || mouse.is_in_mouse_look())) return;

    // The press that brings the user back into a game must not also fire the gun.
    if (wants_mouse_look() && (is_focusing || !mouse.is_dragging())) return mouse_look_gate_.open();
    const bool is_at_crosshair = mouse.is_in_mouse_look() && fingers_.active_count() == 0;
    if (is_at_crosshair) return mouse.press(button, Drag::none, true);

    if (!mouse.is_dragging()) held_at_press_ = clock.held() | held_axes(held_on_keys(keyboard_));
    mouse.press(button, drag_for(button, modifiers, input->bindings));
}

// The last cursor event can be stale, so GLFW's adapter asks for the position at a press, a release and a
// scroll. The answer is the position at the time of asking. If the cursor moved after the press, the answer
// is therefore too new, and is only better than having no position at all.
void InputState::handle_cursor_query(const glm::dvec2& position, bool has_cursor_moved_since) {
    if (!has_focus_) mouse.forget_position();  // On macOS, a window without the focus gets no cursor events.
    if (has_cursor_moved_since && mouse.is_position_current()) return;
    mouse.move_to(position);
    if (has_cursor_moved_since) mouse.forget_position();
}

void InputState::handle_focus(const Event& event) {
    if (std::exchange(has_focus_, event.is_down) == event.is_down) return;
    mouse.forget_position();
    if (has_focus_) return mouse_look_gate_.on_focus_gained(event.time);
    keyboard_.release_all();
    fingers_ = {};
    mouse.end_drag();
    mouse.forget_presses();
    mouse.buttons_down.reset();
}

void InputState::handle_scroll(const Event& event) {
    // During a drag the wheel belongs to this view, wherever the cursor is.
    const bool is_available = (mouse.is_dragging() || has_cursor()) && !is_mouse_blocked();
    const bool owns_gesture = wheel.claims_scroll(event.time, is_available);
    if (is_mouse_blocked() || !(owns_gesture || mouse.is_dragging())) return;

    const int modifiers = event.modifiers | keyboard_.modifiers();
    if (event.kind == Event::Kind::pinch) {
        // A phone reports a pinch in addition to the fingers that make it.
        if (fingers_.active_count() == 0) wheel.totals.pinch += event.value.x;
    } else if (settings().scroll_pans && (modifiers & Chord::control) == 0 && !mouse.is_dragging()) {
        constexpr double units_per_notch = 10;  // GLFW converts a trackpad's travel at this rate.
        wheel.totals.pan += event.travel.value_or(event.value * units_per_notch);
    } else {
        const bool is_turned_sideways = event.value.y == 0 && (modifiers & Chord::shift) != 0;
        double& total = event.is_from_wheel ? wheel.totals.wheel_notches : wheel.totals.notches;
        total += is_turned_sideways ? event.value.x : event.value.y;
    }
    mouse.confirm_drag();
}

// The fingers move the Mouse, which already knows about clicks and drags. Their midpoint is its cursor.
void InputState::handle_finger(const Event& event) {
    const int id = event.code;
    const bool was_active = fingers_.is_active(id);

    if (event.kind == Event::Kind::finger_up) {
        fingers_.lift(id);
        if (!was_active) return;
        if (fingers_.active_count() > 0) return restart_finger_drag(event, false);
        mouse.release(0);
        mouse.forget_position();
    } else if (!fingers_.has(id)) {
        // The first finger may replace a left-button drag, which the window system has made up for it.
        const bool is_first = fingers_.active_count() == 0;
        const bool is_mouse_free = !is_first || (mouse.drag_button() <= 0 && !is_mouse_blocked());
        const bool is_on_view = !area.region || area.contains(event.value);
        fingers_.land(id, event.value, is_mouse_free && is_on_view && !event.is_muted);
        if (fingers_.is_active(id)) restart_finger_drag(event, is_first);
    } else if (was_active) {
        const double spread_before = fingers_.spread();
        fingers_.move(id, event.value);
        mouse.move_to(fingers_.midpoint());
        if (fingers_.active_count() < 2 || mouse.drag() != Drag::pan) return;
        wheel.totals.pinch_center = fingers_.midpoint();
        if (spread_before >= 1 && fingers_.spread() >= 1) {
            wheel.totals.pinch += std::log(fingers_.spread() / spread_before);
        }
    } else {
        fingers_.move(id, event.value);
    }
}

// The set of active fingers has changed, so a new drag starts from their midpoint.
void InputState::restart_finger_drag(const Event& event, bool is_first_finger) {
    if (!is_first_finger || !mouse.is_in_mouse_look()) mouse.end_drag();
    mouse.forget_presses();
    mouse.forget_position();
    mouse.move_to(fingers_.midpoint());
    queue_.has_press = true;
    if (is_first_finger) {
        Event press{Event::Kind::button, 0, true};
        press.time = event.time;
        return handle_button(press);
    }
    const Drag drag =
        fingers_.active_count() == 2 ? Drag::pan : drag_for(0, keyboard_.modifiers(), input->bindings);
    if (drag != Drag::none && !event.is_muted) mouse.start_drag(0, drag);
}

// Events normally arrive just before the poll, however slow the frames are. Older events arrived while the
// view was not in use. A key or a button that is still down counts all the same.
void InputState::drop_pending_input_if_stale(double time) {
    const double age = time - queue_.first_time.value_or(time);
    if (age > std::max<double>(0.5, 1.5 * clock.gap())) drop_pending_input();
}

void InputState::drop_pending_input() {
    keyboard_.forget_taps();
    mouse.totals = {};
    wheel.totals = {};
    queue_.first_time.reset();
    queue_.has_press = false;
}

// Some of this frame's events may have been handled already, and they belong to the app after all.
void InputState::block_mouse(bool blocked) {
    mouse_blocking.by_app = blocked;
    if (!blocked) return;
    if (fingers_.active_count() < 2) wheel.totals = {};
    mouse.take_back_presses();
}

void InputState::cancel_input() {
    for (Event& event : queue_.events) event.is_muted = true;
    queue_.is_paused = true;
    mouse.end_drag();
    if (fingers_.active_count() > 0) mouse.forget_position();  // That position was a finger's.
    fingers_.ignore_all();
    drop_pending_input();
    input->update_capture();
    window->restore_ui_mouse_if_look_is_over(mouse.position());
}

CAMKIT_DETAIL_END
