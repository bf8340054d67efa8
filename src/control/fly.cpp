#include <camera/control/fly.hpp>

#include "collision.hpp"
#include "course.hpp"
#include "look.hpp"
#include "turn_limits.hpp"
#include "wheel.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

detail::Axes flying_axes(const Camera& camera) {
    return {camera.precise_right(), camera.precise_world_up(), camera.precise_forward()};
}

}  // namespace

void FlyController::run_steps(Camera& camera, const detail::FrameInput& input, detail::Steps& steps) {
    using namespace detail;
    Held held = input.held;
    const double held_zoom = take_held_zoom(camera.lens(), held);
    const Course course(flying_axes(camera), held, input.pace, settings);

    const Wanted<Turn> wanted = Look(camera.lens(), settings).wanted_turn(input);
    const Turn smooth = smoothed(wanted, input.turn_easing, steps.turn);
    const Turn turn = TurnLimits(camera, settings).limit(smooth, steps.turn);
    const glm::dvec3 rotation = steps.levelling.pitch_and_yaw(camera, turn, input);

    const double ahead = Wheel{input, settings}.apply(camera.lens(), held_zoom, steps.zoom);
    const glm::dvec3 velocity = course.velocity(flying_axes(camera), rotation);
    const glm::dvec3 move = steps.move.smooth({camera.precise_forward() * ahead, velocity}, input.easing);
    const glm::dvec3 pan = pan_offset(camera.lens(), camera.focus_distance(), input.pan, own_axes(camera));
    steps.move.stop_toward(Collision{settings}.move(camera, move + pan));
}

CAMKIT_NAMESPACE_END
