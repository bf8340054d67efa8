#include <camera/control/orbit.hpp>

#include "../camera/view_anchor.hpp"
#include "look.hpp"
#include "pan.hpp"
#include "turn_limits.hpp"
#include "zoom.hpp"

CAMKIT_NAMESPACE_BEGIN

void OrbitController::run_steps(Camera& camera, const detail::FrameInput& input) {
    using namespace detail;
    steps_.grip.update(camera, input, settings, !steps_.turn.is_at_rest() || !steps_.zoom.is_at_rest());
    const ViewAnchor pivot =
        steps_.grip.point() ? ViewAnchor(camera, *steps_.grip.point()) : ViewAnchor(camera);

    const Wanted<Turn> wanted = Look(camera.lens(), settings).wanted_turn(input);
    const Turn smooth = smoothed(wanted, input.turn_easing, steps_.turn);
    const Turn turn = TurnLimits(camera, settings).limit(smooth, steps_.turn);
    steps_.levelling.pitch_and_yaw(camera, turn, input);
    camera.move(pivot.offset(camera));

    pan(camera, input, steps_.pan);
    Zoom(settings).apply(camera, input, steps_.grip, steps_.zoom);
}

CAMKIT_NAMESPACE_END
