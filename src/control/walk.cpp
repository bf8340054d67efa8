#include <camera/control/walk.hpp>

#include "collision.hpp"
#include "course.hpp"
#include "look.hpp"
#include "turn_limits.hpp"
#include "wheel.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

// Forward comes from the camera's right, so it is just as good looking straight down. A pan up goes forward
// too.
detail::Axes walking_axes(const Camera& camera) {
    const glm::dvec3 right =
        detail::has_no_roll(camera) ? camera.precise_right() : detail::level_right(camera);
    const glm::dvec3 forward = glm::cross(camera.precise_world_up(), right);
    return {right, forward, forward};
}

}  // namespace

void WalkController::run_steps(Camera& camera, const detail::FrameInput& input) {
    using namespace detail;
    FrameInput on_foot = input;
    on_foot.held.up = 0;
    const glm::dvec3 sky = camera.precise_world_up();
    const Course course(walking_axes(camera), on_foot.held, input.pace, settings);

    const Wanted<Turn> wanted = Look(camera.lens(), settings).wanted_turn(input);
    const Turn smooth = smoothed(wanted, input.turn_easing, steps_.turn);
    const Turn turn = TurnLimits(camera, settings).limit(smooth, steps_.turn);
    steps_.levelling.pitch_and_yaw(camera, turn, on_foot);

    // A sloping obstacle may have deflected the momentum off the ground.
    steps_.move.stop_toward(sky);
    steps_.move.stop_toward(-sky);
    const Axes axes = walking_axes(camera);
    const double ahead = Wheel(camera.lens(), input, settings).apply(camera.lens(), 0, steps_.zoom);
    const glm::dvec3 velocity = course.velocity(axes, sky * turn.yaw);
    const glm::dvec3 move = steps_.move.smooth({axes.forward * ahead, velocity}, input.easing);
    steps_.move.stop_toward(Collision(settings).move(camera, move + pan_offset(camera, input.pan, axes)));
}

CAMKIT_NAMESPACE_END
