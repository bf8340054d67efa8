#include <camera/detail/devices.hpp>

#include "../camera/ranges.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

// 0 is the left one, and 1 the right.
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

// The response rises from 0 at the dead zone's edge to 1 at `full`.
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

Input Pad::held(const Gamepad& now, double dead_zone, double seconds) {
    constexpr double waking_move = 0.25;
    constexpr double farthest_rest = 0.35;  // a stick that was first seen further out was being pushed
    if (first_ && first_->id != now.id) *this = {};
    const Gamepad first = first_.value_or(now);
    first_ = first;

    const double zone = valid_dead_zone(dead_zone);
    std::array<glm::dvec2, 2> sticks{glm::dvec2(0.0), glm::dvec2(0.0)};
    std::array<double, 2> triggers{};
    for (std::size_t side = 0; side < 2; ++side) {
        // A worn stick goes back to where it was found, so its dead zone reaches that far.
        const double rest = glm::length(stick_of(first, side));
        const double stick_zone = rest > zone && rest < farthest_rest ? rest + 0.05 : zone;
        is_stick_awake_[side] =
            is_stick_awake_[side] || glm::distance(stick_of(now, side), stick_of(first, side)) > waking_move;
        if (is_stick_awake_[side]) sticks[side] = stick_response(stick_of(now, side), stick_zone);

        // A few pads give a released trigger as pressed. One that was found pressed counts only once it has
        // been released for longer than that, and so has proved to be the usual way round.
        const double trigger = trigger_of(now, side);
        trigger_seconds_released_[side] += trigger <= zone ? seconds : -seconds;
        const bool has_proved_itself = trigger_of(first, side) <= zone || trigger_seconds_released_[side] > 1;
        is_trigger_awake_[side] = is_trigger_awake_[side] || has_proved_itself;
        if (is_trigger_awake_[side]) triggers[side] = response(trigger, zone, 1);
    }
    return input_from(now, sticks, triggers);
}

CAMKIT_DETAIL_END
