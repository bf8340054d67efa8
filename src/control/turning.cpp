#include "turning.hpp"

#include "../horizon.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {
namespace {

// Rolls back at up to half a turn a second, and slows toward the end.
void level_out(Camera& camera, const Step& step, Momentum& momentum) {
    if (!momentum.levelling && step.is_idle()) return;
    const double roll = camera.roll_angle().in_radians();
    const double most = step.dt() * std::min<double>(half_turn, 0.1 + 8 * std::abs(roll));
    momentum.levelling = std::abs(roll) > most;
    if (std::abs(roll) > 1e-10) camera.roll(Angle::radians(-std::clamp(roll, -most, most)));
}

}  // namespace

glm::dvec3 turn_freely(Camera& camera, const glm::dvec3& turn) {
    const glm::dvec3 rotation =
        camera.precise_right() * turn.x + camera.precise_up() * turn.y + camera.precise_forward() * turn.z;
    camera.rotate(rotation, Angle::radians(glm::length(turn)));
    return rotation;
}

glm::dvec3 turn_upright(Camera& camera, const glm::dvec3& turn, const LevelSettings& settings,
                        const Step& step, Momentum& momentum) {
    const double max_pitch = sensible_radians(settings.max_pitch, quarter_turn, LevelSettings().max_pitch);
    const glm::dvec3 world_up = camera.precise_world_up();
    if (is_level_with_room(camera, turn.x, max_pitch)) {
        momentum.levelling = false;
        const glm::dvec3 rotation = camera.precise_right() * turn.x + world_up * turn.y;
        Access::pitch_then_yaw(camera, Angle::radians(turn.x), Angle::radians(turn.y));
        return rotation;
    }
    level_out(camera, step, momentum);

    // A camera that is past the limit is not pulled back, only kept from going further.
    const double pitch = camera.pitch_angle().in_radians();
    const auto room = [](double radians) {
        return radians > 1e-12 ? radians : 0;
    };  // none for rounding alone
    const double rise = std::clamp(turn.x, -room(max_pitch + pitch), room(max_pitch - pitch));
    // Nothing is saved up against the limit, so the next drag back responds at once.
    if (rise != turn.x) momentum.turn.pending.x = 0;

    const glm::dvec3 axis = level_right(camera);
    camera.rotate(axis, Angle::radians(rise));
    camera.yaw(Angle::radians(turn.y));
    return axis * rise + world_up * turn.y;
}

}  // namespace detail
CAMKIT_NAMESPACE_END
