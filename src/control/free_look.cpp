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
    const detail::Snapshot start(camera);
    const detail::Step step(input, dt, settings);
    const glm::dvec3 held = detail::within_unit(step.held());
    const glm::dvec3 old_course = free_course(camera, held);

    const glm::dvec3 rotation =
        detail::turn_freely(camera, detail::wanted_turn(step, settings, momentum_.turn));

    const glm::dvec3 course = detail::mean_course(old_course, free_course(camera, held), rotation);
    detail::travel(camera, course, detail::view_drag_axes(camera), step, settings, momentum_);
    return start.differs_from(camera);
}

CAMKIT_NAMESPACE_END
