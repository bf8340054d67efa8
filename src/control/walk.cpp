#include <camera/control/walk.hpp>

#include "collision.hpp"
#include "course.hpp"
#include "look.hpp"
#include "turn_limits.hpp"
#include "wheel.hpp"

CAMKIT_NAMESPACE_BEGIN

void WalkController::run_steps(Camera& camera, const detail::FrameInput& input, detail::Steps& steps) {
    using namespace detail;
    FrameInput on_foot = input;
    on_foot.held.up = 0;
    const glm::dvec3 sky = camera.precise_world_up();
    const Course course(ground_axes(camera), on_foot.held, input.pace, settings);

    const Wanted<Turn> wanted = Look(camera.lens(), settings).wanted_turn(input);
    const Turn smooth = smoothed(wanted, input.turn_easing, steps.turn);
    const Turn turn = TurnLimits(camera, settings).limit(smooth, steps.turn);
    steps.levelling.pitch_and_yaw(camera, turn, on_foot);

    // A sloping obstacle may have deflected the momentum off the ground.
    steps.move.stop_toward(sky);
    steps.move.stop_toward(-sky);
    const Axes axes = ground_axes(camera);
    const double ahead = Wheel{input, settings}.apply(camera.lens(), 0, steps.zoom);
    const glm::dvec3 velocity = course.velocity(axes, sky * turn.yaw);
    const glm::dvec3 move = steps.move.smooth({axes.forward * ahead, velocity}, input.easing);
    steps.move.stop_toward(Collision{settings}.move(
        camera, move + pan_offset(camera.lens(), camera.focus_distance(), input.pan, axes)));
}

CAMKIT_NAMESPACE_END
