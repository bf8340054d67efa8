// The step that slides a circling camera across its view, or along the ground.
#pragma once

#include "coast.hpp"
#include "course.hpp"
#include "ground.hpp"

CAMKIT_DETAIL_BEGIN

struct Pan {
    bool is_on_ground;

    glm::dvec3 offset(const Camera& camera, const FrameInput& input, const Easing& coasting,
                      Steps& steps) const {
        constexpr double viewport_heights_per_second = 0.6;  // for a held key or a full stick
        const double speed = viewport_heights_per_second * camera.lens().viewport().y * input.pace;
        const glm::dvec2 keys = glm::dvec2(-input.held.right, input.held.up) * speed;  // as a drag
        const glm::dvec2 held = steps.held_pan.smooth({glm::dvec2(0.0), keys}, input.easing);

        const double depth = steps.grip.depth(camera);
        const Axes axes = is_on_ground ? ground_axes(camera) : own_axes(camera);
        const glm::dvec3 drag = is_on_ground ? ground_between(camera, steps.grip.from_eye(camera),
                                                              input.cursor, input.cursor - input.pan)
                                             : pan_offset(camera.lens(), depth, input.pan, axes);
        return steps.pan_coast.follow(drag, input, coasting) + pan_offset(camera.lens(), depth, held, axes);
    }
};

CAMKIT_DETAIL_END
