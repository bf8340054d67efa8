// From events to an Input, in the order in which it happens: events are queued, taken in at the poll, and
// made into an Input, which drive() gives to a controller. Scrolls and fingers are in gestures.cpp. What the
// views of a window share is in shared_window.cpp.
#include <camera/input/window_input.hpp>

#include "../camera/report.hpp"
#include "chords.hpp"
#include "held.hpp"

#include <chrono>
#include <utility>

CAMKIT_NAMESPACE_BEGIN
namespace {

using detail::Drag;
using detail::Event;

bool is_collapsed(const glm::dvec2& size) {
    return !detail::is_viewport_side(size.x) || !detail::is_viewport_side(size.y);
}

}  // namespace

// A window system's own clock is the app's to reset.
double WindowInput::now() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void WindowInput::on_key(int key, bool is_down, int modifiers) {
    add_event({Event::Kind::key, key, is_down, modifiers});
}

void WindowInput::on_button(int button, bool is_down, int modifiers) {
    if (button < 0 || button > 7) return;
    add_event({Event::Kind::button, button, is_down, modifiers});
    // The mouse is free at once, since the app may never poll this view again.
    if (is_down || button != view_.mouse.drag_button()) return;
    view_.is_drag_released = true;
    tell_ui_if_look_is_over();
}

void WindowInput::on_cursor(double x, double y) {
    add_event({Event::Kind::cursor, 0, false, 0, {x, y}});
}

void WindowInput::on_cursor_gone() {
    add_event({Event::Kind::cursor_gone});
}

void WindowInput::on_motion(double right, double down) {
    add_event({Event::Kind::motion, 0, false, 0, {right, down}});
}

void WindowInput::on_focus(bool has_focus) {
    add_event({Event::Kind::focus, 0, has_focus});
}

void WindowInput::add_event(Event event) {
    constexpr std::size_t longest_queue = 1024;
    if (!detail::is_within(event.value.x, 1e9) || !detail::is_within(event.value.y, 1e9)) return;
    if (view_.events.size() == longest_queue) catch_up();
    event.time = now();
    event.is_muted = !settings.enabled || view_.is_paused;
    view_.events.push_back(event);
}

void WindowInput::catch_up() {
    const double time = now();
    drop_what_is_too_old(time);
    if (!settings.enabled || (view_.region && is_collapsed(view_.region->size))) view_.mouse.end_drag();

    for (Event& event : view_.events) {
        event.is_muted = event.is_muted || !settings.enabled;
        take_in(event);
        if (!view_.saved_since) view_.saved_since = event.time;
        event.is_muted ? drop_what_was_saved_up() : drop_what_is_too_old(time);
    }
    view_.events.clear();
    view_.is_drag_released = false;
}

// Events come just before the poll, however slow the frames are. Older ones came while the view was not in
// use. A key or a button that is still down counts all the same.
void WindowInput::drop_what_is_too_old(double time) {
    if (time - view_.saved_since.value_or(time) > std::max<double>(0.5, 1.5 * view_.clock.gap())) {
        drop_what_was_saved_up();
    }
}

void WindowInput::take_in(const Event& event) {
    view_.has_press = view_.has_press || (event.is_down && event.kind != Event::Kind::focus);
    // Window systems make up mouse events for fingers.
    const bool is_of_mouse = event.kind >= Event::Kind::button && event.kind <= Event::Kind::motion;
    if (is_of_mouse && view_.fingers.acting() > 0) return;
    switch (event.kind) {
        case Event::Kind::key:
            return event.is_down ? view_.keyboard.press(event.code, event.modifiers, bindings)
                                 : view_.keyboard.release(event.code);
        case Event::Kind::button:
            return take_in_button(event);
        case Event::Kind::cursor:
            return view_.mouse.move_to(event.value);
        case Event::Kind::cursor_gone:
            return view_.mouse.forget_position();
        case Event::Kind::motion:
            return view_.mouse.move_by(view_.absolute_pointer.true_motion(event.value));
        case Event::Kind::scroll:
        case Event::Kind::pinch:
            return take_in_scroll(event);
        case Event::Kind::finger:
        case Event::Kind::finger_up:
            return take_in_finger(event);
        case Event::Kind::focus:
            if (std::exchange(view_.has_focus, event.is_down) == event.is_down) return;
            view_.mouse.forget_position();
            if (event.is_down) return;
            view_.keyboard.release_all();
            view_.fingers = {};
            view_.mouse.end_drag();
            return view_.mouse.forget_presses();
    }
}

