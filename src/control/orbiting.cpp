#include "orbiting.hpp"

#include <camera/query/picking.hpp>

#include "zooming.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {
namespace {

constexpr double viewport_heights_per_second = 0.6;  // what a held key or a full stick pans by

// A screen offset (right, down) as a world offset at the view center's depth.
inline glm::dvec3 screen_to_world_offset(const Camera& camera, const glm::dvec2& offset) {
    return sideways(camera, glm::dvec2(offset.x, -offset.y) * pixel_size(camera));
}

glm::dvec2 within_viewport(const Camera& camera, const glm::dvec2& cursor) {
    return glm::clamp(cursor, glm::dvec2(0.0), camera.lens().viewport());
}

// From the view center to the point, at the same depth, that keeps its place in the picture during a zoom.
glm::dvec3 zoom_anchor(const Camera& camera, const Step& step, const ZoomSettings& settings,
                       const Grip& grip) {
    if (grip.point) return across(*grip.point - camera.precise_position(), camera.precise_forward());
    if (!settings.zoom_to_cursor) return glm::dvec3(0.0);
    const Intrinsics lens = camera.lens().intrinsics();
    return screen_to_world_offset(camera,
                                  within_viewport(camera, step.cursor()) - glm::dvec2(lens.cx, lens.cy));
}

void zoom_toward(Camera& camera, const glm::dvec3& anchor, double zoom, const ZoomSettings& settings,
                 Lag& lag) {
    const double one_end =
        clamped_or_default(settings.min_distance, min_length, max_length, ZoomSettings().min_distance);
    const double other_end =
        clamped_or_default(settings.max_distance, min_length, max_length, ZoomSettings().max_distance);
    const double nearest = std::min<double>(one_end, other_end);
    const double farthest = std::max<double>(one_end, other_end);

    Lens& lens = camera.lens();
    if (lens.projection() == Projection::orthographic) {
        const double height_per_distance = lens.viewport().y / lens.intrinsics().fy;
        const double before = lens.orthographic_height();
        const double after = limited_zoom(before, zoom, clamp_length(nearest * height_per_distance),
                                          clamp_length(farthest * height_per_distance), lag);
        if (camera.move(anchor * (1 - after / before))) lens.set_orthographic_height(after);
    } else {
        const double before = camera.focus_distance();
        const double after = limited_zoom(before, zoom, nearest, farthest, lag);
        if (camera.move(anchor * (1 - after / before) + camera.precise_forward() * (before - after))) {
            camera.set_focus_distance(after);
        }
    }
}

}  // namespace

void update_grip(Camera& camera, const Step& step, const ZoomSettings& settings, const Momentum& momentum,
                 Grip& grip) {
    // An app that does not set Input::dragging still drags for as long as the mouse moves.
    const bool moved = step.mouse_moved();
    const bool in_drag = step.dragging() || moved;
    const bool drag_starts = !grip.dragging && (step.dragging() || (moved && !grip.moved));
    const bool is_coasting = !momentum.turn.is_at_rest() || !momentum.zoom.is_at_rest();
    grip.cursor = step.cursor();
    grip.dragging = step.dragging();
    grip.moved = moved;

    if (settings.pick && (drag_starts || (!in_drag && step.scroll() != 0))) {
        const glm::dvec2 start = within_viewport(camera, step.cursor() - step.look() - step.pan());
        grip.point = settings.pick(ray_through(camera, start.x, start.y));
    } else if (!settings.pick || !(in_drag || is_coasting)) {
        grip.point.reset();
    }
    if (!grip.point) return;

    const auto seen = is_within(*grip.point, max_length) ? project(camera, *grip.point) : std::nullopt;
    if (!seen) {
        grip.point.reset();
    } else if ((is_coasting || !step.is_idle()) && seen->z > 0) {
        camera.set_focus_distance(clamp_length(seen->z));
    }
}

void pan_and_zoom(Camera& camera, const Step& step, const ZoomSettings& settings, const Grip& grip,
                  Momentum& momentum) {
    const double pan_speed = viewport_heights_per_second * camera.lens().viewport().y * step.pace();
    const glm::dvec3 held = step.held();
    const glm::dvec3 held_pan = glm::dvec3(held.x, -held.y, 0) * pan_speed;
    // The scene follows the cursor, so the camera goes the other way.
    const glm::dvec2 pan =
        glm::dvec2(step.smoothing().apply(momentum.travel, glm::dvec3(0.0), held_pan)) - step.pan();
    if (pan != glm::dvec2(0.0)) camera.move(screen_to_world_offset(camera, pan));

    const double per_notch =
        clamped_or_default(settings.zoom_per_notch, 0.01, 100, ZoomSettings().zoom_per_notch);
    const double zoom = smoothed_zoom(step.scroll(), held.z, per_notch, step, momentum.zoom);
    if (zoom != 0 || !momentum.zoom.is_at_rest()) {
        zoom_toward(camera, zoom_anchor(camera, step, settings, grip), zoom, settings, momentum.zoom);
    }
}

}  // namespace detail
CAMKIT_NAMESPACE_END
