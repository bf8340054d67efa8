// Turns the state of gamepads into held input, and gives each gamepad a number.
#pragma once

#include <camera/input/window_input.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

CAMKIT_DETAIL_BEGIN

// The input from one gamepad whose sticks and triggers are known to rest at 0.
Input held_on(const Gamepad& pad, double dead_zone);

// The gamepads that count for one view. A worn stick or trigger may rest anywhere, so each one is ignored
// until the user has moved it.
class Gamepads {
public:
    // Makes `pads` the gamepads of this view, less those for which `counts` returns false.
    template <typename Pads, typename Predicate>
    void update(const Pads& pads, Predicate counts) {
        const auto is_gone = [&](const Tracked& tracked) {
            return std::none_of(pads.begin(), pads.end(),
                                [&](const Gamepad& pad) { return pad.id == tracked.now.id && counts(pad); });
        };
        tracked_.erase(std::remove_if(tracked_.begin(), tracked_.end(), is_gone), tracked_.end());
        for (const Gamepad& pad : pads) {
            if (counts(pad)) add_or_refresh(pad);
        }
    }
    // The sum of their input. `seconds` have passed since the last call.
    Input held(double dead_zone, double seconds);

private:
    // In each pair, the left stick or trigger comes first.
    struct Tracked {
        Gamepad first_seen, now;
        std::array<bool, 2> is_stick_awake{}, is_trigger_awake{};
        std::array<double, 2> trigger_balance{};  // Seconds released, minus seconds pressed.

        Input held(double dead_zone, double seconds);
    };
    void add_or_refresh(const Gamepad& pad);

    std::vector<Tracked> tracked_;
};

// Assigns the numbers for WindowInput::Settings::gamepad. A gamepad keeps its number while it is connected,
// and a new gamepad takes the lowest number that is free.
class GamepadNumbers {
public:
    void update(const std::vector<Gamepad>& connected);
    int number_of(const Gamepad& pad) const;

private:
    std::vector<std::optional<int>> ids_;
};

CAMKIT_DETAIL_END
