// The step that zooms a circling camera, by scaling it about an anchor that stays put in the picture.
#pragma once

#include "course.hpp"
#include "floor.hpp"
#include "ground.hpp"
#include "magnification.hpp"

CAMKIT_DETAIL_BEGIN

class Zoom {
public:
    Zoom(const ZoomSettings& settings, bool is_on_ground)
        : per_notch_(clamped_or_default(settings.zoom_per_notch, 0.01, 100, ZoomSettings().zoom_per_notch)),
          is_to_cursor_(settings.zoom_to_cursor),
          is_on_ground_(is_on_ground) {}

    void apply(Camera& camera, const FrameInput& input, const Bounds& bounds, const Floor& floor,
               Steps& steps) const {
        const double zoom = smoothed_zoom(input.scroll, input.held.forward, per_notch_, input, steps.zoom);
        if (zoom == 0 && steps.zoom.is_at_rest()) return;
        const double before =
            is_orthographic(camera) ? camera.lens().orthographic_height() : camera.focus_distance();
        const glm::dvec3 way = way_to_anchor(camera, input, steps.grip);

        // In perspective the limits hold for the picked point and the view center alike.
        const double per_distance = is_orthographic(camera) ? 2 * half_span(camera.lens().vertical_fov())
                                                            : before / clamp_length(steps.grip.depth(camera));
        double low =
            bounds.nearest * (is_orthographic(camera) ? per_distance : std::max<double>(per_distance, 1));
        const double high =
            bounds.farthest * (is_orthographic(camera) ? per_distance : std::min<double>(per_distance, 1));
        const double descent = -height_of(way, camera);
        if (is_on_ground_ && descent > std::max<double>(floor.clearance(camera), rounding_of(camera))) {
            low = std::max<double>(low, before * (1 - floor.clearance(camera) / descent));
        }

        const double after = zoomed_size(before, zoom, clamp_length(low), clamp_length(high), steps.zoom);
        const glm::dvec3 offset = way * (1 - after / before);
        if (!camera.move(is_orthographic(camera) ? floor.limit(camera, offset) : offset)) return;
        is_orthographic(camera) ? camera.lens().set_orthographic_height(after)
                                : camera.set_focus_distance(after);
        steps.pan_coast.scale(after / before);  // so that a flick keeps its speed in the picture
    }

private:
    // Where the eye would get to if the zoom went on for good. An orthographic eye only moves sideways.
    glm::dvec3 way_to_anchor(const Camera& camera, const FrameInput& input, const Grip& grip) const {
        const Lens& lens = camera.lens();
        const glm::dvec3 ahead = is_orthographic(camera) ? glm::dvec3(0.0) : grip.from_eye(camera);
        if (grip.point() ? !is_orthographic(camera) : !is_to_cursor_) return ahead;

        const auto picked = grip.point() ? project(camera, *grip.point()) : std::nullopt;
        const glm::dvec2 anchor = picked ? glm::dvec2(*picked) : within_viewport(input.cursor, lens);
        return ahead + (is_on_ground_ ? ground_between(camera, ahead, principal_point(lens), anchor)
                                      : pan_offset(lens, camera.focus_distance(),
                                                   principal_point(lens) - anchor, own_axes(camera)));
    }

    double per_notch_;
    bool is_to_cursor_;
    bool is_on_ground_;
};

CAMKIT_DETAIL_END