// Only a press starts a drag, so one that began on a UI stays the UI's when it leaves the panel.
void WindowInput::take_in_button(const Event& event) {
    detail::Mouse& mouse = view_.mouse;
    const int modifiers = event.modifiers | view_.keyboard.modifiers();
#ifdef __APPLE__
    const int button = mouse.button_on_a_mac(event.code, event.is_down, modifiers);
#else
    const int button = event.code;
#endif
    if (!event.is_down) {
        if (mouse.release(button)) view_.button_of_ended_drag = button;
        return;
    }
    if (view_.button_of_ended_drag == button) view_.button_of_ended_drag = detail::Mouse::no_button;
    if (event.is_muted || is_mouse_blocked() || !has_cursor()) return;
    const bool was_idle = mouse.drag() == Drag::none;
    mouse.press(button, detail::drag_for(button, modifiers, bindings));
    view_.has_new_button = true;
    if (was_idle && mouse.drag() != Drag::none) view_.button_of_new_drag = button;
}

// A view with no region reacts wherever the cursor is. Any other leaves a drag to the view where it began.
bool WindowInput::has_cursor() const {
    if (!view_.region) return true;
    const auto is_dragging = [&](const WindowInput* view) { return view != this && view->holds_mouse(); };
    // Each view may have fingers of its own.
    return is_in_region(view_.mouse.position()) &&
           (view_.fingers.acting() > 0 ||
            std::none_of(view_.shared->views.begin(), view_.shared->views.end(), is_dragging));
}

bool WindowInput::is_in_region(const glm::dvec2& position) const {
    if (!view_.region) return true;
    const glm::dvec2 inside = position - view_.region->corner;
    return !is_collapsed(view_.region->size) && inside.x >= 0 && inside.y >= 0 &&
           inside.x < view_.region->size.x && inside.y < view_.region->size.y;
}

void WindowInput::drop_what_was_saved_up() {
    view_.keyboard.forget_taps();
    view_.mouse.outcome = {};
    view_.scrolled = {};
    view_.has_new_button = false;
    view_.has_press = false;
    view_.saved_since.reset();
    view_.button_of_new_drag = detail::Mouse::no_button;
}

Input WindowInput::poll() {
    view_.is_paused = false;
    before_poll();
    if (!std::exchange(view_.is_frame_counted, false)) notice_views_left_out();
    catch_up();
    if (!view_.has_focus) view_.keyboard.release_all();  // X11 may send a held key's repeats all the same
    update_look_without_button();

    const double time = now();
    const Input input = take_input(view_.clock.seconds_since_tick(time));
    view_.clock.tick(time, input, view_.has_press);
    view_.click = view_.mouse.outcome.click;
    view_.click_scale = {1, 1};
    drop_what_was_saved_up();

    if (!view_.mouse.is_looking()) view_.absolute_pointer = detail::AbsolutePointer();
    update_capture();
    tell_ui_if_look_is_over();
    if (detail::holds_anything(input) || detail::moves_anything(input)) ask_for_frame();
    return input;
}

void WindowInput::update_look_without_button() {
    detail::Mouse& mouse = view_.mouse;
    const bool is_wanted = settings.always_captured && settings.enabled && view_.has_focus;
    if (!is_wanted && mouse.drag_button() == detail::Mouse::no_button) mouse.end_drag();
    if (is_wanted && mouse.drag() == Drag::none && !is_mouse_blocked() && has_cursor()) {
        mouse.start_look_without_button();
    }
}

bool WindowInput::keys_count() const {
    return (view_.mouse.drag() != Drag::none || has_cursor()) && !view_.keyboard_blocked &&
           !view_.ui_has_keyboard && (view_.mouse.is_looking() || !settings.keys_need_look);
}

Input WindowInput::take_input(double seconds) {
    detail::Mouse& mouse = view_.mouse;
    const bool is_in_use = mouse.drag() != Drag::none || has_cursor();
    Input input;
    if (keys_count()) input = view_.keyboard.held(bindings, mouse.is_looking());
    // A gamepad reports to every window.
    if (settings.use_gamepad) {
        const Input pad = held_on_pads(seconds);
        const bool is_shown = !view_.region || !is_collapsed(view_.region->size);
        if (view_.has_focus && (settings.gamepad ? is_shown : is_in_use)) detail::add_held(input, pad);
    }
    if (detail::holds_anything(input)) mouse.confirm_drag();

    const double rate = detail::is_finite(settings.max_notches_per_second)
                            ? std::clamp(settings.max_notches_per_second, 0.0, 1e9)
                            : detail::usual_notches_per_second();
    input.scroll = view_.wheel_limit.allowed(view_.scrolled.notches, rate, seconds) + mouse.outcome.zoom;
    input.pinch = view_.scrolled.pinch;
    input.look_x = mouse.outcome.look.x;
    input.look_y = mouse.outcome.look.y;
    input.orbit_x = mouse.outcome.orbit.x;
    input.orbit_y = mouse.outcome.orbit.y;
    input.pan_x = mouse.outcome.pan.x + view_.scrolled.pan.x;
    input.pan_y = mouse.outcome.pan.y + view_.scrolled.pan.y;
    input.dragging = mouse.drag() != Drag::none;
    input.grabbing = input.dragging && mouse.drag() != Drag::look;
    if (!settings.enabled) {
        input = {};
        mouse.outcome = {};
        mouse.forget_presses();
    }
    place_cursor(input);
    return input;
}

