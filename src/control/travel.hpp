// How the fly, walk and free-look controllers move, once each has said which way.
#pragma once

#include "zooming.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// Shortens held input to length 1, so that diagonals are no faster.
inline glm::dvec3 at_most_unit(const glm::dvec3& held) {
    const double squared = glm::dot(held, held);
    return squared > 1 ? held * (1 / std::sqrt(squared)) : held;
}

// Moving along an orthographic view changes nothing in the picture, so there held forward zooms instead.
inline double held_zoom_of(const Camera& camera, const Step& step) {
    return camera.lens().projection() == Projection::orthographic ? step.held().z : 0;
}

// The mean of a direction that turned from `before` to `after` during the frame, so that the camera follows
// the same arc at any frame rate. It is the trapezoid rule with its end correction (Euler-Maclaurin): the
// direction changes at the rate cross(rotation, direction). The rule fails for a turn of over 180 degrees.
inline glm::dvec3 mean_course(const glm::dvec3& before, const glm::dvec3& after, const glm::dvec3& rotation) {
    if (glm::dot(rotation, rotation) > half_turn * half_turn) return after;
    return (before + after) * 0.5 + glm::cross(rotation, before - after) * (1.0 / 12);
}

// The directions in which the wheel and a pan move a camera.
struct DragAxes {
    glm::dvec3 ahead;
    glm::dvec3 pan_right;
    glm::dvec3 pan_up;
};

inline DragAxes view_drag_axes(const Camera& camera) {
    return {camera.precise_forward(), camera.precise_right(), camera.precise_up()};
}

// Does what the wheel is set to do, and returns the distance to move ahead for it.
double apply_wheel(Camera& camera, const Step& step, double held_zoom, TravelSettings& settings, Lag& zoom);

// Moves as far as the collision hook allows.
void move_through_hook(Camera& camera, const glm::dvec3& offset, const TravelSettings& settings, Lag& lag);

// Moves along `course`, a world direction no longer than 1, and by the wheel and the pan.
inline void travel(Camera& camera, const glm::dvec3& course, const DragAxes& axes, double held_zoom,
                   const Step& step, TravelSettings& settings, Momentum& momentum) {
    const double speed =
        clamped_or_default(settings.speed, 0, max_length, TravelSettings().speed) * step.pace();
    const bool uses_wheel = step.scroll() != 0 || held_zoom != 0 || !momentum.zoom.is_at_rest();
    const double ahead = uses_wheel ? apply_wheel(camera, step, held_zoom, settings, momentum.zoom) : 0;
    glm::dvec3 offset = step.smoothing().apply(momentum.travel, axes.ahead * ahead, course * speed);
    if (const glm::dvec2 drag = step.pan(); drag != glm::dvec2(0.0)) {
        // The scene follows the cursor, so the camera goes the other way.
        const glm::dvec2 pan = drag * pixel_size(camera);
        offset += axes.pan_up * pan.y - axes.pan_right * pan.x;
    }

    if (settings.collide) {
        move_through_hook(camera, offset, settings, momentum.travel);
    } else {
        camera.move(offset);
    }
}

}  // namespace detail
CAMKIT_NAMESPACE_END
