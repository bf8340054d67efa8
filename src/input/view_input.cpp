#include <camera/detail/view_input.hpp>

#include "../camera/report.hpp"
#include "held.hpp"

#include <bitset>
#include <utility>

CAMKIT_DETAIL_BEGIN
namespace {

constexpr int most_calls_in_a_frame = 3;  // for one view: two for Dear ImGui, and a read

bool is_collapsed(const glm::dvec2& size) {
    return !is_viewport_side(size.x) || !is_viewport_side(size.y);
}

}  // namespace

void SharedMouse::follow(const glm::dvec2& new_position) {
    const glm::dvec2 motion = new_position - std::exchange(position, new_position);
    if (motion == glm::dvec2(0.0)) return;
    const bool is_warp =
        std::exchange(awaits_first_motion, false) && glm::length(motion) > longest_first_motion;
    if (!is_warp) travel += motion;
    constexpr double longest_click = 3;  // screen units
    if (glm::distance(travel, travel_at_press) > longest_click) is_click = false;
}

DragChord best_chord(const ViewRules& rules, const Devices& devices) {
    const auto count = [](const DragChord& chord) {
        return std::bitset<32>(static_cast<unsigned>(chord.modifiers)).count();
    };
    DragChord best;
    for (const DragChord& chord : rules.chords) {
        const bool is_held =
            devices.is_down(chord.button) && (devices.modifiers & chord.modifiers) == chord.modifiers;
        if (is_held && (best.drag == Drag::none || count(chord) > count(best))) best = chord;
    }
    return best;
}

void ViewInput::start(SharedMouse& mouse, double wheel_total) {
    last_read_ = mouse.reads;
    wheel_seen_ = wheel_total;
}

bool ViewInput::set_region(const char* call, double x, double y, double width, double height) {
    if (!is_within(x, 1e7) || !is_within(y, 1e7) || !is_between(width, 0, 1e7) ||
        !is_between(height, 0, 1e7)) {
        return refuse(call,
                      "the region is %g x %g at (%g, %g); each must be finite and within 1e7, and the size "
                      "not negative",
                      width, height, x, y);
    }
    region_ = Region{{x, y}, {width, height}};
    return true;
}

Input ViewInput::read(const Devices& devices, const ViewRules& rules, SharedMouse& mouse) {
    was_away_ = std::exchange(is_paused_, false) || last_read_ < mouse.two_frames_ago;
    const double seconds = devices.now - std::exchange(read_time_, devices.now);
    calls_since_read_ = 0;
    // With no button down, one frame that leaves the dragging view out is enough.
    end_abandoned_drag(mouse, devices.buttons == 0 && mouse.last_drag_read <= last_read_);
    mouse.two_frames_ago = std::max<std::uint64_t>(mouse.two_frames_ago, read_before_);
    read_before_ = std::exchange(last_read_, ++mouse.reads);

    Input input;
    if (region_ && is_collapsed(region_->size)) end_drag(mouse);
    const bool was_dragging = drag() != Drag::none;
    mouse.follow(devices.cursor);
    take_motion(mouse, input);
    update_drag(devices, rules, mouse);
    input.dragging = drag() != Drag::none;

    const double notches = devices.wheel_total - std::exchange(wheel_seen_, devices.wheel_total) +
                           std::exchange(added_scroll, 0.0);
    const bool has_input = was_dragging || input.dragging || has_cursor(mouse);
    const bool has_wheel = has_input && !mouse_blocked && !was_away_;
    input.scroll = limited_scroll(has_wheel ? notches : 0, rules.notches_per_second, seconds);
    // A gamepad reports to every window, and X11 may send a held key's repeats to one without focus.
    if (has_input && devices.has_focus) take_keys(devices, rules, input);
    if (was_dragging && (holds_anything(input) || input.scroll != 0)) mouse.is_click = false;
    return input;
}

void ViewInput::attend(const Devices& devices, SharedMouse& mouse) {
    mouse.follow(devices.cursor);
    end_abandoned_drag(mouse, false);
    if (drag() == Drag::none) return;
    mouse.last_drag_read = ++mouse.reads;
    // An app may read in fixed steps, far less often than it draws, so a held drag is given some time.
    const bool is_over =
        (chord_.button >= 0 && !devices.is_down(chord_.button)) || devices.now - read_time_ > 0.25;
    if (++calls_since_read_ >= most_calls_in_a_frame && is_over) pause(mouse);
}

// A view that is destroyed or left out in the middle of a drag cannot end it, so the others do.
void ViewInput::end_abandoned_drag(SharedMouse& mouse, bool is_certain) {
    const bool is_silent = std::exchange(drag_read_seen_, mouse.last_drag_read) == mouse.last_drag_read;
    silent_calls_ = is_silent && mouse.is_dragged ? silent_calls_ + 1 : 0;
    const bool is_abandoned = is_certain || silent_calls_ >= most_calls_in_a_frame;
    if (is_abandoned && drag() == Drag::none) mouse.is_dragged = mouse.is_captured = false;
}

