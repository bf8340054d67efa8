#include "../camera/horizon.hpp"
#include "frame_input.hpp"

CAMKIT_DETAIL_BEGIN

// A rolled camera is levelled for the turn, and then gets back what remains of its roll.
glm::dvec3 Levelling::pitch_and_yaw(Camera& camera, const Turn& turn, const FrameInput& input) {
    const double roll = is_level(camera, angle_rounding) ? 0 : camera.roll_angle().in_radians();
    const double new_roll = remaining_roll(roll, input);
    if (turn.pitch == 0 && turn.yaw == 0 && new_roll == roll) return glm::dvec3(0.0);

    camera.roll(Angle::radians(-roll));
    const glm::dvec3 rotation = camera.precise_right() * turn.pitch + camera.precise_world_up() * turn.yaw;
    camera.pitch(Angle::radians(turn.pitch));
    camera.yaw(Angle::radians(turn.yaw));
    camera.roll(Angle::radians(new_roll));
    return rotation;
}

// It levels at up to half a turn a second, and more slowly toward the end.
double Levelling::remaining_roll(double roll, const FrameInput& input) {
    if (!is_under_way_ && input.is_idle()) return roll;
    const double most = input.dt * std::min<double>(half_turn, 0.1 + 8 * std::abs(roll));
    is_under_way_ = std::abs(roll) > most;
    return roll - std::clamp(roll, -most, most);
}

CAMKIT_DETAIL_END
