// A map: where the cursor points on a level plane, and keeping the view center on that plane.
#include "surface.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

constexpr double least_slope = 0.035;  // about 2 degrees: a flatter ray would meet the ground too far away

// How far along the view it is to `drop` below the eye; none if the view does not lead there.
std::optional<double> distance_to_drop(const Camera& camera, double drop) {
    const double descent = -height_of(camera.precise_forward(), camera);
    return drop > 0 && descent > least_slope ? std::optional(drop / descent) : std::nullopt;
}

}  // namespace

glm::dvec3 Ground::between(const Camera& camera, const glm::dvec3& to_anchor, const glm::dvec2& from,
                           const glm::dvec2& to) const {
    const glm::dvec3 up = camera.precise_world_up();
    const glm::dvec3 forward = camera.precise_forward();
    const auto aside = [&](const glm::dvec2& at) {
        return sideways(camera, window_point(camera.lens(), at.x, at.y));
    };
    if (is_orthographic(camera)) {
        // The rays are parallel, so one that starts higher meets the ground farther along the view.
        const glm::dvec3 shift = aside(to) - aside(from);
        const double slope = height_of(forward, camera);
        const double farther =
            -height_of(shift, camera) / std::copysign(std::max<double>(std::abs(slope), least_slope), slope);
        return across(shift + forward * farther, up);
    }
    const double rise = height_of(to_anchor, camera);
    const glm::dvec3 toward_plane = rise > rounding_of(camera) ? up : -up;
    const double distance = glm::length(to_anchor);
    const double height = std::max<double>(std::abs(rise), distance * least_slope / 2);
    const auto ground_under = [&](const glm::dvec2& at) {
        const glm::dvec3 ray = forward + aside(at);
        const glm::dvec3 level = across(ray, up);
        const double descent = glm::dot(ray, toward_plane);
        const double too_flat = least_slope * glm::length(level) - descent;
        // Beyond the flattest ray, the point goes on at the pace of an ordinary pan.
        return too_flat > 0 ? safe_normalize(level) * (height / least_slope + too_flat * distance)
                            : level * (height / descent);
    };
    return ground_under(to) - ground_under(from);
}

// A turn or a zoom about a picked point takes the view center off its level. This slides it back along the
// view, but at most halfway up from the point to the eye, so that the eye can go into a valley.
void Ground::settle_view_center(Camera& camera, double height, const std::optional<glm::dvec3>& picked,
                                const Bounds& bounds) const {
    if (picked &&
        std::abs(height_of(camera.precise_view_center(), camera) - height) > 4 * rounding_of(camera)) {
        const double eye = height_of(camera.precise_position(), camera);
        const double drop = std::max<double>(eye - height, (eye - height_of(*picked, camera)) / 2);
        if (const auto distance = distance_to_drop(camera, drop)) bounds.slide_view_center(camera, *distance);
    }
    bounds.move_back_in(camera, height);
}

// A glide whose eye goes straight would take the view center under the ground, and the user may end it there.
void Ground::keep_view_center_on_it(Camera& view, const Camera& before, const Camera& goal) const {
    const auto center_height = [&](const Camera& camera) {
        return height_of(camera.precise_view_center(), view);
    };
    const double height =
        std::clamp(center_height(view), std::min<double>(center_height(before), center_height(goal)),
                   std::max<double>(center_height(before), center_height(goal)));
    if (std::abs(height - center_height(view)) <= 4 * rounding_of(view)) return;
    if (const auto distance = distance_to_drop(view, height_of(view.precise_position(), view) - height)) {
        view.set_focus_distance(clamp_length(*distance));
    } else {
        view.move(view.precise_world_up() * (height - center_height(view)));
    }
}

CAMKIT_DETAIL_END
