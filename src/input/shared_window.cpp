// How the views of one window share the mouse, the cursor and the gamepads with each other and with the app.
#include "../immortal.hpp"
#include "input_state.hpp"

#include <map>

CAMKIT_DETAIL_BEGIN

// ---- Joining and leaving a window

std::shared_ptr<SharedWindow> SharedWindow::of(const void* handle) {
    static Immortal<std::map<const void*, std::weak_ptr<SharedWindow>>> windows;
    std::shared_ptr<SharedWindow> shared = windows.value[handle].lock();
    if (!shared) {
        windows.value[handle] = shared = std::make_shared<SharedWindow>();
        shared->handle = handle;
    }
    return shared;
}

void InputState::attach(WindowInput& owner) {
    input = &owner;
    window->views.push_back(this);
}

void InputState::detach() {
    window->views.erase(std::find(window->views.begin(), window->views.end(), this));
}

// A new view may replace a view that is in mouse-look. If the old view is still in use, its next poll starts
// mouse-look again.
void InputState::join(const std::shared_ptr<SharedWindow>& shared) {
    detach();
    for (InputState* other : shared->views) {
        if (other->mouse.is_in_mouse_look()) other->mouse.end_drag();
    }
    window = shared;
    last_polls_.fill(window->poll_count);
    attach(*input);
}

// No event says that the app has stopped polling a view, as it does when the view's panel is closed. So any
// view that has missed this view's last two frames loses its drag and its pending input.
void InputState::count_frame() {
    for (InputState* other : window->views) {
        if (other->last_polls_[1] >= last_polls_[0]) continue;
        other->flush_events();
        other->drop_pending_input();
        if (!other->holds_mouse()) continue;
        other->mouse.end_drag();
        other->input->update_capture();
    }
    last_polls_ = {last_polls_[1], ++window->poll_count};
    is_frame_counted_ = true;
}

// ---- Which view gets the input

// A view with no region reacts wherever the cursor is. A view with a region leaves a drag to the view where
// that drag began, except that each view may have fingers of its own.
bool InputState::has_cursor() const {
    if (!area.region) return true;
    const auto is_other_dragging = [&](const InputState* view) {
        return view != this && view->holds_mouse();
    };
    return mouse.is_in_window() && area.contains(mouse.position()) &&
           (fingers_.active_count() > 0 ||
            std::none_of(window->views.begin(), window->views.end(), is_other_dragging));
}

bool InputState::is_cursor_over_view() const {
    return mouse.is_position_current() && area.contains(mouse.position());
}

// A gamepad reports to every window, so the focus and the cursor decide which view it moves.
void InputState::add_gamepads(Input& polled, double time) {
    const bool counts = settings().gamepad ? !area.is_hidden() : mouse.is_dragging() || has_cursor();
    const auto add = [&](TrackedGamepad& pad) {
        Input held = pad.held(settings().dead_zone, time);
        if (settings().invert_stick_y) held.pitch_rate = -held.pitch_rate;
        if (has_focus_ && counts) add_held(polled, held);
    };
    if (own_gamepad) add(*own_gamepad);
    int number = 0;
    const auto has_chosen_it = [&](const InputState* view) { return view->settings().gamepad == number; };
    for (GamepadSlot& pad : window->gamepads) {
        const bool is_mine = settings().gamepad
                                 ? has_chosen_it(this)
                                 : std::none_of(window->views.begin(), window->views.end(), has_chosen_it);
        if (pad && is_mine) add(*pad);
        ++number;
    }
}

// ---- Mouse-look

bool InputState::wants_mouse_look() const {
    return settings().enabled && (settings().always_captured || window->cursor.owner() == CursorOwner::app);
}

// Mouse-look may start wherever the cursor is, but a rival view under the cursor comes first.
bool InputState::may_take_mouse() const {
    if (has_cursor()) return true;
    return std::none_of(window->views.begin(), window->views.end(), [&](const InputState* other) {
        const bool is_rival =
            other->settings().always_captured || (other->wants_mouse_look() && !other->is_mouse_blocked());
        const bool is_under_cursor = other->area.region && other->area.contains(mouse.position());
        return other != this &&
               (other->holds_mouse() || (is_rival && is_under_cursor && mouse.is_in_window()));
    });
}

