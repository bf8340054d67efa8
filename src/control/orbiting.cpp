#include "orbiting.hpp"

#include "zooming.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {
namespace {

// What a held key or a full stick does.
constexpr double notches_per_second = 6;
constexpr double viewport_heights_per_second = 0.6;

void zoom(Camera& camera, double notches, const glm::dvec2& cursor, const ZoomSettings& settings) {
    const ZoomSettings defaults;
    const double one_end = clamp_length(sensible(settings.min_distance, max_length, defaults.min_distance));
    const double other_end = clamp_length(sensible(settings.max_distance, max_length, defaults.max_distance));
    const auto [nearest, farthest] = std::minmax(one_end, other_end);
    const double factor =
        std::max<double>(0.01, sensible(settings.zoom_per_notch, 100, defaults.zoom_per_notch));

    // The zoom scales the view about an anchor at the view center's depth, which so stays where it is.
    Lens& lens = camera.lens();
    const glm::dvec2 from_middle =
        glm::clamp(cursor, glm::dvec2(0.0), lens.viewport()) - lens.viewport() / 2.0;
    const glm::dvec3 anchor =
        settings.zoom_to_cursor ? screen_to_world_offset(camera, from_middle) : glm::dvec3(0.0);

    if (lens.projection() == Projection::orthographic) {
        const double per_depth = Access::perspective_size(lens).y;
        const double before = lens.orthographic_height();
        const double after =
            clamp_length(zoomed(before, factor, notches, nearest * per_depth, farthest * per_depth));
        if (camera.move(anchor * (1 - after / before))) lens.set_orthographic_height(after);
    } else {
        const double before = camera.focus_distance();
        const double after = zoomed(before, factor, notches, nearest, farthest);
        if (camera.move(anchor * (1 - after / before) + camera.precise_forward() * (before - after))) {
            Access::set_focus_distance(camera, after);
        }
    }
}

}  // namespace

void pan_and_zoom(Camera& camera, const Step& step, const ZoomSettings& settings, Momentum& momentum) {
    const glm::dvec3 held = step.held() * step.pace();
    const double pan_speed = viewport_heights_per_second * camera.lens().viewport().y;
    const glm::dvec2 glide(
        smooth(momentum.travel, glm::dvec3(0.0), glm::dvec3(held.x, -held.y, 0) * pan_speed, step));
    // The scene follows the cursor, so the camera goes the other way.
    camera.move(screen_to_world_offset(camera, glide - step.pan()));

    const double notches = smooth_zoom(momentum.zoom, step.scroll(), held.z * notches_per_second, step);
    if (notches != 0) zoom(camera, notches, step.cursor(), settings);
}

}  // namespace detail
CAMKIT_NAMESPACE_END
