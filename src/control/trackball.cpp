#include <camera/control/trackball.hpp>

#include <camera/rotation/trackball.hpp>

#include "free_turn.hpp"
#include "pan.hpp"
#include "zoom.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

// The camera's turn that makes the scene seem to turn with the dragged ball.
detail::Turn turn_of_ball(const Camera& camera, const detail::FrameInput& input, const detail::Grip& grip) {
    if (input.look == glm::dvec2(0.0)) return {};
    // A look stays in the window's units when the viewport has others, but the cursor has the viewport's.
    const glm::dvec2 motion = grip.cursor_motion() != glm::dvec2(0.0) ? grip.cursor_motion() : input.look;
    const glm::dvec2 start = input.cursor - glm::dvec2(motion.x, motion.y * input.y_sign);

    // The ball is centred on the point that it turns about, and is round even if the pixels are not square.
    const Intrinsics lens = camera.lens().intrinsics();
    const auto picked = grip.point() ? project(camera, *grip.point()) : std::nullopt;
    const glm::dvec2 center =
        detail::within_viewport(picked ? glm::dvec2(*picked) : glm::dvec2(lens.cx, lens.cy), camera.lens());
    const glm::dvec2 square(lens.fy / lens.fx, 1);
    const AxisAngle ball = trackball_rotation(start * square, input.cursor * square, center * square,
                                              std::min<double>(lens.width * square.x, lens.height) / 2);
    // The camera turns the opposite way. Roll is about forward, which is -z, so its sign flips twice.
    const glm::dvec3 rotation = ball.axis * ball.angle.in_radians();
    return {-rotation.x, -rotation.y, rotation.z};
}

}  // namespace

void TrackballController::run_steps(Camera& camera, const detail::FrameInput& input, detail::Steps& steps) {
    using namespace detail;
    const Bounds bounds(camera, settings);
    const Easing coasting(settings.coast_half_life, input.dt);
    Grip& grip = steps.grip;
    grip.update(camera, input, settings, bounds, steps.has_momentum());
    grip.draw_view_center(camera, bounds);

    const Wanted<Turn> wanted{turn_of_ball(camera, input, grip), input.turn_rate};
    const ViewAnchor pivot(camera, grip.from_eye(camera));
    turn_about_own_axes(camera, smoothed_or_coasted(wanted, input, coasting, steps));
    camera.move(pivot.offset(camera));

    constexpr bool on_ground = false;
    camera.move(Pan{on_ground}.offset(camera, input, coasting, steps));
    Zoom(settings, on_ground).apply(camera, input, bounds, Floor(), steps);
}

void TrackballController::keep_within_limits(Camera& camera, const Camera& before) const {
    detail::Bounds(before, settings).move_back_in(camera);
}

CAMKIT_NAMESPACE_END
