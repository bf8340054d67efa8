// The views of one window, and how they keep out of each other's way.
#include <camera/detail/ui_link.hpp>

#include "../camera/report.hpp"
#include "../immortal.hpp"
#include "held.hpp"

#include <algorithm>
#include <map>
#include <utility>

CAMKIT_NAMESPACE_BEGIN

std::shared_ptr<detail::SharedWindow> detail::shared_window_of(const void* window) {
    static Immortal<std::map<const void*, std::shared_ptr<SharedWindow>>> windows;
    std::shared_ptr<SharedWindow>& shared = windows.value[window];
    if (!shared) shared = std::make_shared<SharedWindow>(SharedWindow{{}, window});
    return shared;
}

WindowInput::WindowInput() {
    view_.shared->views.push_back(this);
}

WindowInput::WindowInput(const WindowInput& other)
    : bindings(other.bindings), settings(other.settings), view_(other.view_) {
    view_.shared->views.push_back(this);
}

WindowInput& WindowInput::operator=(const WindowInput& other) {
    if (this == &other) return *this;
    leave_window();
    bindings = other.bindings;
    settings = other.settings;
    view_ = other.view_;
    view_.shared->views.push_back(this);
    return *this;
}

WindowInput::~WindowInput() {
    leave_window();
    tell_ui_if_look_is_over();
}

void WindowInput::leave_window() {
    std::vector<WindowInput*>& views = view_.shared->views;
    views.erase(std::find(views.begin(), views.end(), this));
}

// A new view may be there to replace one that looks without a button. If that one is still in use, its next
// poll looks again.
bool WindowInput::join_window(const char* adapter, const void* window) {
    if (window == nullptr) {
        return detail::refuse(adapter, "the window is %s; it must be one that is open", "null");
    }
    const std::shared_ptr<detail::SharedWindow> shared = detail::shared_window_of(window);
    leave_window();
    for (WindowInput* other : shared->views) {
        if (other->view_.mouse.drag_button() == detail::Mouse::no_button) other->view_.mouse.end_drag();
    }
    view_.shared = shared;
    view_.polls.fill(shared->polls);
    shared->views.push_back(this);
    return true;
}

// No event says that an app has put one view aside, as when its panel is closed. A view that has missed this
// one's last two frames loses its drag, and what it had saved up.
void WindowInput::notice_views_left_out() {
    for (WindowInput* other : view_.shared->views) {
        if (other->view_.polls[1] >= view_.polls[0]) continue;
        other->catch_up();
        other->drop_what_was_saved_up();
        if (!other->holds_mouse()) continue;
        other->view_.mouse.end_drag();
        other->update_capture();
    }
    view_.polls = {view_.polls[1], ++view_.shared->polls};
}

bool WindowInput::hides_cursor() const {
    return holds_mouse() && view_.mouse.is_looking() && !view_.mouse.may_be_a_click();
}

void WindowInput::tell_ui_if_look_is_over() const {
    detail::SharedWindow& shared = *view_.shared;
    if (shared.give_mouse_to_ui == nullptr || detail::UiLink::is_any_view_looking(shared)) return;
    std::exchange(shared.give_mouse_to_ui, nullptr)(shared.ui, view_.mouse.position());
}

bool detail::UiLink::is_any_view_looking(const SharedWindow& shared) {
    return std::any_of(shared.views.begin(), shared.views.end(),
                       [](const WindowInput* one) { return one->hides_cursor(); });
}

bool detail::UiLink::would_move(int key, int modifiers) const {
    Keyboard alone;
    alone.press(key, modifiers, input.bindings);
    return input.settings.enabled && input.keys_count() &&
           holds_anything(alone.held(input.bindings, view.mouse.is_looking()));
}

void detail::UiLink::catch_up() {
    input.notice_views_left_out();
    view.is_frame_counted = true;
    input.catch_up();
    input.tell_ui_if_look_is_over();
}

CAMKIT_NAMESPACE_END
