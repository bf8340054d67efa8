// Converts a drag to an angle, and applies the limits on pitch and heading. Travelling and orbiting share
// this.
#pragma once

#include "frame_input.hpp"

// Inlines everything that a function calls. It is used on the two motions, which run in every frame.
#ifdef __GNUC__
#define CAMKIT_DETAIL_FLATTEN [[gnu::flatten]]
#else
#define CAMKIT_DETAIL_FLATTEN
#endif

CAMKIT_DETAIL_BEGIN

// `default_per_pixel` applies while LookSettings::look_per_pixel is automatic.
Requested<Turn> requested_turn(const Lens& lens, const FrameInput& input, const Rules& rules,
                               Angle default_per_pixel);

// How far the camera may pitch and yaw from its current orientation.
struct TurnLimits {
    TurnLimits(const Camera& camera, const Rules& rules);

    Headroom pitch, yaw;
};

// Smooths turns and applies them. The two turn functions return the rotation that they applied, as a world
// axis times an angle in radians.
class Turning {
public:
    Turn smooth(const Requested<Turn>& requested, const Damping& damping);
    glm::dvec3 turn_level(Camera& camera, const Turn& turn, const TurnLimits& limits,
                          const FrameInput& input);
    static glm::dvec3 turn_freely(Camera& camera, const Turn& turn);

    bool is_at_rest() const { return pitch_.is_at_rest() && yaw_.is_at_rest() && roll_.is_at_rest(); }

private:
    Smoother<double> pitch_, yaw_, roll_;
    bool is_levelling_ = false;
};

// Turns a view of a glide until it is within the limits, and keeps its roll. If `before` is not null and is
// past a limit, the view may be equally far past that limit.
void turn_into_limits(Camera& view, const Camera* before, const Rules& rules);

// Returns a full turn, positive or negative, if the short way between two views crosses forbidden headings.
// Otherwise it returns 0.
double yaw_around_limit(const Camera& from, const Camera& to, const Rules& rules);

CAMKIT_DETAIL_END
