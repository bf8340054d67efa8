// The steps of a turn, in order: it is requested, smoothed, limited and applied. The limits for glides
// follow.
#include "turning.hpp"

#include "../../path/blend.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

// Measuring from heading_center puts the wrap-around at 180 degrees inside the forbidden headings.
double heading_from_center(const Camera& camera, const Rules& rules) {
    return wrap_radians(camera.heading().in_radians() - wrap_radians(rules.heading_center));
}

// A rolled camera starts to level out when the user moves. It rolls by up to 180 degrees a second, and more
// slowly near the end.
double remaining_roll(double roll, double dt) {
    const double step = dt * std::min<double>(half_turn, 0.1 + 8 * std::abs(roll));
    return roll - std::clamp(roll, -step, step);
}

}  // namespace

Requested<Turn> requested_turn(const Lens& lens, const FrameInput& input, const Rules& rules,
                               Angle default_per_pixel) {
    // A zoomed-in lens turns more slowly, so that the picture moves at the same speed.
    const double lens_factor =
        rules.reference_tan_half_fov ? tan_half_fov(lens.vertical_fov()) / *rules.reference_tan_half_fov : 1;
    const double per_pixel = rules.look_per_pixel.value_or(default_per_pixel.in_radians());
    // Dragging right and down gives a negative yaw and a negative pitch.
    const glm::dvec2 drag = input.look * rules.look_sign * (-per_pixel * lens_factor);
    const Turn& rate = input.turn_rate;
    return {{drag.y, drag.x, 0}, {rate.pitch * lens_factor, rate.yaw * lens_factor, rate.roll}};
}

Turn Turning::smooth(const Requested<Turn>& requested, const Damping& damping) {
    return {pitch_.smooth({requested.at_once.pitch, requested.per_second.pitch}, damping),
            yaw_.smooth({requested.at_once.yaw, requested.per_second.yaw}, damping),
            roll_.smooth({requested.at_once.roll, requested.per_second.roll}, damping)};
}

TurnLimits::TurnLimits(const Camera& camera, const Rules& rules) : pitch(no_limit), yaw(no_limit) {
    const double now = camera.pitch_angle().in_radians();
    pitch = {now, rules.pitch.low, rules.pitch.high};
    if (rules.max_heading == half_turn) return;
    yaw = {heading_from_center(camera, rules), -rules.max_heading, rules.max_heading};
    // At a pole, roll and heading are the same rotation, so a rolled camera stops just before the pole.
    constexpr double nearly_up = quarter_turn - 10 * pole_radius;
    if (!is_level(camera, angle_rounding)) pitch.narrow_to({now, -nearly_up, nearly_up});
}

// Pitch and yaw assume a level camera. So any roll is removed first, and restored afterwards.
glm::dvec3 Turning::turn_level(Camera& camera, const Turn& turn, const TurnLimits& limits,
                               const FrameInput& input) {
    const double pitch = pitch_.stop_at_limits(turn.pitch, limits.pitch);
    const double yaw = yaw_.stop_at_limits(turn.yaw, limits.yaw);
    const double roll = is_level(camera, angle_rounding) ? 0 : camera.roll_angle().in_radians();
    is_levelling_ = roll != 0 && (is_levelling_ || !input.is_idle());
    const double new_roll = is_levelling_ ? remaining_roll(roll, input.dt) : roll;
    if (pitch == 0 && yaw == 0 && new_roll == roll) return glm::dvec3(0.0);

    if (roll != 0) camera.roll(Angle::radians(-roll));
    const glm::dvec3 rotation = camera.precise_right() * pitch + camera.precise_world_up() * yaw;
    camera.pitch(Angle::radians(pitch));
    camera.yaw(Angle::radians(yaw));
    is_levelling_ = is_levelling_ && new_roll != 0;
    if (new_roll != 0) camera.roll(Angle::radians(new_roll));
    return rotation;
}

// Pitch, yaw and roll are combined into one rotation vector, so their order does not matter.
glm::dvec3 Turning::turn_freely(Camera& camera, const Turn& turn) {
    const glm::dvec3 rotation = camera.precise_right() * turn.pitch + camera.precise_up() * turn.yaw +
                                camera.precise_forward() * turn.roll;
    apply_rotation(camera, rotation);
    return rotation;
}

void turn_into_limits(Camera& view, const Camera* before, const Rules& rules) {
    if (!rules.stays_level()) return;
    const auto way_back = [&](auto angle_of, double low, double high) {
        const double angle = angle_of(view);
        const double earlier = before != nullptr ? angle_of(*before) : low;
        const double change =
            std::clamp(angle, std::min<double>(low, earlier), std::max<double>(high, earlier)) - angle;
        return std::abs(change) > angle_rounding ? change : 0;
    };
    const double pitch = way_back([](const Camera& camera) { return camera.pitch_angle().in_radians(); },
                                  rules.pitch_in_glides.low, rules.pitch_in_glides.high);
    const double yaw = way_back([&](const Camera& camera) { return heading_from_center(camera, rules); },
                                -rules.max_heading, rules.max_heading);
    view.rotate(level_right(view), Angle::radians(pitch));
    view.yaw(Angle::radians(yaw));
}

double yaw_around_limit(const Camera& from, const Camera& to, const Rules& rules) {
    if (rules.max_heading == half_turn || !is_level(from) || !is_level(to)) return 0;
    const double allowed_way = heading_from_center(to, rules) - heading_from_center(from, rules);
    const double short_way = pitch_and_yaw_between(from, to).y;
    return 2 * half_turn * std::round((allowed_way - short_way) / (2 * half_turn));
}

CAMKIT_DETAIL_END
