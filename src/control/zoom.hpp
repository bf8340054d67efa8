// The step that brings a circling camera nearer, within the distance limits.
#pragma once

#include "course.hpp"
#include "magnification.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

class Zoom {
public:
    explicit Zoom(const ZoomSettings& settings) : to_cursor_(settings.zoom_to_cursor) {
        const ZoomSettings defaults;
        const double one_end =
            clamped_or_default(settings.min_distance, min_length, max_length, defaults.min_distance);
        const double other_end =
            clamped_or_default(settings.max_distance, min_length, max_length, defaults.max_distance);
        nearest_ = std::min<double>(one_end, other_end);
        farthest_ = std::max<double>(one_end, other_end);
        per_notch_ = clamped_or_default(settings.zoom_per_notch, 0.01, 100, defaults.zoom_per_notch);
    }

    void apply(Camera& camera, const FrameInput& input, const Grip& grip, Smoother<double>& smoother) const {
        const double zoom = smoothed_zoom(input.scroll, input.held.forward, per_notch_, input, smoother);
        if (zoom == 0 && smoother.is_at_rest()) return;
        Lens& lens = camera.lens();
        glm::dvec3 anchor(0.0);
        if (grip.point()) {
            anchor = across(*grip.point() - camera.precise_position(), camera.precise_forward());
        } else if (to_cursor_) {
            const glm::dvec2 principal(lens.intrinsics().cx, lens.intrinsics().cy);
            anchor =
                pan_offset(camera, principal - glm::clamp(input.cursor, glm::dvec2(0.0), lens.viewport()),
                           own_axes(camera));
        }
        if (lens.projection() == Projection::orthographic) {
            const double height_per_distance = lens.viewport().y / lens.intrinsics().fy;
            const double before = lens.orthographic_height();
            const double after = zoomed_size(before, zoom, clamp_length(nearest_ * height_per_distance),
                                             clamp_length(farthest_ * height_per_distance), smoother);
            if (camera.move(anchor * (1 - after / before))) lens.set_orthographic_height(after);
        } else {
            const double before = camera.focus_distance();
            const double after = zoomed_size(before, zoom, nearest_, farthest_, smoother);
            if (camera.move(anchor * (1 - after / before) + camera.precise_forward() * (before - after)))
                camera.set_focus_distance(after);
        }
    }

private:
    double nearest_, farthest_, per_notch_;
    bool to_cursor_;
};

}  // namespace detail
CAMKIT_NAMESPACE_END
