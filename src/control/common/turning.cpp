// A turn, in the order in which it happens: wanted, smoothed, limited, applied. Then the same limits for
// glides.
#include "turning.hpp"

#include "../../path/between.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

// Measured from the range's center, the seam at 180 degrees is in the middle of the forbidden arc.
double heading_from_center(const Camera& camera, const Rules& rules) {
    return wrap_radians(camera.heading().in_radians() - wrap_radians(rules.heading_center));
}

// Levelling starts when the user moves, and goes on by itself: at up to half a turn a second, and more slowly
// toward the end.
double remaining_roll(double roll, double dt) {
    const double most = dt * std::min<double>(half_turn, 0.1 + 8 * std::abs(roll));
    return roll - std::clamp(roll, -most, most);
}

}  // namespace

Wanted<Turn> wanted_turn(const Lens& lens, const FrameInput& input, const Rules& rules,
                         Angle usual_per_pixel) {
    // How much less to pitch and yaw through a magnifying lens.
    const double lens_factor =
        rules.reference_tan_half_fov ? tan_half_fov(lens.vertical_fov()) / *rules.reference_tan_half_fov : 1;
    const double per_pixel = rules.look_per_pixel.value_or(usual_per_pixel.in_radians());
    const glm::dvec2 drag =
        input.look * rules.look_sign * (-per_pixel * lens_factor);  // right and down are negative
    const Turn& rate = input.turn_rate;
    return {{drag.y, drag.x, 0}, {rate.pitch * lens_factor, rate.yaw * lens_factor, rate.roll}};
}

Turn Turning::smooth(const Wanted<Turn>& wanted, const Easing& easing) {
    return {pitch_.smooth({wanted.at_once.pitch, wanted.per_second.pitch}, easing),
            yaw_.smooth({wanted.at_once.yaw, wanted.per_second.yaw}, easing),
            roll_.smooth({wanted.at_once.roll, wanted.per_second.roll}, easing)};
}

TurnLimits::TurnLimits(const Camera& camera, const Rules& rules, double pitch_reach)
    : pitch(no_limit), yaw(no_limit) {
    const double most = rules.most_heading;
    // An angle up to 90 degrees is less than 1.6 times its sine.
    const double steepest =
        1.6 * std::abs(glm::dot(camera.precise_forward(), camera.precise_world_up())) + pitch_reach + 1e-6;
    if (most == half_turn && rules.pitch.low < -steepest && steepest < rules.pitch.high) return;

    const double now = camera.pitch_angle().in_radians();
    pitch = {now, rules.pitch.low, rules.pitch.high};

    if (most == half_turn) return;
    yaw = {heading_from_center(camera, rules), -most, most};
    // At a pole roll becomes heading, so a rolled camera stops just short of it.
    constexpr double nearly_up = quarter_turn - 10 * pole_radius;
    if (!is_level(camera, angle_rounding)) pitch.narrow_to({now, -nearly_up, nearly_up});
}

// A rolled camera is levelled for the turn, and then gets back what remains of its roll.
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

// One rotation about all three of the camera's own axes, so that their order cannot matter.
glm::dvec3 Turning::turn_freely(Camera& camera, const Turn& turn) {
    const glm::dvec3 rotation = camera.precise_right() * turn.pitch + camera.precise_up() * turn.yaw +
                                camera.precise_forward() * turn.roll;
    camera.rotate(rotation, Angle::radians(glm::length(rotation)));
    return rotation;
}

Turn turn_into_limits(const Camera& view, const Camera* before, const Rules& rules) {
    if (!rules.stays_level()) return {};
    const auto way_back = [&](auto angle_of, double low, double high) {
        const double angle = angle_of(view);
        const double earlier = before != nullptr ? angle_of(*before) : low;
        const double change =
            std::clamp(angle, std::min<double>(low, earlier), std::max<double>(high, earlier)) - angle;
        return std::abs(change) > angle_rounding ? change : 0;
    };
    const auto [lowest, highest] = rules.pitch_in_glides;
    const double most = rules.most_heading;
    return {way_back([](const Camera& camera) { return camera.pitch_angle().in_radians(); }, lowest, highest),
            way_back([&](const Camera& camera) { return heading_from_center(camera, rules); }, -most, most),
            0};
}

void apply_pitch_and_yaw_level(Camera& camera, const Turn& turn) {
    if (turn.pitch != 0) camera.rotate(level_right(camera), Angle::radians(turn.pitch));
    camera.yaw(Angle::radians(turn.yaw));
}

double yaw_round_the_limit(const Camera& from, const Camera& to, const Rules& rules) {
    if (rules.most_heading == half_turn || !is_level(from) || !is_level(to)) return 0;
    const double allowed_way = heading_from_center(to, rules) - heading_from_center(from, rules);
    const double short_way = pitch_and_yaw_between(from, to).y;
    return 2 * half_turn * std::round((allowed_way - short_way) / (2 * half_turn));
}

CAMKIT_DETAIL_END
