#include <camera/control/orbit.hpp>

#include "look.hpp"
#include "pan.hpp"
#include "zoom.hpp"

CAMKIT_NAMESPACE_BEGIN

void OrbitController::run_steps(Camera& camera, const detail::FrameInput& input, detail::Steps& steps) {
    using namespace detail;
    const Bounds bounds(camera, settings);
    const Floor floor(camera, settings);
    const Easing coasting(settings.coast_half_life, input.dt);
    const double center_height = height_of(camera.precise_view_center(), camera);
    Grip& grip = steps.grip;
    grip.update(camera, input, settings, bounds, steps.has_momentum());
    if (!settings.pan_on_ground) grip.draw_view_center(camera, bounds);

    const Wanted<Turn> wanted = Look(camera.lens(), settings).wanted_turn(input);
    const Turn smooth = smoothed_or_coasted(wanted, input, coasting, steps);
    TurnLimits limits(camera, settings);
    limits.pitch.narrow_to(floor.pitch_room(camera, grip.from_eye(camera)));
    const ViewAnchor pivot(camera, grip.from_eye(camera));
    steps.levelling.pitch_and_yaw(camera, limits.limit(smooth, steps.turn), input);
    camera.move(pivot.offset(camera));

    camera.move(floor.limit(camera, Pan{settings.pan_on_ground}.offset(camera, input, coasting, steps)));
    Zoom(settings, settings.pan_on_ground).apply(camera, input, bounds, floor, steps);
    if (!settings.pan_on_ground) return;
    if (grip.point()) restore_view_center_height(camera, center_height, *grip.point(), bounds);
    bounds.move_back_in(camera, center_height);
}

void OrbitController::keep_within_limits(Camera& camera, const Camera& before) const {
    const detail::Bounds bounds(before, settings);
    bounds.move_back_in(camera);
    if (!detail::Floor(before, settings).bring_eye_up(camera, settings, bounds)) camera = before;
}

CAMKIT_NAMESPACE_END
