// The two ways in which controllers turn a camera: upright, and freely.
// A turn is (pitch, yaw, roll) in radians. What comes back is the turn made, as a world axis times its angle.
#pragma once

#include "smoothing.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// This frame's turn from the look drag and the held rates.
inline glm::dvec3 wanted_turn(const Step& step, const LookSettings& settings, Lag& lag) {
    const double per_pixel =
        sensible_radians(settings.look_per_pixel, largest_factor, LookSettings().look_per_pixel);
    const glm::dvec2 drag = step.look() * -per_pixel;  // right and down are both negative turns
    return smooth(lag, {drag.y, drag.x, 0}, step.turn_rate(), step);
}

// Turns about the camera's own axes, all at once, so that the order of pitch, yaw and roll cannot matter.
glm::dvec3 turn_freely(Camera& camera, const glm::dvec3& turn);

// Pitches as far as the limit allows, then yaws about world up. A rolled camera also levels out.
glm::dvec3 turn_upright(Camera& camera, const glm::dvec3& turn, const LevelSettings& settings,
                        const Step& step, Momentum& momentum);

// Whether the camera is level, and sure to stay within the limit if it pitches so far either way.
// For a level camera, up . world_up is the sine of the angle to the nearer pole, and a sine is never more
// than its angle, so this needs no inverse trigonometry.
inline bool is_level_with_room(const Camera& camera, double pitch, double max_pitch) {
    const glm::dvec3 world_up = camera.precise_world_up();
    return std::abs(glm::dot(camera.precise_right(), world_up)) < 1e-10 &&
           glm::dot(camera.precise_up(), world_up) > quarter_turn - max_pitch + std::abs(pitch);
}

}  // namespace detail
CAMKIT_NAMESPACE_END
