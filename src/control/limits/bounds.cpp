#include "bounds.hpp"

CAMKIT_DETAIL_BEGIN

Bounds::Bounds(const Rules& rules) {
    if (rules.box) box_ = Corners{glm::dvec3(rules.box->low), glm::dvec3(rules.box->high)};
}

void Bounds::reach_out_to(const Camera& camera) {
    if (!box_) return;
    const glm::dvec3 center = camera.precise_view_center();
    if (glm::distance(center, nearest_to(center)) <= position_tolerance(camera)) return;
    box_ = Corners{(glm::min)(box_->low, center), (glm::max)(box_->high, center)};
}

Range Bounds::narrowed_along_view(const Camera& camera, Range distances) const {
    for (glm::length_t axis = 0; box_ && axis < 3; ++axis) {
        const double slope = camera.precise_forward()[axis];
        if (std::abs(slope) < 1e-12) continue;
        const double to_low = (box_->low[axis] - camera.precise_position()[axis]) / slope;
        const double to_high = (box_->high[axis] - camera.precise_position()[axis]) / slope;
        distances = {std::max<double>(distances.low, std::min<double>(to_low, to_high)),
                     std::min<double>(distances.high, std::max<double>(to_low, to_high))};
    }
    return distances;
}

void Bounds::move_back_in(Camera& camera, std::optional<double> height) const {
    if (!box_) return;
    const glm::dvec3 center = camera.precise_view_center();
    glm::dvec3 inside = nearest_to(center);
    if (inside == center || glm::distance(inside, center) <= rounding_error(camera)) return;
    // Each round makes up the height along the axes that still have room, or else uses one of them up.
    for (int round = 0; height && round < 3; ++round) {
        const double rise = *height - height_of(inside, camera);
        const glm::dvec3 way = camera.precise_world_up() * glm::sign(rise);
        const glm::dvec3 open = way * glm::dvec3(glm::notEqual(nearest_to(inside + way), inside));
        if (glm::dot(open, open) < 1e-12) break;
        inside = nearest_to(inside + open * (std::abs(rise) / glm::dot(open, open)));
    }
    camera.move(inside - center);
}

CAMKIT_DETAIL_END
