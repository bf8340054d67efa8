// The step that keeps pitch and heading within LevelSettings.
#pragma once

#include "../camera/horizon.hpp"
#include "smoother.hpp"

CAMKIT_DETAIL_BEGIN

class TurnLimits {
public:
    TurnLimits(const Camera& camera, const LevelSettings& settings)
        : pitch(pitch_room(camera, settings)), yaw(yaw_room(camera, settings)) {
        // At a pole roll becomes heading, so with a heading limit a rolled camera stops just short.
        if (yaw.most == no_limit.most || is_level(camera, angle_rounding)) return;
        constexpr double nearly_up = quarter_turn - 10 * pole_radius;
        pitch.narrow_to({camera.pitch_angle().in_radians(), -nearly_up, nearly_up});
    }

    Turn limit(const Turn& turn, TurnSmoother& smoother) const {
        return {smoother.pitch.stop_at_limits(turn.pitch, pitch), smoother.yaw.stop_at_limits(turn.yaw, yaw),
                0};
    }

    Room pitch, yaw;

private:
    static Room pitch_room(const Camera& camera, const LevelSettings& settings) {
        const bool has_min = settings.min_pitch && is_finite(*settings.min_pitch);
        const double one_end =
            clamped_or_default(settings.max_pitch.in_radians(), has_min ? -quarter_turn : 0, quarter_turn,
                               LevelSettings().max_pitch.in_radians());
        const double other_end =
            has_min ? std::clamp(settings.min_pitch->in_radians(), -quarter_turn, quarter_turn) : -one_end;
        const auto [low, high] = std::minmax(one_end, other_end);
        return {camera.pitch_angle().in_radians(), low, high};
    }

    static Room yaw_room(const Camera& camera, const LevelSettings& settings) {
        const double most = clamped_or_default(settings.max_heading.in_radians(), 0, half_turn, half_turn);
        if (most == half_turn) return no_limit;
        // Measured from the range's center, the seam at 180 degrees is in the middle of the forbidden arc.
        const Angle center = is_finite(settings.heading_center) ? settings.heading_center : Angle();
        return {wrap_radians(camera.heading().in_radians() - wrap_radians(center.in_radians())), -most, most};
    }
};

CAMKIT_DETAIL_END
