// A press is a click until it has moved too far. Its motion is held back until then, and is given in full if
// it turns out to be a drag.
#include <camera/detail/devices.hpp>

#include "../camera/ranges.hpp"
#include "../camera/timing.hpp"

#include <algorithm>
#include <utility>

CAMKIT_DETAIL_BEGIN

void Mouse::press(int button, Drag drag) {
    presses_[index_of(button)] = Press{position_, {0, 0}};
    if (drag_ == Drag::none && drag != Drag::none) return start_drag(button, drag);
    if (button_ != no_button && button != button_) waiting_[index_of(button)] = drag;
}

void Mouse::start_drag(int button, Drag drag) {
    drag_ = drag;
    button_ = button;
    drag_cursor_ = position_;
}

bool Mouse::release(int button) {
    const std::optional<Press> press = std::exchange(presses_[index_of(button)], std::nullopt);
    if (press) outcome.click = {button, press->at};
    waiting_[index_of(button)] = Drag::none;
    if (button != button_) return false;
    if (!press) outcome.end_of_drag = drag_cursor_;

    const auto waiting = waiting_;
    end_drag();
    const auto next =
        std::find_if(waiting.begin(), waiting.end(), [](Drag drag) { return drag != Drag::none; });
    if (next != waiting.end()) {
        start_drag(static_cast<int>(next - waiting.begin()), *next);
        waiting_ = waiting;
        waiting_[index_of(button_)] = Drag::none;
    }
    return !press;
}

int Mouse::button_on_a_mac(int button, bool is_down, int modifiers) {
    if (button == 0 && is_down) is_left_the_right_ = (modifiers & Chord::control) != 0;
    return button == 0 && is_left_the_right_ ? 1 : button;
}

void Mouse::start_look_without_button() {
    drag_ = Drag::look;
    drag_cursor_ = position_;
}

void Mouse::end_drag() {
    if (button_ != no_button) presses_[index_of(button_)].reset();
    drag_ = Drag::none;
    button_ = no_button;
    waiting_ = {};
}

void Mouse::confirm_drag() {
    if (button_ == no_button) return;
    if (const auto press = std::exchange(presses_[index_of(button_)], std::nullopt)) {
        add_to_drag(press->travel);
    }
}

void Mouse::move_to(const glm::dvec2& position) {
    const glm::dvec2 change = position - std::exchange(position_, position);
    has_had_a_position_ = true;
    if (std::exchange(is_position_current_, true)) return move_by(change);
    drag_cursor_ += change;
    for (std::optional<Press>& press : presses_) {
        if (press) press->at += change;
    }
}

void Mouse::move_by(const glm::dvec2& motion) {
    constexpr double longest_click = 3;  // screen units
    if (!may_be_a_click()) add_to_drag(motion);
    for (int button = 0; button < static_cast<int>(presses_.size()); ++button) {
        std::optional<Press>& press = presses_[index_of(button)];
        if (!press) continue;
        press->travel += motion;
        if (glm::length(press->travel) <= longest_click) continue;
        if (button == button_) confirm_drag();
        press.reset();
    }
}

void Mouse::add_to_drag(const glm::dvec2& motion) {
    constexpr double units_per_notch = 40;
    if (is_looking()) outcome.look += motion;
    if (drag_ == Drag::orbit) outcome.orbit += motion;
    if (drag_ == Drag::pan) outcome.pan += motion;
    if (drag_ == Drag::zoom) outcome.zoom -= motion.y / units_per_notch;
    if (drag_ != Drag::zoom) drag_cursor_ += motion;  // a zoom stays about the place where it began
}

glm::dvec2 Mouse::cursor() const {
    return drag_ != Drag::none ? drag_cursor_ : outcome.end_of_drag.value_or(position_);
}

bool ScrollLatch::takes(double time, bool is_over_view, bool is_blocked) {
    const bool goes_on = last_time_ && time - *last_time_ < 0.15;
    last_time_ = time;
    if (!goes_on) is_ours_ = is_over_view && !is_blocked;
    return is_ours_ && !is_blocked;
}

double WheelLimit::allowed(double notches, double per_second, double seconds) {
    constexpr double at_once = 5;
    if (per_second == 0) return notches;
    spent_ = std::max<double>(spent_ - per_second * seconds, 0);
    const double allowed = std::clamp(std::abs(notches), 0.0, std::max<double>(at_once - spent_, 0));
    spent_ += allowed;
    return std::copysign(allowed, notches);
}

CAMKIT_DETAIL_END
