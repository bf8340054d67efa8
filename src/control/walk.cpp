#include <camera/control/walk.hpp>

#include "../horizon.hpp"
#include "travel.hpp"
#include "turning.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

// Ahead comes from the camera's right rather than its forward, so it is just as good looking straight down.
detail::DragAxes ground_axes(const Camera& camera) {
    const glm::dvec3 right = detail::level_right(camera);
    const glm::dvec3 ahead = glm::cross(camera.precise_world_up(), right);
    return {ahead, right, ahead};
}

glm::dvec3 walking_course(const Camera& camera, const glm::dvec3& held) {
    const detail::DragAxes axes = ground_axes(camera);
    return axes.pan_right * held.x + axes.scroll * held.z;
}

}  // namespace

bool WalkController::update(Camera& camera, const Input& input, double dt) {
    Input grounded = input;
    grounded.up = 0;
    const detail::Snapshot start(camera);
    const detail::Step step(grounded, dt, settings);
    const glm::dvec3 held = detail::within_unit(step.held());
    const glm::dvec3 old_course = walking_course(camera, held);

    const glm::dvec3 turn = detail::wanted_turn(step, settings, momentum_.turn);
    detail::turn_upright(camera, turn, settings, step, momentum_);

    const glm::dvec3 world_up = camera.precise_world_up();
    const glm::dvec3 course =
        detail::mean_course(old_course, walking_course(camera, held), world_up * turn.y);
    // A sloping obstacle may have deflected the momentum off the ground.
    momentum_.travel.pending = detail::across(momentum_.travel.pending, world_up);
    detail::travel(camera, course, ground_axes(camera), step, settings, momentum_);
    return start.differs_from(camera);
}

CAMKIT_NAMESPACE_END
