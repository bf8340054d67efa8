#include "mouse.hpp"

#include <algorithm>
#include <utility>

CAMKIT_DETAIL_BEGIN
namespace {

struct BoundDrag {
    Chord chord;
    Drag drag = Drag::none;
};

// If two matching chords have equally many modifiers, the earlier one in the list wins.
BoundDrag best_chord_for(int button, int modifiers, const InputBindings& bindings) {
    const BoundDrag all[] = {{bindings.look_button, Drag::look},
                             {bindings.also_look, Drag::orbit},
                             {bindings.pan_button, Drag::pan},
                             {bindings.also_pan, Drag::pan},
                             {bindings.zoom, Drag::zoom}};
    const auto count = [](const BoundDrag& bound) {
        return std::bitset<32>(static_cast<unsigned>(bound.chord.modifiers)).count();
    };
    BoundDrag best;
    for (const BoundDrag& bound : all) {
        const bool matches =
            bound.chord.button == button && (modifiers & bound.chord.modifiers) == bound.chord.modifiers;
        if (matches && (best.drag == Drag::none || count(bound) > count(best))) best = bound;
    }
    return best;
}

}  // namespace

Drag drag_for(int button, int modifiers, const InputBindings& bindings) {
    return best_chord_for(button, modifiers, bindings).drag;
}

// A player who holds Ctrl during a look means the left button. So does a user who presses a bound chord.
int Mouse::button_on_a_mac(int button, bool is_down, int modifiers, const InputBindings& bindings) {
    if (button != 0) return button;
    if (is_down) {
        is_left_a_right_click_ = (modifiers & Chord::control) != 0 && !is_looking() &&
                                 best_chord_for(0, modifiers, bindings).chord.modifiers == 0;
    }
    return is_left_a_right_click_ ? 1 : 0;
}

void Mouse::press(int button, Drag drag, bool is_at_crosshair) {
    presses_[index_of(button)] = Press{position_, {0, 0}, is_at_crosshair};
    totals.has_press = true;
    if (!is_dragging() && drag != Drag::none) {
        start_drag(button, drag);
        totals.new_drag_button = button;
    } else if (button_ != no_button && button != button_) {
        waiting_[index_of(button)] = drag;
    }
}

void Mouse::release(int button) {
    const std::optional<Press> press = std::exchange(presses_[index_of(button)], std::nullopt);
    if (press) totals.click = {button, press->position, press->is_at_crosshair};
    waiting_[index_of(button)] = Drag::none;
    if (button != button_) return;
    if (!press) {
        totals.end_of_drag = drag_position_;
        ended_drag_button = button;
    }

    const auto is_waiting = [](Drag drag) { return drag != Drag::none; };
    const auto next = std::find_if(waiting_.begin(), waiting_.end(), is_waiting);
    if (next == waiting_.end()) return end_drag();
    start_drag(static_cast<int>(next - waiting_.begin()), std::exchange(*next, Drag::none));
    // The previous drag has already used the motion since this press.
    if (may_be_a_click(button_)) presses_[index_of(button_)]->travel = {0, 0};
}

void Mouse::start_drag(int button, Drag drag) {
    drag_ = drag;
    button_ = button;
    drag_position_ = position_;
}

void Mouse::end_drag() {
    if (is_in_mouse_look()) forget_presses();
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

void Mouse::take_back_presses() {
    if (!totals.has_press) return;
    if (totals.new_drag_button != no_button) {
        end_drag();
        totals = {};
    }
    totals.click.reset();
    forget_presses();
}

void Mouse::move_to(const glm::dvec2& position) {
    const glm::dvec2 change = position - std::exchange(position_, position);
    has_had_a_position_ = is_in_window_ = true;
    if (std::exchange(is_position_current_, true)) return move_by(change);

    // The last position was wrong, so whatever was measured from it is corrected too.
    drag_position_ += change;
    for (std::optional<Press>& press : presses_) {
        if (press) press->position += change;
    }
}

void Mouse::move_by(const glm::dvec2& motion) {
    constexpr double longest_click = 3;  // This is in screen units.
    if (!may_be_a_click(button_)) add_to_drag(motion);
    for (int button = 0; button < button_count; ++button) {
        std::optional<Press>& press = presses_[index_of(button)];
        if (!press || press->is_at_crosshair) continue;
        press->travel += motion;
        if (glm::length(press->travel) <= longest_click) continue;
        if (button == button_) confirm_drag();
        press.reset();
    }
}

void Mouse::add_to_drag(const glm::dvec2& motion) {
    constexpr double units_per_notch = 40;
    if (is_looking()) totals.look += motion;
    if (drag_ == Drag::orbit) totals.orbit += motion;
    if (drag_ == Drag::pan) totals.pan += motion;
    if (drag_ == Drag::zoom) totals.zoom_notches -= motion.y / units_per_notch;
    if (drag_ != Drag::zoom) drag_position_ += motion;  // A zoom stays centered on the place where it began.
}

CAMKIT_DETAIL_END
