#include <camera/detail/adapter_link.hpp>

#include "../camera/report.hpp"
#include "input_state.hpp"

CAMKIT_DETAIL_BEGIN

InputState& AdapterLink::state_of(WindowInput& input) {
    return *input.state_;
}

bool AdapterLink::join_window(const char* adapter, const void* window) {
    if (window == nullptr) return refuse(adapter, "the window is %s; pass a window that is open", "null");
    view_.join(SharedWindow::of(window));
    return true;
}

const void* AdapterLink::window() const {
    return view_.window->handle;
}

void AdapterLink::on_scroll(const glm::dvec2& notches, const std::optional<glm::dvec2>& travel, int modifiers,
                            bool is_from_wheel) {
    view_.add_event({Event::Kind::scroll, 0, false, modifiers, notches, travel, is_from_wheel});
}

void AdapterLink::on_gamepads(const std::vector<Gamepad>& connected) {
    refresh(view_.window->gamepads, connected);
}

ViewStatus AdapterLink::flush_events() {
    const Mouse& mouse = view_.mouse;
    const int drag_button_before = mouse.totals.new_drag_button;
    const Wheel::Totals before = view_.wheel.totals;
    view_.count_frame();
    view_.flush_events();
    view_.window->restore_ui_mouse_if_look_is_over(mouse.position());

    ViewStatus status;
    status.is_dragging = mouse.is_dragging();
    status.is_looking = mouse.is_looking();
    status.is_in_mouse_look = mouse.is_in_mouse_look();
    status.is_cursor_hidden = view_.window->is_cursor_hidden();
    status.is_mouse_blocked = view_.mouse_blocking.by_app;
    status.uses_wheel = view_.last_frame.uses_wheel;
    for (int button = 0; button < button_count; ++button) {
        status.drag_buttons[static_cast<std::size_t>(button)] = mouse.drags_with(button);
        status.click_buttons[static_cast<std::size_t>(button)] = mouse.may_be_a_click(button);
    }
    status.ended_drag_button = mouse.ended_drag_button;
    const int drag_button = mouse.totals.new_drag_button;
    if (drag_button != drag_button_before) status.new_drag_button = drag_button;
    const Wheel::Totals& after = view_.wheel.totals;
    status.has_new_zoom = after.notches != before.notches || after.wheel_notches != before.wheel_notches ||
                          after.pinch != before.pinch;
    status.has_new_pan = after.pan != before.pan;
    return status;
}

void AdapterLink::cancel_input() {
    view_.cancel_input();
}

bool AdapterLink::would_move(int key, int modifiers) const {
    return view_.would_move(key, modifiers);
}

CursorChange AdapterLink::on_cursor_mode(bool is_captured) {
    return view_.window->on_cursor_mode(is_captured);
}

CursorChange AdapterLink::decide_cursor_owner(bool can_capture) {
    return view_.window->decide_cursor_owner(can_capture);
}

void AdapterLink::on_captured_at(const glm::dvec2& on_screen) {
    for (InputState* view : view_.window->views) view->absolute_pointer = {on_screen, std::nullopt};
}

// A UI that is kept from the mouse cannot say what is under the cursor, so its last answer stays valid.
void AdapterLink::set_ui_wants_mouse(bool wants) {
    if (view_.mouse.is_dragging()) {
        view_.mouse_blocking.by_ui = false;
    } else if (view_.window->restore_ui_mouse == nullptr) {
        view_.mouse_blocking.by_ui = wants;
    }
}

void AdapterLink::set_ui_wants_keyboard(bool wants) {
    view_.keyboard_blocking.by_ui = wants;
}

void AdapterLink::restore_ui_mouse_after_look(RestoreUiMouse restore, void* ui) {
    view_.window->restore_ui_mouse = restore;
    view_.window->ui = ui;
}

void AdapterLink::forget_ended_drag() {
    view_.mouse.ended_drag_button = no_button;
}

CAMKIT_DETAIL_END
