// WindowInput's scrolls, pinches and fingers.
#include <camera/input/window_input.hpp>

#include "../camera/ranges.hpp"
#include "chords.hpp"

CAMKIT_NAMESPACE_BEGIN

using detail::Drag;
using detail::Event;

void WindowInput::on_scroll(double notches, double sideways, int modifiers) {
    constexpr double units_per_notch = 10;  // as GLFW counts a trackpad's travel
    on_swipe({sideways, notches}, glm::dvec2(sideways, notches) * units_per_notch, modifiers);
}

void WindowInput::on_swipe(const glm::dvec2& notches, const glm::dvec2& travel, int modifiers) {
    add_event({Event::Kind::scroll, 0, false, modifiers, notches, travel});
}

void WindowInput::on_pinch(double ratio) {
    if (detail::is_between(ratio, 1e-9, 1e9)) {
        add_event({Event::Kind::pinch, 0, false, 0, {std::log(ratio), 0}});
    }
}

void WindowInput::on_finger(int id, double x, double y) {
    add_event({Event::Kind::finger, id, false, 0, {x, y}});
}

void WindowInput::on_finger_up(int id) {
    add_event({Event::Kind::finger_up, id});
}

// A drag has the wheel, wherever its cursor is.
bool WindowInput::takes_scroll(const Event& event) {
    const bool is_in_drag = view_.mouse.drag() != Drag::none;
    const bool is_latched =
        view_.scroll_latch.takes(event.time, is_in_drag || has_cursor(), is_mouse_blocked());
    return is_in_drag ? !is_mouse_blocked() : is_latched;
}

void WindowInput::take_in_scroll(const Event& event) {
    if (!takes_scroll(event)) return;
    const int modifiers = event.modifiers | view_.keyboard.modifiers();
    if (event.kind == Event::Kind::pinch) {
        // A phone reports a pinch beside the fingers that make it.
        if (view_.fingers.acting() == 0) view_.scrolled.pinch += event.value.x;
    } else if (settings.scroll_pans && (modifiers & Chord::control) == 0 &&
               view_.mouse.drag() == Drag::none) {
        view_.scrolled.pan += event.travel;
    } else {
        const bool is_turned_sideways = event.value.y == 0 && (modifiers & Chord::shift) != 0;
        view_.scrolled.notches += is_turned_sideways ? event.value.x : event.value.y;
    }
    view_.mouse.confirm_drag();
}

// The fingers move the Mouse, which knows clicks and drags: one finger as its cursor, and two by their
// middle.
void WindowInput::take_in_finger(const Event& event) {
    detail::Fingers& fingers = view_.fingers;
    detail::Mouse& mouse = view_.mouse;
    const bool acted = fingers.acts(event.code);

    if (event.kind == Event::Kind::finger_up) {
        fingers.lift(event.code);
        if (acted && fingers.acting() > 0) return regrip(event, false);
        if (!acted) return;
        mouse.release(0);
        mouse.forget_position();
    } else if (!fingers.has(event.code)) {
        // The first may replace the left button, which a window system has made up for it, but no other.
        const bool is_first = fingers.acting() == 0;
        const bool is_free = !is_first || mouse.drag_button() <= 0;
        fingers.land(event.code, event.value, is_free && !event.is_muted && is_finger_on_view(event.value));
        if (fingers.acts(event.code)) regrip(event, is_first);
    } else {
        const double spread_before = fingers.spread();
        fingers.move(event.code, event.value);
        if (!acted) return;
        mouse.move_to(fingers.middle());
        if (fingers.acting() < 2 || mouse.drag() != Drag::pan) return;
        view_.scrolled.between_fingers = fingers.middle();
        if (spread_before >= 1 && fingers.spread() >= 1) {
            view_.scrolled.pinch += std::log(fingers.spread() / spread_before);
        }
    }
}

bool WindowInput::is_finger_on_view(const glm::dvec2& at) const {
    return is_in_region(at) && (view_.fingers.acting() > 0 || !is_mouse_blocked());
}

// The fingers that act have changed, so a new drag starts from where they are.
void WindowInput::regrip(const Event& event, bool may_click) {
    detail::Mouse& mouse = view_.mouse;
    if (mouse.drag_button() != detail::Mouse::no_button || !may_click) mouse.end_drag();
    mouse.forget_presses();
    mouse.forget_position();
    mouse.move_to(view_.fingers.middle());
    view_.has_press = true;
    if (may_click) return take_in_button({Event::Kind::button, 0, true});

    const Drag drag =
        view_.fingers.acting() == 2 ? Drag::pan : detail::drag_for(0, view_.keyboard.modifiers(), bindings);
    if (drag != Drag::none && !event.is_muted) mouse.start_drag(0, drag);
}

CAMKIT_NAMESPACE_END
