// Turns the state of gamepads into held input, and gives each gamepad a number.
#pragma once

#include <camera/input/window_input.hpp>

#include <array>
#include <vector>

CAMKIT_DETAIL_BEGIN

// A worn stick or trigger may rest anywhere, so each one is ignored until the user has moved it.
struct TrackedGamepad {
    // `time` is in seconds, on a steady clock.
    Input held(double dead_zone, double time);

    Gamepad first_seen, now;
    // In each pair, the left stick or trigger comes first.
    std::array<bool, 2> is_stick_awake{}, is_trigger_awake{};
    std::array<double, 2> trigger_balance{};  // Seconds released, minus seconds pressed.
    std::optional<double> last_time{};
};

// A slot holds a gamepad for as long as that gamepad is connected.
using GamepadSlot = std::optional<TrackedGamepad>;
void refresh(GamepadSlot& slot, const Gamepad& pad);

// A slot's index is the number for WindowInput::Settings::gamepad. A new gamepad takes the first free slot.
void refresh(std::vector<GamepadSlot>& table, const std::vector<Gamepad>& connected);

CAMKIT_DETAIL_END
