#include "pan_and_zoom.hpp"

CAMKIT_DETAIL_BEGIN

double view_size_of(const Camera& camera) {
    return is_orthographic(camera) ? camera.lens().orthographic_height() : camera.focus_distance();
}

double size_per_distance(const Camera& camera) {
    return is_orthographic(camera) ? 2 * tan_half_fov(camera.lens().vertical_fov()) : 1;
}

void set_distance_from_view_center(Camera& camera, double distance) {
    camera.move(camera.precise_forward() * (camera.focus_distance() - distance));
    camera.set_focus_distance(distance);
}

void back_away_for_height(Camera& camera, double farthest) {
    if (!is_orthographic(camera) || !camera.lens().has_automatic_planes() || camera.scene()) return;
    const double distance = clamp_length(std::min<double>(apparent_distance(camera), farthest));
    if (distance > camera.focus_distance()) set_distance_from_view_center(camera, distance);
}

glm::dvec3 pan_offset(const Lens& lens, double depth, const glm::dvec2& drag, const Axes& axes) {
    const glm::dvec2 pan = drag * lens.view_size(depth) / lens.viewport();
    return axes.up * pan.y - axes.right * pan.x;
}

Requested<double> requested_zoom(double notches, double held, double per_notch, const FrameInput& input) {
    constexpr double notches_per_second = 6;  // This is the rate of a held key.
    const double widening = -std::log(per_notch);
    return {notches * widening, held * input.speed_factor * notches_per_second * widening};
}

double zoomed_size(double size, double zoom, const Range& room, Smoother<double>& smoother) {
    const auto [low, high] = room;
    // The pending part of a smoothed zoom must also stop at the limits.
    if (!smoother.is_at_rest()) {
        zoom = smoother.stop_at_limits(zoom, Headroom(0, std::log(low / size), std::log(high / size)));
    }
    // A size that is already at a limit, or past it, is not pulled to the limit.
    return std::clamp(size * std::exp(zoom), size > low * (1 + 1e-12) ? low : size,
                      size < high * (1 - 1e-12) ? high : size);
}

CAMKIT_DETAIL_END
