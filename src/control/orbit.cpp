#include <camera/control/orbit.hpp>

#include "orbiting.hpp"
#include "turning.hpp"

CAMKIT_NAMESPACE_BEGIN

bool OrbitController::update(Camera& camera, const Input& input, double dt) {
    using namespace detail;
    const Snapshot start(camera);
    const Step step(input, dt, settings);
    update_grip(camera, step, settings, momentum_, grip_);
    const ViewAnchor pivot = pivot_of(camera, grip_);

    const glm::dvec3 wanted = smoothed_turn(camera, step, settings, momentum_.turn);
    const glm::dvec3 turn = limited_turn(camera, wanted, settings, momentum_.turn);
    pitch_and_yaw(camera, turn, step, momentum_.levelling);

    camera.move(pivot.offset(camera));
    pan_and_zoom(camera, step, settings, grip_, momentum_);
    return start.differs_from(camera);
}

CAMKIT_NAMESPACE_END
