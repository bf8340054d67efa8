#include <camera/control/built_in.hpp>

#include "../camera/report.hpp"
#include "frame_input.hpp"

CAMKIT_NAMESPACE_BEGIN

bool BuiltInController::update(Camera& camera, const Input& input, double dt) {
    const Camera before = camera;
    run_steps(camera, detail::FrameInput(input, dt, common_settings()), steps_);
    if (camera != before) {
        // A glide begins with no momentum, so only new input can have moved the camera.
        glide_.stop();
    } else {
        if (next_goal_) glide_.start(camera, *next_goal_, next_seconds_);
        glide_.update(camera, dt);
    }
    next_goal_.reset();
    if (camera == before) return false;

    keep_within_limits(camera, before);
    if (glide_.active()) glide_.last_ = camera;  // a limit is no reason for it to give way
    return camera != before;
}

void BuiltInController::stop() {
    steps_ = {};
    glide_.stop();
}

bool BuiltInController::glide_to(const Camera& goal, double seconds) {
    if (!detail::require_seconds("glide_to", seconds)) return false;
    steps_ = {};
    next_goal_ = goal;
    next_seconds_ = seconds;
    return true;
}

CAMKIT_NAMESPACE_END
