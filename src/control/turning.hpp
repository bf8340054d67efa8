// The steps of a turn: smooth it, limit it, make it.
// A turn is (pitch, yaw, roll) in radians. A rotation is a world axis times an angle in radians.
#pragma once

#include "../horizon.hpp"
#include "step.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// How much less to turn through a magnifying lens.
double zoomed_look_factor(const Lens& lens, Angle reference_fov);

// This frame's turn, from the look drag and the held rates.
inline glm::dvec3 smoothed_turn(const Camera& camera, const Step& step, const LookSettings& settings,
                                Lag& lag) {
    const double per_pixel = clamped_or_default(settings.look_per_pixel.in_radians(), 0, largest_factor,
                                                LookSettings().look_per_pixel.in_radians());
    const double factor =
        settings.look_reference_fov ? zoomed_look_factor(camera.lens(), *settings.look_reference_fov) : 1;
    const glm::dvec2 drag = step.look() * (-per_pixel * factor);  // right and down are both negative turns
    // A lens does not magnify roll.
    return step.turn_smoothing().apply(lag, {step.with_y_setting(drag.y), drag.x, 0},
                                       step.turn_rate() * glm::dvec3(factor, factor, 1));
}

inline double limited_pitch(const Camera& camera, double pitch, const LevelSettings& settings, Lag& lag) {
    const bool has_min = settings.min_pitch && is_finite(*settings.min_pitch);
    const double one_end = clamped_or_default(settings.max_pitch.in_radians(), has_min ? -quarter_turn : 0,
                                              quarter_turn, LevelSettings().max_pitch.in_radians());
    const double other_end =
        has_min ? std::clamp(settings.min_pitch->in_radians(), -quarter_turn, quarter_turn) : -one_end;
    const double low = std::min<double>(one_end, other_end);
    const double high = std::max<double>(one_end, other_end);

    // The angle from the view to the nearer pole is at least this, so most turns are plainly within limits.
    const double to_pole = glm::dot(camera.precise_up(), camera.precise_world_up());
    const double reach = std::abs(pitch) + std::abs(lag.pending.x);
    if (to_pole - reach > quarter_turn - std::min<double>(high, -low) || reach == 0) return pitch;
    return stop_at_limits(pitch, camera.pitch_angle().in_radians(), low, high, lag, 0);
}

inline double limited_yaw(const Camera& camera, double yaw, const LevelSettings& settings, Lag& lag) {
    const double most = clamped_or_default(settings.max_heading.in_radians(), 0, half_turn, half_turn);
    if (most == half_turn) return yaw;
    // Measured from the range's center, the seam at 180 degrees is in the middle of the forbidden arc.
    const Angle center = is_finite(settings.heading_center) ? settings.heading_center : Angle();
    const double heading = wrap_radians(camera.heading().in_radians() - wrap_radians(center.in_radians()));
    return stop_at_limits(yaw, heading, -most, most, lag, 1);
}

inline glm::dvec3 limited_turn(const Camera& camera, const glm::dvec3& turn, const LevelSettings& settings,
                               Lag& lag) {
    return {limited_pitch(camera, turn.x, settings, lag), limited_yaw(camera, turn.y, settings, lag), 0};
}

// What is left of `roll` after this frame. Levelling starts when the user moves, and then goes on by itself.
double roll_left(double roll, const Step& step, bool& levelling);

// Pitches and yaws with a level horizon, and returns the rotation. A rolled camera is levelled for the turn,
// and then gets back most of its roll.
inline glm::dvec3 pitch_and_yaw(Camera& camera, const glm::dvec3& turn, const Step& step, bool& levelling) {
    const double roll = has_no_roll(camera) ? 0 : camera.roll_angle().in_radians();
    if (roll == 0) levelling = false;
    const double new_roll = roll == 0 ? 0 : roll_left(roll, step, levelling);
    if (turn == glm::dvec3(0.0) && new_roll == roll) return turn;

    if (roll != 0) camera.roll(Angle::radians(-roll));
    const glm::dvec3 rotation = camera.precise_right() * turn.x + camera.precise_world_up() * turn.y;
    camera.pitch(Angle::radians(turn.x));
    camera.yaw(Angle::radians(turn.y));
    if (new_roll != 0) camera.roll(Angle::radians(new_roll));
    return rotation;
}

// Turns about the camera's own three axes at once, so that their order cannot matter, and returns the
// rotation.
inline glm::dvec3 turn_about_own_axes(Camera& camera, const glm::dvec3& turn) {
    const glm::dvec3 rotation =
        camera.precise_right() * turn.x + camera.precise_up() * turn.y + camera.precise_forward() * turn.z;
    const double angle = glm::length(turn);
    if (angle != 0) camera.rotate(rotation * (1 / angle), Angle::radians(angle));
    return rotation;
}

}  // namespace detail
CAMKIT_NAMESPACE_END
