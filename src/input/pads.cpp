// Which of the connected pads count for a view.
#include <camera/input/window_input.hpp>

#include "held.hpp"

CAMKIT_NAMESPACE_BEGIN

// A pad keeps its number for as long as it is connected, and a new one takes the lowest that is free.
void detail::PadNumbers::update(const Gamepads& connected) {
    for (std::optional<int>& id : ids_) {
        const auto is_it = [&](const std::optional<Gamepad>& pad) { return pad && pad->id == id; };
        if (std::none_of(connected.begin(), connected.end(), is_it)) id.reset();
    }
    for (const std::optional<Gamepad>& pad : connected) {
        if (pad && number_of(*pad) == ids_.size()) {
            *std::find(ids_.begin(), ids_.end(), std::nullopt) = pad->id;
        }
    }
}

std::size_t detail::PadNumbers::number_of(const Gamepad& pad) const {
    return static_cast<std::size_t>(std::find(ids_.begin(), ids_.end(), pad.id) - ids_.begin());
}

void WindowInput::on_gamepad(const std::optional<Gamepad>& pad) {
    view_.gamepads[0] = pad;
}

void WindowInput::on_gamepads(const detail::Gamepads& connected) {
    detail::SharedWindow& shared = *view_.shared;
    shared.pad_numbers.update(connected);
    view_.gamepads = {};
    for (const std::optional<Gamepad>& pad : connected) {
        if (!pad) continue;
        const std::size_t number = shared.pad_numbers.number_of(*pad);
        const auto names_it = [&](const WindowInput* view) {
            return view->settings.gamepad == static_cast<int>(number);
        };
        const bool counts = settings.gamepad
                                ? names_it(this)
                                : std::none_of(shared.views.begin(), shared.views.end(), names_it);
        if (counts) view_.gamepads[number] = pad;
    }
}

Input WindowInput::held_on_pads(double seconds) {
    Input sum;
    for (std::size_t i = 0; i < view_.gamepads.size(); ++i) {
        const std::optional<Gamepad>& pad = view_.gamepads[i];
        if (pad) {
            detail::add_held(sum, view_.pads[i].held(*pad, settings.dead_zone, detail::clamped_dt(seconds)));
        }
    }
    if (settings.invert_stick_y) sum.pitch_rate = -sum.pitch_rate;
    return sum;
}

CAMKIT_NAMESPACE_END
