#include "gamepads.hpp"

#include "../camera/timing.hpp"

#include <utility>

CAMKIT_DETAIL_BEGIN
namespace {

// Side 0 is the left, and side 1 the right.
glm::dvec2 stick_of(const Gamepad& pad, std::size_t side) {
    return {clamped_or_zero(side == 0 ? pad.left_x : pad.right_x, 1),
            clamped_or_zero(side == 0 ? pad.left_y : pad.right_y, 1)};
}

double trigger_of(const Gamepad& pad, std::size_t side) {
    return clamped_or_default(side == 0 ? pad.left_trigger : pad.right_trigger, 0, 1, 0);
}

// The response rises from 0 at the edge of the dead zone to 1 at `full`.
double response(double deflection, double dead_zone, double full) {
    return std::clamp((deflection - dead_zone) / (full - dead_zone), 0.0, 1.0);
}

// The dead zone is round, so that it does not bend diagonals. Many sticks reach only 0.92 on a diagonal.
glm::dvec2 stick_response(const glm::dvec2& stick, double dead_zone) {
    return safe_normalize(stick) *
           response(glm::length(stick), dead_zone, std::max<double>(0.9, dead_zone + 0.05));
}

}  // namespace

Input TrackedGamepad::held(double dead_zone, double time) {
    constexpr double waking_move = 0.25;
    constexpr double farthest_rest = 0.35;  // A stick that was first seen further out was being pushed.
    const double zone = clamped_or_default(dead_zone, 0, 0.95, 0.15);
    const double seconds = clamped_dt(time - std::exchange(last_time, time).value_or(time));
    std::array<glm::dvec2, 2> sticks{glm::dvec2(0.0), glm::dvec2(0.0)};
    std::array<double, 2> triggers{};
    for (std::size_t side = 0; side < 2; ++side) {
        // A worn stick returns to where it was first seen, so its dead zone must reach that far.
        const glm::dvec2 stick = stick_of(now, side);
        const double rest = glm::length(stick_of(first_seen, side));
        const double stick_zone = rest > zone && rest < farthest_rest ? rest + 0.05 : zone;
        if (glm::distance(stick, stick_of(first_seen, side)) > waking_move) is_stick_awake[side] = true;
        if (is_stick_awake[side]) sticks[side] = stick_response(stick, stick_zone);

        // A few gamepads report a released trigger as pressed. So a trigger that was first seen pressed
        // counts only once it has spent a second longer released than pressed.
        const double trigger = trigger_of(now, side);
        trigger_balance[side] += trigger <= zone ? seconds : -seconds;
        if (trigger_of(first_seen, side) <= zone || trigger_balance[side] > 1) is_trigger_awake[side] = true;
        if (is_trigger_awake[side]) triggers[side] = response(trigger, zone, 1);
    }

    Input input;
    input.right = sticks[0].x;
    input.forward = -sticks[0].y;
    input.yaw_rate = -sticks[1].x;
    input.pitch_rate = -sticks[1].y;
    input.up = triggers[1] - triggers[0];
    input.roll_rate = (now.right_bumper ? 1 : 0) - (now.left_bumper ? 1 : 0);
    input.fast = now.left_stick_pressed;
    return input;
}

void refresh(GamepadSlot& slot, const Gamepad& pad) {
    if (!slot || slot->now.id != pad.id) slot = TrackedGamepad{pad, pad};
    slot->now = pad;
}

void refresh(std::vector<GamepadSlot>& table, const std::vector<Gamepad>& connected) {
    for (GamepadSlot& slot : table) {
        const auto is_in_slot = [&](const Gamepad& pad) { return slot && slot->now.id == pad.id; };
        if (std::none_of(connected.begin(), connected.end(), is_in_slot)) slot.reset();
    }
    if (table.size() < connected.size()) table.resize(connected.size());
    for (const Gamepad& pad : connected) {
        const auto holds_pad = [&](const GamepadSlot& slot) { return slot && slot->now.id == pad.id; };
        const auto found = std::find_if(table.begin(), table.end(), holds_pad);
        refresh(found != table.end() ? *found : *std::find(table.begin(), table.end(), std::nullopt), pad);
    }
}

CAMKIT_DETAIL_END
