#include "bounds.hpp"
#include "frame_input.hpp"

CAMKIT_DETAIL_BEGIN

void Grip::update(const Camera& camera, const FrameInput& input, const ZoomSettings& settings,
                  const Bounds& bounds, bool has_momentum) {
    // An app that does not set Input::dragging still drags for as long as the mouse moves.
    const bool in_drag = input.dragging || input.mouse_moved();
    const bool drag_starts = !was_dragging_ && (input.dragging || (input.mouse_moved() && !was_moved_));
    cursor_motion_ = was_dragging_ ? input.cursor - cursor_ : glm::dvec2(0.0);
    cursor_ = input.cursor;
    was_dragging_ = input.dragging;
    was_moved_ = input.mouse_moved();
    is_in_motion_ = has_momentum || !input.is_idle();

    if (settings.pick && (drag_starts || (!in_drag && input.scroll != 0))) {
        const glm::dvec2 start = within_viewport(input.cursor - input.look - input.pan, camera.lens());
        point_ = settings.pick(ray_through(camera, start.x, start.y));
        // Zooming out may have left the point at the limit, give or take the rounding of a hook in floats.
        if (!is_orthographic(camera) && depth(camera) > bounds.farthest * (1 + 1e-6)) point_.reset();
    } else if (!settings.pick || !(in_drag || has_momentum)) {
        point_.reset();
    }
    if (point_ && !(is_within(*point_, max_length) && project(camera, *point_))) point_.reset();
}

glm::dvec3 Grip::from_eye(const Camera& camera) const {
    return point_ ? *point_ - camera.precise_position() : line_of_sight(camera);
}

void Grip::draw_view_center(Camera& camera, const Bounds& bounds) const {
    if (point_ && is_in_motion_ && depth(camera) > 0) bounds.slide_view_center(camera, depth(camera));
}

CAMKIT_DETAIL_END
