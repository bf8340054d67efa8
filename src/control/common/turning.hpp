// From a drag to an angle, and the limits on pitch and heading. Both motions turn through these.
#pragma once

#include "frame_input.hpp"

CAMKIT_DETAIL_BEGIN

// `usual_per_pixel` counts while LookSettings::look_per_pixel is automatic.
Wanted<Turn> wanted_turn(const Lens& lens, const FrameInput& input, const Rules& rules,
                         Angle usual_per_pixel);

// How far the camera may pitch and yaw from where it is.
struct TurnLimits {
    // A limit that is farther off than `pitch_reach` may be left out.
    TurnLimits(const Camera& camera, const Rules& rules, double pitch_reach = half_turn);

    Headroom pitch, yaw;
};

// What is left of a turn. The calls that turn give the rotation: a world axis times an angle in radians.
class Turning {
public:
    Turn smooth(const Wanted<Turn>& wanted, const Easing& easing);
    // The most that this frame's turn and what is still to come can pitch.
    double pitch_reach(const Turn& turn) const { return std::abs(turn.pitch) + std::abs(pitch_.pending()); }
    glm::dvec3 turn_level(Camera& camera, const Turn& turn, const TurnLimits& limits,
                          const FrameInput& input);
    static glm::dvec3 turn_freely(Camera& camera, const Turn& turn);

    bool is_at_rest() const { return pitch_.is_at_rest() && yaw_.is_at_rest() && roll_.is_at_rest(); }

private:
    Smoother<double> pitch_, yaw_, roll_;
    bool is_levelling_ = false;
};

// The pitch and yaw that bring a glide's view within the limits. If `before` is past one, so may the view be.
Turn turn_into_limits(const Camera& view, const Camera* before, const Rules& rules);
// Applies it, and keeps the roll.
void apply_pitch_and_yaw_level(Camera& camera, const Turn& turn);

// 0, or a whole turn either way if the short way between the two leads through forbidden headings.
double yaw_round_the_limit(const Camera& from, const Camera& to, const Rules& rules);

CAMKIT_DETAIL_END
