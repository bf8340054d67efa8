#include "frame_input.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

void Grip::update(Camera& camera, const FrameInput& input, const ZoomSettings& settings, bool has_momentum) {
    // An app that does not set Input::dragging still drags for as long as the mouse moves.
    const bool in_drag = input.dragging || input.mouse_moved();
    const bool drag_starts = !was_dragging_ && (input.dragging || (input.mouse_moved() && !was_moved_));
    cursor_motion_ = was_dragging_ ? input.cursor - cursor_ : glm::dvec2(0.0);
    cursor_ = input.cursor;
    was_dragging_ = input.dragging;
    was_moved_ = input.mouse_moved();

    if (settings.pick && (drag_starts || (!in_drag && input.scroll != 0))) {
        const glm::dvec2 start =
            glm::clamp(input.cursor - input.look - input.pan, glm::dvec2(0.0), camera.lens().viewport());
        point_ = settings.pick(ray_through(camera, start.x, start.y));
    } else if (!settings.pick || !(in_drag || has_momentum)) {
        point_.reset();
    }
    if (!point_) return;

    const auto seen = is_within(*point_, max_length) ? project(camera, *point_) : std::nullopt;
    if (!seen) {
        point_.reset();
    } else if ((has_momentum || !input.is_idle()) && seen->z > 0) {
        camera.set_focus_distance(clamp_length(seen->z));
    }
}

}  // namespace detail
CAMKIT_NAMESPACE_END
