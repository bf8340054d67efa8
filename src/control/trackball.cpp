#include <camera/control/trackball.hpp>

#include <camera/rotation/trackball.hpp>

#include "orbiting.hpp"
#include "turning.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

// The camera's pitch, yaw and roll that make the scene seem to turn with the ball.
glm::dvec3 dragged_turn(const detail::Step& step, const glm::dvec2& viewport) {
    if (step.look() == glm::dvec2(0.0)) return glm::dvec3(0.0);
    const double radius = std::min<double>(viewport.x, viewport.y) / 2;
    const AxisAngle ball =
        trackball_rotation(step.cursor() - step.look(), step.cursor(), viewport / 2.0, radius);
    // The camera turns the opposite way. Roll is about forward, which is -z, so its sign flips twice.
    return glm::dvec3(-ball.axis.x, -ball.axis.y, ball.axis.z) * ball.angle.in_radians();
}

}  // namespace

bool TrackballController::update(Camera& camera, const Input& input, double dt) {
    const detail::Snapshot start(camera);
    const detail::Step step(input, dt, settings);

    const glm::dvec3 old_forward = camera.precise_forward();
    const glm::dvec3 dragged = dragged_turn(step, camera.lens().viewport());
    detail::turn_freely(camera, detail::smooth(momentum_.turn, dragged, step.turn_rate(), step));
    detail::restore_view_center(camera, old_forward);

    detail::pan_and_zoom(camera, step, settings, momentum_);
    return start.differs_from(camera);
}

CAMKIT_NAMESPACE_END
