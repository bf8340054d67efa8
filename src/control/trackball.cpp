#include <camera/control/trackball.hpp>

#include <camera/query/picking.hpp>
#include <camera/rotation/trackball.hpp>

#include "orbiting.hpp"
#include "turning.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

// Input::look_x and look_y stay in the window's units when the viewport has others, but the ball needs the
// viewport's. Within a drag, the cursor's own motion has them.
glm::dvec2 drag_on_screen(const detail::Step& step, const detail::Grip& grip) {
    const glm::dvec2 look = step.look();
    const glm::dvec2 motion = step.cursor() - grip.cursor;
    const glm::dvec2 drag =
        grip.dragging && look != glm::dvec2(0.0) && motion != glm::dvec2(0.0) ? motion : look;
    return {drag.x, step.with_y_setting(drag.y)};
}

glm::dvec2 pivot_on_screen(const Camera& camera, const detail::Grip& grip) {
    if (grip.point) return glm::dvec2(project(camera, *grip.point).value_or(glm::dvec3(0.0)));
    const Intrinsics lens = camera.lens().intrinsics();
    return {lens.cx, lens.cy};
}

// The camera's pitch, yaw and roll that make the scene seem to turn with the ball.
glm::dvec3 dragged_turn(const Camera& camera, const glm::dvec2& cursor, const glm::dvec2& drag,
                        const detail::Grip& grip) {
    if (drag == glm::dvec2(0.0)) return glm::dvec3(0.0);
    // The ball is centred on the point that it turns about, and is round even if the pixels are not square.
    const Lens& lens = camera.lens();
    const glm::dvec2 size = lens.viewport();
    const glm::dvec2 view = lens.view_size(1);
    const glm::dvec2 square(view.x * size.y / (view.y * size.x), 1);
    const glm::dvec2 center = glm::clamp(pivot_on_screen(camera, grip), glm::dvec2(0.0), size);
    const AxisAngle ball = trackball_rotation((cursor - drag) * square, cursor * square, center * square,
                                              std::min<double>(size.x * square.x, size.y) / 2);
    // The camera turns the opposite way. Roll is about forward, which is -z, so its sign flips twice.
    return glm::dvec3(-ball.axis.x, -ball.axis.y, ball.axis.z) * ball.angle.in_radians();
}

}  // namespace

bool TrackballController::update(Camera& camera, const Input& input, double dt) {
    using namespace detail;
    const Snapshot start(camera);
    const Step step(input, dt, settings);
    const glm::dvec2 drag = drag_on_screen(step, grip_);
    update_grip(camera, step, settings, momentum_, grip_);
    const ViewAnchor pivot = pivot_of(camera, grip_);

    const glm::dvec3 dragged = dragged_turn(camera, step.cursor(), drag, grip_);
    turn_about_own_axes(camera, step.turn_smoothing().apply(momentum_.turn, dragged, step.turn_rate()));

    camera.move(pivot.offset(camera));
    pan_and_zoom(camera, step, settings, grip_, momentum_);
    return start.differs_from(camera);
}

CAMKIT_NAMESPACE_END
