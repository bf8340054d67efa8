#include <camera/control/fly.hpp>

#include "travel.hpp"
#include "turning.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

glm::dvec3 course_along_view(const Camera& camera, const glm::dvec3& held) {
    return camera.precise_right() * held.x + camera.precise_forward() * held.z;
}

glm::dvec3 flying_course(const Camera& camera, const glm::dvec3& held) {
    if (held.y == 0) return course_along_view(camera, held);
    // World up is not perpendicular to the view, so the sum needs its length put back.
    const glm::dvec3 course = course_along_view(camera, held) + camera.precise_world_up() * held.y;
    const double length = glm::length(course);
    return length > 1e-6 * std::abs(held.y) ? course * (glm::length(held) / length) : glm::dvec3(0.0);
}

bool fly_any_frame(Camera& camera, const Input& input, double dt, FlyController::Settings& settings,
                   detail::Momentum& momentum) {
    const detail::Snapshot start(camera);
    const detail::Step step(input, dt, settings);
    const glm::dvec3 held = detail::within_unit(step.held());
    const glm::dvec3 old_course = flying_course(camera, held);

    const glm::dvec3 turn = detail::wanted_turn(step, settings, momentum.turn);
    const glm::dvec3 rotation = detail::turn_upright(camera, turn, settings, step, momentum);

    const glm::dvec3 course = detail::mean_course(old_course, flying_course(camera, held), rotation);
    detail::travel(camera, course, detail::view_drag_axes(camera), step, settings, momentum);
    return start.differs_from(camera);
}

// Whether the frame is only mouse look and WASD, with no smoothing or hook, and no number in need of
// cleaning.
bool is_plain(const Input& input, double dt, const FlyController::Settings& settings,
              const detail::Momentum& momentum) {
    using detail::is_within;
    using detail::is_zero_to;
    return detail::all_zero(input.up, input.yaw_rate, input.pitch_rate, input.pan_x, input.pan_y,
                            input.scroll, settings.half_life, momentum.turn.peak, momentum.travel.peak,
                            momentum.zoom.peak) &&
           !settings.collide && !momentum.levelling && is_within(input.forward, 1) &&
           is_within(input.right, 1) && is_within(input.look_x, 1000) && is_within(input.look_y, 1000) &&
           is_zero_to(dt, detail::longest_frame) && is_zero_to(settings.speed, detail::max_length) &&
           is_zero_to(settings.look_per_pixel.in_radians(), 1) &&
           is_zero_to(settings.max_pitch.in_radians(), detail::quarter_turn);
}

// What fly_any_frame() comes to on a plain frame with a small turn, in half the time.
bool fly_plain_frame(Camera& camera, const Input& input, double pitch, double yaw, double distance) {
    const glm::dvec3 held = detail::within_unit({input.right, 0, input.forward}) * distance;
    const glm::dvec3 old_forward = camera.precise_forward();
    const glm::dvec3 old_right = camera.precise_right();
    const glm::dvec3 before = course_along_view(camera, held);
    const glm::dvec3 rotation = old_right * pitch + camera.precise_world_up() * yaw;
    detail::Access::pitch_then_yaw(camera, Angle::radians(pitch), Angle::radians(yaw));

    const glm::dvec3 old_position = camera.precise_position();
    detail::Access::set_position(
        camera, old_position + detail::mean_along_arc(before, course_along_view(camera, held), rotation));
    return camera.precise_forward() != old_forward || camera.precise_position() != old_position ||
           camera.precise_right() != old_right;
}

}  // namespace

bool FlyController::update(Camera& camera, const Input& input, double dt) {
    if (is_plain(input, dt, settings, momentum_)) {
        const double per_pixel = -settings.look_per_pixel.in_radians();
        const double pitch = (settings.invert_y ? -input.look_y : input.look_y) * per_pixel;
        const double yaw = input.look_x * per_pixel;
        if (std::abs(yaw) < 1 && detail::is_level_with_room(camera, pitch, settings.max_pitch.in_radians())) {
            return fly_plain_frame(camera, input, pitch, yaw,
                                   settings.speed * detail::pace(input, settings) * dt);
        }
    }
    return fly_any_frame(camera, input, dt, settings, momentum_);
}

CAMKIT_NAMESPACE_END
