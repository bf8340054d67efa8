// How the fly, walk and free-look controllers move, once each has said which way.
#pragma once

#include "smoothing.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// Shortens held input to length 1, so that diagonals are no faster.
inline glm::dvec3 within_unit(const glm::dvec3& held) {
    const double squared = glm::dot(held, held);
    return held * (squared > 1 ? 1 / std::sqrt(squared) : 1);
}

// The mean of a direction that turned from `before` to `after` during the frame, so that the camera follows
// the same arc at any frame rate. It is the trapezoid rule with its end correction (Euler-Maclaurin): the
// direction changes at the rate `rotation x direction`.
inline glm::dvec3 mean_along_arc(const glm::dvec3& before, const glm::dvec3& after,
                                 const glm::dvec3& rotation) {
    return (before + after) * 0.5 + glm::cross(rotation, before - after) * (1.0 / 12);
}

// The same for a turn of any size. A flick of over half a turn has no arc to speak of.
inline glm::dvec3 mean_course(const glm::dvec3& before, const glm::dvec3& after, const glm::dvec3& rotation) {
    return glm::length(rotation) > half_turn ? after : mean_along_arc(before, after, rotation);
}

// The directions in which the wheel and a pan move a camera.
struct DragAxes {
    glm::dvec3 scroll;
    glm::dvec3 pan_right;
    glm::dvec3 pan_up;
};

// Moves along `course`, a world direction no longer than 1, and by the wheel and the pan.
void travel(Camera& camera, const glm::dvec3& course, const DragAxes& axes, const Step& step,
            TravelSettings& settings, Momentum& momentum);

inline DragAxes view_drag_axes(const Camera& camera) {
    return {camera.precise_forward(), camera.precise_right(), camera.precise_up()};
}

}  // namespace detail
CAMKIT_NAMESPACE_END