void InputState::update_mouse_look() {
    if (!settings().enabled || !settings().always_captured) mouse_look_gate_.stop_waiting_for_click();
    if (!wants_mouse_look() || !has_focus_ || area.is_hidden()) {
        if (mouse.is_in_mouse_look()) mouse.end_drag();
        return;
    }
    // An app that captures the cursor while a button is down may be dragging a slider of its own.
    const bool is_ready =
        window->cursor.owner() == CursorOwner::app ? mouse.buttons_down.none() : mouse_look_gate_.is_open();
    if (!is_ready || mouse.is_dragging() || is_mouse_blocked() || !may_take_mouse()) return;

    const bool is_outside = area.has_size() && !(mouse.is_in_window() && area.contains(mouse.position()));
    window->cursor.free_at(is_outside ? std::optional(glm::floor(area.middle())) : std::nullopt);
    mouse.forget_presses();
    mouse.start_drag(no_button, Drag::look);
    mouse_look_gate_.on_look_started();
}

// ---- Who has the cursor

bool InputState::wants_capture() const {
    return holds_mouse() && mouse.is_looking() && settings().enabled && settings().capture_cursor &&
           !absolute_pointer.forbids_capture() && fingers_.active_count() == 0;
}

CursorChange SharedWindow::decide_cursor_owner(bool can_capture) {
    const auto is_any_view = [&](auto is_so) { return std::any_of(views.begin(), views.end(), is_so); };
    const bool is_wanted = is_any_view([](const InputState* view) { return view->wants_capture(); });

    // With always_captured, camkit manages the cursor even if the app has also captured it.
    const auto takes_over = [&](const InputState* view) {
        if (!view->settings().always_captured) return false;
        if (view->settings().enabled) return view->mouse.is_in_mouse_look() && view->wants_capture();
        return !is_wanted && view->mouse.buttons_down.none();
    };
    if (cursor.owner() == CursorOwner::app && is_any_view(takes_over)) cursor.take_over();
    return cursor.decide(is_wanted && can_capture);
}

CursorChange SharedWindow::on_cursor_mode(bool is_captured) {
    // The waiting events came before the change, so the views handle them under the old owner.
    CursorOwnership changed = cursor;
    if (changed.on_mode(is_captured).has_changed()) {
        for (InputState* view : views) view->flush_events();
    }
    const CursorChange change = cursor.on_mode(is_captured);
    if (change.has_changed()) {
        for (InputState* view : views) view->on_app_changed_cursor(change.after);
    }
    return change;
}

void InputState::on_app_changed_cursor(CursorOwner owner) {
    mouse.forget_position();
    if (owner == CursorOwner::app) {
        // A click that makes the app capture the cursor is the click that resumes mouse-look.
        mouse.confirm_drag();
        mouse.forget_presses();
        return mouse_look_gate_.open();
    }
    mouse.end_drag();
    if (wants_mouse_look()) mouse_look_gate_.wait_for_click();
    window->restore_ui_mouse_if_look_is_over(mouse.position());
}

void InputState::release_cursor() {
    cancel_input();
    const auto is_looking = [](const InputState* view) {
        return view->holds_mouse() && view->mouse.is_looking();
    };
    const bool is_held_by_other = std::any_of(window->views.begin(), window->views.end(), is_looking);

    // The other views wait for a click too, or one of them would capture the cursor again at once.
    for (InputState* view : window->views) {
        const bool would_capture = view->settings().always_captured && view->settings().enabled;
        if (would_capture && (view == this || !is_held_by_other)) view->mouse_look_gate_.wait_for_click();
    }
    if (is_held_by_other || window->cursor.owner() != CursorOwner::app) return;
    window->cursor.take_over();
    input->update_capture();
}

// The cursor counts as hidden from the point at which the press can no longer be a click.
bool SharedWindow::is_cursor_hidden() const {
    return std::any_of(views.begin(), views.end(), [](const InputState* view) {
        const Mouse& mouse = view->mouse;
        return view->holds_mouse() && mouse.is_looking() && !mouse.may_be_a_click(mouse.drag_button());
    });
}

void SharedWindow::restore_ui_mouse_if_look_is_over(const glm::dvec2& position) {
    if (restore_ui_mouse == nullptr || is_cursor_hidden()) return;
    std::exchange(restore_ui_mouse, nullptr)(ui, position);
}

CAMKIT_DETAIL_END
