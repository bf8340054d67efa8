#include "travel.hpp"

#include "zooming.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {
namespace {

void magnify(Lens& lens, double notches) {
    constexpr double per_notch = 1.1;
    const auto span = [](Angle fov) { return std::tan(fov.in_radians() / 2); };
    LensValues values = Access::values(lens);
    if (values.projection == Projection::orthographic) {
        values.height = zoomed(values.height, per_notch, notches, min_length, max_length);
    } else {
        const double before = span(values.fov);
        const double after =
            zoomed(before, per_notch, notches, span(Angle::degrees(1)), span(Angle::degrees(120)));
        if (std::abs(after - before) <= before * 1e-14) return;  // at a limit, to within rounding
        values.fov = Angle::radians(2 * std::atan(after));
    }
    Access::assign(lens, values);
}

// Does what the wheel is set to do, and returns the distance to move ahead for it.
double apply_scroll(Camera& camera, const Step& step, TravelSettings& settings, Lag& zoom) {
    const auto notches_for = [&](ScrollAction action) {
        return settings.scroll_action == action ? step.scroll() : 0;
    };

    const double lens_notches = smooth_zoom(zoom, notches_for(ScrollAction::field_of_view), 0, step);
    if (lens_notches != 0) magnify(camera.lens(), lens_notches);

    if (notches_for(ScrollAction::speed) != 0) {
        const double speed = sensible(settings.speed, max_length, TravelSettings().speed);
        settings.speed = zoomed(speed, 1.2, -step.scroll(), min_length, max_length);
    }
    return notches_for(ScrollAction::move) *
           sensible(settings.scroll_distance, max_length, TravelSettings().scroll_distance);
}

void move_through_hook(Camera& camera, const glm::dvec3& offset, const TravelSettings& settings, Lag& lag) {
    const glm::dvec3 from = camera.precise_position();
    const glm::dvec3 wanted = from + offset;
    if (wanted == from || !is_within(wanted, max_length)) return;
    Access::set_position(camera, settings.collide ? settings.collide(from, wanted) : wanted);

    // Momentum into the obstacle is lost; momentum along it stays. A hook that works in floats moves every
    // answer a little, and that is no obstacle.
    const glm::dvec3 blocked = wanted - camera.precise_position();
    if (glm::dot(blocked, blocked) <= 1e-4 * glm::dot(offset, offset)) return;
    const glm::dvec3 into_obstacle = safe_normalize(blocked);
    lag.pending -= into_obstacle * std::max<double>(0, glm::dot(lag.pending, into_obstacle));
}

}  // namespace

void travel(Camera& camera, const glm::dvec3& course, const DragAxes& axes, const Step& step,
            TravelSettings& settings, Momentum& momentum) {
    const glm::dvec3 velocity =
        course * (sensible(settings.speed, max_length, TravelSettings().speed) * step.pace());
    const glm::dvec3 jump = axes.scroll * apply_scroll(camera, step, settings, momentum.zoom);
    // The scene follows the cursor, so the camera goes the other way.
    const glm::dvec2 pan = step.pan() * pixel_size(camera);
    const glm::dvec3 slide = axes.pan_up * pan.y - axes.pan_right * pan.x;
    move_through_hook(camera, smooth(momentum.travel, jump, velocity, step) + slide, settings,
                      momentum.travel);
}

}  // namespace detail
CAMKIT_NAMESPACE_END
