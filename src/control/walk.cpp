#include <camera/control/walk.hpp>

#include "travel.hpp"
#include "turning.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

// Ahead comes from the camera's right rather than its forward, so it is just as good looking straight down.
inline detail::DragAxes ground_axes(const Camera& camera) {
    const glm::dvec3 right =
        detail::has_no_roll(camera) ? camera.precise_right() : detail::level_right(camera);
    const glm::dvec3 ahead = glm::cross(camera.precise_world_up(), right);
    return {ahead, right, ahead};
}

glm::dvec3 walking_course(const detail::DragAxes& ground, const glm::dvec3& held) {
    return ground.pan_right * held.x + ground.ahead * held.z;
}

}  // namespace

bool WalkController::update(Camera& camera, const Input& input, double dt) {
    using namespace detail;
    const Snapshot start(camera);
    Step step(input, dt, settings);
    step.ignore_up();
    const glm::dvec3 held = at_most_unit(step.held());
    const glm::dvec3 old_course = walking_course(ground_axes(camera), held);

    const glm::dvec3 wanted = smoothed_turn(camera, step, settings, momentum_.turn);
    const glm::dvec3 turn = limited_turn(camera, wanted, settings, momentum_.turn);
    pitch_and_yaw(camera, turn, step, momentum_.levelling);

    const glm::dvec3 world_up = camera.precise_world_up();
    const DragAxes ground = ground_axes(camera);
    const glm::dvec3 course = mean_course(old_course, walking_course(ground, held), world_up * turn.y);
    // A sloping obstacle may have deflected the momentum off the ground.
    momentum_.travel.pending = across(momentum_.travel.pending, world_up);
    travel(camera, course, ground, 0, step, settings, momentum_);
    return start.differs_from(camera);
}

CAMKIT_NAMESPACE_END