// A few notches may come at once, and that allowance fills again at the given rate.
double ViewInput::limited_scroll(double notches, double per_second, double seconds) {
    constexpr double at_once = 5;
    if (per_second == 0) return notches;
    notches_spent_ = std::max<double>(notches_spent_ - per_second * seconds, 0);
    const double allowed = std::clamp(std::abs(notches), 0.0, std::max<double>(at_once - notches_spent_, 0));
    notches_spent_ += allowed;
    return std::copysign(allowed, notches);
}

// A view with no region reacts wherever the cursor is. Any other leaves a drag to the view where it began.
bool ViewInput::has_cursor(const SharedMouse& mouse) const {
    if (!region_) return true;
    const glm::dvec2 inside = mouse.position - region_->corner;
    return !mouse.is_dragged && !is_collapsed(region_->size) && inside.x >= 0 && inside.y >= 0 &&
           inside.x < region_->size.x && inside.y < region_->size.y;
}

void ViewInput::take_motion(const SharedMouse& mouse, Input& input) {
    const bool was_ended_by_others = was_away_ && !mouse.is_dragged;
    const glm::dvec2 motion = was_ended_by_others ? glm::dvec2(0.0) : mouse.travel - travel_seen_;
    travel_seen_ = mouse.travel;
    cursor_ = drag() == Drag::look ? cursor_ + motion : mouse.position;
    if (drag() == Drag::look) {
        input.look_x = motion.x;
        input.look_y = motion.y;
    } else if (drag() == Drag::pan) {
        input.pan_x = motion.x;
        input.pan_y = motion.y;
    }
    const glm::dvec2 origin = region_ ? region_->corner : glm::dvec2(0.0);
    input.cursor_x = cursor_.x - origin.x;
    input.cursor_y = cursor_.y - origin.y;
}

void ViewInput::update_drag(const Devices& devices, const ViewRules& rules, SharedMouse& mouse) {
    // Only a fresh press starts a drag, so one that began on a UI stays the UI's when it leaves the panel.
    Devices pressed = devices;
    pressed.buttons &= ~std::exchange(buttons_seen_, devices.buttons);
    const bool looks_without_button = rules.always_captured && devices.has_focus;

    // The buttons are released when focus goes, and that ends a drag like any other release.
    if (!devices.is_down(chord_.button) && !(drag() == Drag::look && looks_without_button)) end_drag(mouse);
    if (drag() == Drag::none && !mouse_blocked && has_cursor(mouse)) {
        chord_ = looks_without_button ? DragChord{Drag::look} : best_chord(rules, pressed);
        if (drag() != Drag::none) {
            mouse.is_click = !looks_without_button;
            mouse.travel_at_press = mouse.travel;
        }
    }
    if (drag() == Drag::none) return;
    mouse.is_dragged = true;
    mouse.is_captured = mouse.is_captured || drag() == Drag::look;
    mouse.last_drag_read = last_read_;
}

void ViewInput::end_drag(SharedMouse& mouse) {
    if (drag() != Drag::none) mouse.is_dragged = false;
    if (drag() == Drag::look) mouse.is_captured = false;
    chord_ = {};
}

void ViewInput::take_keys(const Devices& devices, const ViewRules& rules, Input& input) {
    add_held(input, devices.gamepad);
    // The letter of Cmd+S stays ignored if Cmd comes up first.
    in_shortcut_ = devices.is_shortcut || (in_shortcut_ && holds_anything(devices.keys));
    if (keyboard_blocked || in_shortcut_ || (rules.keys_need_look && drag() != Drag::look)) return;
    add_held(input, devices.keys);
}

void ViewInput::pause(SharedMouse& mouse) {
    end_drag(mouse);
    is_paused_ = true;
}

bool ViewInput::drive(Camera& camera, Controller& controller, Input input, const glm::dvec2& window_size,
                      bool keep_viewport) {
    const Camera before = camera;
    if (last_controller_ != nullptr && last_controller_ != &controller) controller.take_over();
    last_controller_ = &controller;

    const glm::dvec2 size = region_ ? region_->size : window_size;
    if (!is_collapsed(size)) {
        if (!keep_viewport) camera.lens().set_viewport(size.x, size.y);
        // A look is an angle for each of the window's units, and so is not scaled.
        const glm::dvec2 scale = camera.lens().viewport() / size;
        input.cursor_x *= scale.x;
        input.cursor_y *= scale.y;
        input.pan_x *= scale.x;
        input.pan_y *= scale.y;
    }
    return controller.update(camera, input, clock_.tick(read_time_, input, was_away_)) || camera != before;
}

CAMKIT_DETAIL_END
