#include <camera/control/free_look.hpp>

#include "travel.hpp"
#include "turning.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

glm::dvec3 free_course(const Camera& camera, const glm::dvec3& held) {
    return camera.precise_right() * held.x + camera.precise_up() * held.y + camera.precise_forward() * held.z;
}

}  // namespace

bool FreeLookController::update(Camera& camera, const Input& input, double dt) {
    using namespace detail;
    const Snapshot start(camera);
    const Step step(input, dt, settings);
    const double held_zoom = held_zoom_of(camera, step);
    const glm::dvec3 held = at_most_unit(step.held() - glm::dvec3(0, 0, held_zoom));
    const glm::dvec3 old_course = free_course(camera, held);

    const glm::dvec3 turn = smoothed_turn(camera, step, settings, momentum_.turn);
    const glm::dvec3 rotation = turn_about_own_axes(camera, turn);

    const glm::dvec3 course = mean_course(old_course, free_course(camera, held), rotation);
    travel(camera, course, view_drag_axes(camera), held_zoom, step, settings, momentum_);
    return start.differs_from(camera);
}

CAMKIT_NAMESPACE_END
