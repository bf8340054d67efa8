#include <camera/control/free_look.hpp>

#include "collision.hpp"
#include "course.hpp"
#include "free_turn.hpp"
#include "look.hpp"
#include "wheel.hpp"

CAMKIT_NAMESPACE_BEGIN

void FreeLookController::run_steps(Camera& camera, const detail::FrameInput& input, detail::Steps& steps) {
    using namespace detail;
    Held held = input.held;
    const double held_zoom = take_held_zoom(camera.lens(), held);
    const Course course(own_axes(camera), held, input.pace, settings);

    const Wanted<Turn> wanted = Look(camera.lens(), settings).wanted_turn(input);
    const glm::dvec3 rotation = turn_about_own_axes(camera, smoothed(wanted, input.turn_easing, steps.turn));

    const Axes axes = own_axes(camera);
    const double ahead = Wheel{input, settings}.apply(camera.lens(), held_zoom, steps.zoom);
    const glm::dvec3 move =
        steps.move.smooth({axes.forward * ahead, course.velocity(axes, rotation)}, input.easing);
    steps.move.stop_toward(Collision{settings}.move(
        camera, move + pan_offset(camera.lens(), camera.focus_distance(), input.pan, axes)));
}

CAMKIT_NAMESPACE_END
