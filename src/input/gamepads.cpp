#include "gamepads.hpp"

#include "../rotation/numeric.hpp"
#include "input_fields.hpp"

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

double valid_dead_zone(double dead_zone) {
    return clamped_or_default(dead_zone, 0, 0.95, 0.15);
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

Input input_from(const Gamepad& pad, const std::array<glm::dvec2, 2>& sticks,
                 const std::array<double, 2>& triggers) {
    Input input;
    input.right = sticks[0].x;
    input.forward = -sticks[0].y;
    input.yaw_rate = -sticks[1].x;
    input.pitch_rate = -sticks[1].y;
    input.up = triggers[1] - triggers[0];
    input.roll_rate = (pad.right_bumper ? 1 : 0) - (pad.left_bumper ? 1 : 0);
    input.fast = pad.left_stick_pressed;
    return input;
}

}  // namespace

Input held_on(const Gamepad& pad, double dead_zone) {
    const double zone = valid_dead_zone(dead_zone);
    return input_from(pad, {stick_response(stick_of(pad, 0), zone), stick_response(stick_of(pad, 1), zone)},
                      {response(trigger_of(pad, 0), zone, 1), response(trigger_of(pad, 1), zone, 1)});
}

Input Gamepads::Tracked::held(double dead_zone, double seconds) {
    constexpr double waking_move = 0.25;
    constexpr double farthest_rest = 0.35;  // A stick that was first seen further out was being pushed.
    std::array<glm::dvec2, 2> sticks{glm::dvec2(0.0), glm::dvec2(0.0)};
    std::array<double, 2> triggers{};
    for (std::size_t side = 0; side < 2; ++side) {
        // A worn stick returns to where it was first seen, so its dead zone must reach that far.
        const glm::dvec2 stick = stick_of(now, side);
        const double rest = glm::length(stick_of(first_seen, side));
        const double stick_zone = rest > dead_zone && rest < farthest_rest ? rest + 0.05 : dead_zone;
        if (glm::distance(stick, stick_of(first_seen, side)) > waking_move) is_stick_awake[side] = true;
        if (is_stick_awake[side]) sticks[side] = stick_response(stick, stick_zone);

        // A few gamepads report a released trigger as pressed. So a trigger that was first seen pressed
        // counts only once it has spent a second longer released than pressed.
        const double trigger = trigger_of(now, side);
        trigger_balance[side] += trigger <= dead_zone ? seconds : -seconds;
        if (trigger_of(first_seen, side) <= dead_zone || trigger_balance[side] > 1) {
            is_trigger_awake[side] = true;
        }
        if (is_trigger_awake[side]) triggers[side] = response(trigger, dead_zone, 1);
    }
    return input_from(now, sticks, triggers);
}

Input Gamepads::held(double dead_zone, double seconds) {
    Input sum;
    for (Tracked& tracked : tracked_) add_held(sum, tracked.held(valid_dead_zone(dead_zone), seconds));
    return sum;
}

void Gamepads::add_or_refresh(const Gamepad& pad) {
    const auto has_id = [&](const Tracked& tracked) { return tracked.now.id == pad.id; };
    const auto found = std::find_if(tracked_.begin(), tracked_.end(), has_id);
    if (found == tracked_.end()) return tracked_.push_back({pad, pad});
    found->now = pad;
}

void GamepadNumbers::update(const std::vector<Gamepad>& connected) {
    for (std::optional<int>& id : ids_) {
        const auto has_id = [&](const Gamepad& pad) { return pad.id == id; };
        if (std::none_of(connected.begin(), connected.end(), has_id)) id.reset();
    }
    if (ids_.size() < connected.size()) ids_.resize(connected.size());
    for (const Gamepad& pad : connected) {
        if (std::find(ids_.begin(), ids_.end(), pad.id) != ids_.end()) continue;
        *std::find(ids_.begin(), ids_.end(), std::nullopt) = pad.id;
    }
}

int GamepadNumbers::number_of(const Gamepad& pad) const {
    return static_cast<int>(std::find(ids_.begin(), ids_.end(), pad.id) - ids_.begin());
}

CAMKIT_DETAIL_END
