// The step that says which way, and how fast, the held keys move a camera that is also turning.
#pragma once

#include "../camera/horizon.hpp"
#include "frame_input.hpp"

CAMKIT_DETAIL_BEGIN

// The world directions in which right, up and forward lead.
struct Axes {
    glm::dvec3 right, up, forward;
};

inline Axes own_axes(const Camera& camera) {
    return {camera.precise_right(), camera.precise_up(), camera.precise_forward()};
}

// Forward comes from the camera's right, so it is just as good looking straight down. Up leads forward too.
inline Axes ground_axes(const Camera& camera) {
    const glm::dvec3 right = is_level(camera, angle_rounding) ? camera.precise_right() : level_right(camera);
    const glm::dvec3 forward = glm::cross(camera.precise_world_up(), right);
    return {right, forward, forward};
}

class Course {
public:
    // Make it before the turn.
    Course(const Axes& axes, const Held& held, double pace, const TravelSettings& settings)
        : held_(held),
          before_(direction(axes)),
          speed_(pace * clamped_or_default(settings.speed, 0, max_length, TravelSettings().speed)) {}

    // The mean velocity over the frame, so that the camera follows the same arc at any frame rate. The mean
    // of the first and last direction is a little too short, since it lies on the chord between them and not
    // on the arc. The cross product adds what is missing; it holds for a turn of up to 180 degrees.
    glm::dvec3 velocity(const Axes& turned_axes, const glm::dvec3& rotation) const {
        const glm::dvec3 after = direction(turned_axes);
        if (glm::dot(rotation, rotation) > half_turn * half_turn) return after * speed_;
        return ((before_ + after) * 0.5 + glm::cross(rotation, before_ - after) * (1.0 / 12)) * speed_;
    }

private:
    // Its length is at most 1, so diagonals are no faster, whatever the angle between the axes.
    glm::dvec3 direction(const Axes& axes) const {
        const glm::dvec3 sum = axes.right * held_.right + axes.up * held_.up + axes.forward * held_.forward;
        const double effort = held_.right * held_.right + held_.up * held_.up + held_.forward * held_.forward;
        const double squared = glm::dot(sum, sum);
        return squared > 1e-12 * effort ? sum * std::sqrt(std::min<double>(effort, 1) / squared)
                                        : glm::dvec3(0.0);
    }

    Held held_;
    glm::dvec3 before_;
    double speed_;
};

// The move that makes what is at `depth` follow a drag: the camera goes the other way.
inline glm::dvec3 pan_offset(const Lens& lens, double depth, const glm::dvec2& drag, const Axes& axes) {
    const glm::dvec2 pan = drag * lens.view_size(depth) / lens.viewport();
    return axes.up * pan.y - axes.right * pan.x;
}

CAMKIT_DETAIL_END
