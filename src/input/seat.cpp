// The views of one window, and how they keep out of each other's way.
#include <camera/detail/ui_link.hpp>

#include "../camera/report.hpp"
#include "../rotation/immortal.hpp"

#include <algorithm>
#include <map>
#include <utility>

CAMKIT_NAMESPACE_BEGIN

std::shared_ptr<detail::Seat> detail::seat_of(const void* window) {
    static Immortal<std::map<const void*, std::shared_ptr<Seat>>> seats;
    std::shared_ptr<Seat>& seat = seats.value[window];
    if (!seat) seat = std::make_shared<Seat>(Seat{{}, window});
    return seat;
}

WindowInput::WindowInput() {
    view_.seat->views.push_back(this);
}

WindowInput::WindowInput(const WindowInput& other)
    : bindings(other.bindings), settings(other.settings), view_(other.view_) {
    view_.seat->views.push_back(this);
}

WindowInput& WindowInput::operator=(const WindowInput& other) {
    if (this == &other) return *this;
    leave_seat();
    bindings = other.bindings;
    settings = other.settings;
    view_ = other.view_;
    view_.seat->views.push_back(this);
    return *this;
}

WindowInput::~WindowInput() {
    leave_seat();
    tell_ui_if_look_is_over();
}

void WindowInput::leave_seat() {
    std::vector<WindowInput*>& views = view_.seat->views;
    views.erase(std::find(views.begin(), views.end(), this));
}

// A new view may be there to replace one that looks without a button. If that one is still in use, its next
// poll looks again.
bool WindowInput::sit_at_window(const char* adapter, const void* window) {
    if (window == nullptr) {
        return detail::refuse(adapter, "the window is %s; it must be one that is open", "null");
    }
    const std::shared_ptr<detail::Seat> seat = detail::seat_of(window);
    leave_seat();
    for (WindowInput* other : seat->views) {
        if (other->view_.mouse.drag_button() == detail::Mouse::no_button) other->view_.mouse.end_drag();
    }
    view_.seat = seat;
    view_.polls.fill(seat->polls);
    seat->views.push_back(this);
    return true;
}

// No event says that an app has put one view aside, as when its panel is closed. A view that has missed this
// one's last two frames loses its drag, and what it had saved up.
void WindowInput::notice_views_left_out() {
    for (WindowInput* other : view_.seat->views) {
        if (other->view_.polls[1] >= view_.polls[0]) continue;
        other->catch_up();
        other->drop_what_was_saved_up();
        if (!other->holds_mouse()) continue;
        other->view_.mouse.end_drag();
        other->update_capture();
    }
    view_.polls = {view_.polls[1], ++view_.seat->polls};
}

bool WindowInput::hides_cursor() const {
    return holds_mouse() && view_.mouse.is_looking() && !view_.mouse.may_be_a_click();
}

void WindowInput::tell_ui_if_look_is_over() const {
    detail::Seat& seat = *view_.seat;
    if (seat.give_mouse_to_ui == nullptr || detail::UiLink::is_any_view_looking(seat)) return;
    std::exchange(seat.give_mouse_to_ui, nullptr)(seat.ui, view_.mouse.position());
}

bool detail::UiLink::is_any_view_looking(const Seat& seat) {
    return std::any_of(seat.views.begin(), seat.views.end(),
                       [](const WindowInput* one) { return one->hides_cursor(); });
}

void detail::UiLink::catch_up() {
    input.notice_views_left_out();
    view.is_frame_counted = true;
    input.catch_up();
    input.tell_ui_if_look_is_over();
}

CAMKIT_NAMESPACE_END
