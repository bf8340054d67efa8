#include "ground.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

// How far along the view it is to `drop` below the eye; none if the view does not lead there.
std::optional<double> distance_to_drop(const Camera& camera, double drop) {
    const double descent = -height_of(camera.precise_forward(), camera);
    return drop > 0 && descent > least_slope ? std::optional(drop / descent) : std::nullopt;
}

}  // namespace

// It goes at most halfway up from the point to the eye, so that the eye can go into a valley.
std::optional<double> distance_back_to_ground(const Camera& camera, double height, const glm::dvec3& picked) {
    if (std::abs(height_of(camera.precise_view_center(), camera) - height) <= position_tolerance(camera)) {
        return std::nullopt;
    }
    const double eye = height_of(camera.precise_position(), camera);
    return distance_to_drop(camera, std::max<double>(eye - height, (eye - height_of(picked, camera)) / 2));
}

// A glide whose eye goes straight would take the view center under the ground, and the user may end it there.
void keep_view_center_on_ground(Camera& view, const Camera& before, const Camera& goal) {
    const auto center_height = [&](const Camera& camera) {
        return height_of(camera.precise_view_center(), view);
    };
    const double height =
        std::clamp(center_height(view), std::min<double>(center_height(before), center_height(goal)),
                   std::max<double>(center_height(before), center_height(goal)));
    if (std::abs(height - center_height(view)) <= position_tolerance(view)) return;
    if (const auto distance = distance_to_drop(view, height_of(view.precise_position(), view) - height)) {
        view.set_focus_distance(clamp_length(*distance));
    } else {
        view.move(view.precise_world_up() * (height - center_height(view)));
    }
}

CAMKIT_DETAIL_END
