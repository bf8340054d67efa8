#include <camera/control/fly.hpp>

#include "travel.hpp"
#include "turning.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

inline glm::dvec3 flying_course(const Camera& camera, const glm::dvec3& held) {
    const glm::dvec3 along_view = camera.precise_right() * held.x + camera.precise_forward() * held.z;
    if (held.y == 0) return along_view;
    // World up is not perpendicular to the view, so the sum needs its length put back.
    const glm::dvec3 course = along_view + camera.precise_world_up() * held.y;
    const double length = glm::length(course);
    return length > 1e-6 * std::abs(held.y) ? course * (glm::length(held) / length) : glm::dvec3(0.0);
}

}  // namespace

bool FlyController::update(Camera& camera, const Input& input, double dt) {
    using namespace detail;
    const Snapshot start(camera);
    const Step step(input, dt, settings);
    const double held_zoom = held_zoom_of(camera, step);
    const glm::dvec3 held = at_most_unit(step.held() - glm::dvec3(0, 0, held_zoom));
    const glm::dvec3 old_course = flying_course(camera, held);

    const glm::dvec3 wanted = smoothed_turn(camera, step, settings, momentum_.turn);
    const glm::dvec3 turn = limited_turn(camera, wanted, settings, momentum_.turn);
    const glm::dvec3 rotation = pitch_and_yaw(camera, turn, step, momentum_.levelling);

    const glm::dvec3 course = mean_course(old_course, flying_course(camera, held), rotation);
    travel(camera, course, view_drag_axes(camera), held_zoom, step, settings, momentum_);
    return start.differs_from(camera);
}

CAMKIT_NAMESPACE_END
