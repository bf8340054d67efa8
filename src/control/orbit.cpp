#include <camera/control/orbit.hpp>

#include "orbiting.hpp"
#include "turning.hpp"

CAMKIT_NAMESPACE_BEGIN

bool OrbitController::update(Camera& camera, const Input& input, double dt) {
    const detail::Snapshot start(camera);
    const detail::Step step(input, dt, settings);

    const glm::dvec3 old_forward = camera.precise_forward();
    detail::turn_upright(camera, detail::wanted_turn(step, settings, momentum_.turn), settings, step,
                         momentum_);
    detail::restore_view_center(camera, old_forward);

    detail::pan_and_zoom(camera, step, settings, momentum_);
    return start.differs_from(camera);
}

CAMKIT_NAMESPACE_END
