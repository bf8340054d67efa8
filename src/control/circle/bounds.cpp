#include "bounds.hpp"

CAMKIT_DETAIL_BEGIN

double view_size_of(const Camera& camera) {
    return is_orthographic(camera) ? camera.lens().orthographic_height() : camera.focus_distance();
}

double size_per_distance(const Camera& camera) {
    return is_orthographic(camera) ? 2 * half_span(camera.lens().vertical_fov()) : 1;
}

void set_distance_from_view_center(Camera& camera, double distance) {
    camera.move(camera.precise_forward() * (camera.focus_distance() - distance));
    camera.set_focus_distance(distance);
}

Bounds::Bounds(const Camera* start, const ZoomSettings& settings, double automatic_nearest) {
    farthest = clamped_or_default(settings.max_distance, min_length, max_length, ZoomSettings().max_distance);
    nearest = clamp_length(set_or_automatic(settings.min_distance, max_length,
                                            std::min<double>(automatic_nearest, farthest * 0.001)));
    if (farthest < nearest) std::swap(nearest, farthest);

    if (!settings.bounds || !is_box(*settings.bounds)) return;
    low_ = glm::dvec3(settings.bounds->low);
    high_ = glm::dvec3(settings.bounds->high);
    has_box_ = true;
    if (start == nullptr) return;
    const glm::dvec3 center = start->precise_view_center();
    if (glm::distance(center, nearest_in_box(center)) <= 4 * rounding_of(*start)) return;
    low_ = (glm::min)(low_, center);
    high_ = (glm::max)(high_, center);
}

void Bounds::slide_view_center(Camera& camera, double distance) const {
    // For an orthographic lens the distance limits apply to its height instead.
    const bool is_limited = !is_orthographic(camera);
    double least = is_limited ? std::min<double>(nearest, camera.focus_distance()) : min_length;
    double most = is_limited ? std::max<double>(farthest, camera.focus_distance()) : max_length;
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        const double slope = camera.precise_forward()[axis];
        if (std::abs(slope) < 1e-12) continue;
        const double to_low = (low_[axis] - camera.precise_position()[axis]) / slope;
        const double to_high = (high_[axis] - camera.precise_position()[axis]) / slope;
        least = std::max<double>(least, std::min<double>(to_low, to_high));
        most = std::min<double>(most, std::max<double>(to_low, to_high));
    }
    if (least <= most) camera.set_focus_distance(std::clamp(distance, least, most));
}

void Bounds::move_back_in(Camera& camera, std::optional<double> height) const {
    if (!has_box_) return;
    const glm::dvec3 center = camera.precise_view_center();
    glm::dvec3 inside = nearest_in_box(center);
    if (inside == center || glm::distance(inside, center) <= rounding_of(camera)) return;
    // Each round makes up the height along the axes that still have room, or else uses one of them up.
    for (int round = 0; height && round < 3; ++round) {
        const double rise = *height - height_of(inside, camera);
        const glm::dvec3 way = camera.precise_world_up() * glm::sign(rise);
        const glm::dvec3 open = way * glm::dvec3(glm::notEqual(nearest_in_box(inside + way), inside));
        if (glm::dot(open, open) < 1e-12) break;
        inside = nearest_in_box(inside + open * (std::abs(rise) / glm::dot(open, open)));
    }
    camera.move(inside - center);
}

CAMKIT_DETAIL_END