// A cursor that is not in use lies outside the view, so that an app does not scroll at the edge where it was
// last seen.
void WindowInput::place_cursor(Input& input) const {
    const detail::Mouse& mouse = view_.mouse;
    const bool acts = input.dragging || detail::moves_anything(input) || mouse.outcome.end_of_drag;
    const bool is_in_use = (acts && (mouse.has_had_a_position() || view_.scrolled.between_fingers)) ||
                           (settings.enabled && view_.has_focus && mouse.is_position_current());
    const glm::dvec2 cursor = is_in_use ? view_.scrolled.between_fingers.value_or(mouse.cursor()) -
                                              (view_.region ? view_.region->corner : glm::dvec2(0.0))
                                        : glm::dvec2(-1.0);
    input.cursor_x = cursor.x;
    input.cursor_y = cursor.y;
}

Input WindowInput::poll(Camera& camera) {
    Input input = poll();
    // An app that updates the controller itself needs frames until the camera rests.
    const std::array<glm::dvec3, 3> view = {camera.precise_position(), camera.precise_up(),
                                            glm::dvec3(camera.lens().view_size(1).y)};
    if (std::exchange(view_.last_view, view) != view) ask_for_frame();

    const glm::dvec2 size = view_.region ? view_.region->size : view_.window_size;
    if (is_collapsed(size)) return input;
    if (!settings.keep_viewport) camera.lens().set_viewport(size.x, size.y);
    // A look is an angle for each of the window's units, and so is not scaled.
    const glm::dvec2 scale = view_.click_scale = camera.lens().viewport() / size;
    input.cursor_x *= scale.x;
    input.cursor_y *= scale.y;
    input.pan_x *= scale.x;
    input.pan_y *= scale.y;
    return input;
}

bool WindowInput::drive(Camera& camera, Controller& controller) {
    const Camera before = camera;
    if (view_.controller != nullptr && view_.controller != &controller) controller.take_over();
    view_.controller = &controller;
    view_.is_wheel_used = controller.uses_wheel();
    const bool mouse_was_in_use = holds_mouse() || view_.is_drag_released;  // a rest in a drag must be timed
    const Input input = poll(camera);

    // Whatever sets a still camera moving after a wait, such as a glide, began just now.
    const bool is_waking = view_.was_camera_still && view_.clock.may_have_waited() && !mouse_was_in_use;
    view_.was_camera_still =
        !controller.update(camera, input, is_waking ? detail::FrameClock::ordinary_frame : frame_time());
    if (is_waking && !view_.was_camera_still) view_.clock.count_as_a_wait();
    if (!view_.was_camera_still || controller.is_gliding()) ask_for_frame();
    return !view_.was_camera_still || camera != before;
}

std::optional<WindowInput::Click> WindowInput::click() const {
    if (!view_.click) return std::nullopt;
    const glm::dvec2 at =
        (view_.click->at - (view_.region ? view_.region->corner : glm::dvec2(0.0))) * view_.click_scale;
    return Click{view_.click->button, at.x, at.y};
}

// Events that were taken in ahead of the poll are the app's after all.
void WindowInput::block_mouse(bool blocked) {
    view_.mouse_blocked = blocked;
    if (!blocked || !view_.is_frame_counted) return;
    if (view_.fingers.acting() < 2) view_.scrolled = {};
    if (!view_.has_new_button) return;
    if (view_.button_of_new_drag != detail::Mouse::no_button) {
        view_.mouse.end_drag();
        view_.mouse.outcome = {};
    }
    view_.mouse.outcome.click.reset();
    view_.mouse.forget_presses();
}

bool WindowInput::set_region(double x, double y, double width, double height) {
    using namespace detail;
    if (!is_within(x, 1e7) || !is_within(y, 1e7) || !is_between(width, 0, 1e7) ||
        !is_between(height, 0, 1e7)) {
        return refuse("set_region",
                      "the region is %g x %g at (%g, %g); each must be finite and within 1e7, and the size "
                      "not negative",
                      width, height, x, y);
    }
    view_.region = View::Region{{x, y}, {width, height}};
    return true;
}

bool WindowInput::wants_capture() const {
    return holds_mouse() && view_.mouse.is_looking() && settings.enabled && settings.capture_cursor &&
           !view_.absolute_pointer.forbids_capture() && view_.fingers.acting() == 0;
}

void WindowInput::release_cursor() {
    for (Event& event : view_.events) event.is_muted = true;
    view_.mouse.end_drag();
    view_.fingers.disown_all();
    drop_what_was_saved_up();
    view_.is_paused = true;
    update_capture();
    tell_ui_if_look_is_over();
}

CAMKIT_NAMESPACE_END
