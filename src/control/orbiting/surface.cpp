#include "surface.hpp"

#include "../limits/ground.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

glm::dvec3 along_ground(const Camera& camera, const glm::dvec3& to_pivot, const glm::dvec2& from,
                        const glm::dvec2& to) {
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
        return perpendicular_part(shift + forward * farther, up);
    }
    const double rise = height_of(to_pivot, camera);
    const glm::dvec3 toward_plane = rise > rounding_error(camera) ? up : -up;
    const double distance = glm::length(to_pivot);
    const double height = std::max<double>(std::abs(rise), distance * least_slope / 2);
    const auto ground_under = [&](const glm::dvec2& at) {
        const glm::dvec3 ray = forward + aside(at);
        const glm::dvec3 level = perpendicular_part(ray, up);
        const double descent = glm::dot(ray, toward_plane);
        const double too_flat = least_slope * glm::length(level) - descent;
        // Beyond the flattest ray, the point goes on at the speed of an ordinary pan.
        return too_flat > 0 ? safe_normalize(level) * (height / least_slope + too_flat * distance)
                            : level * (height / descent);
    };
    return ground_under(to) - ground_under(from);
}

}  // namespace

glm::dvec3 along_surface(const Camera& camera, const Rules& rules, const glm::dvec3& to_pivot,
                         const glm::dvec2& from, const glm::dvec2& to) {
    if (rules.pans_on_ground) return along_ground(camera, to_pivot, from, to);
    return pan_offset(camera.lens(), glm::dot(to_pivot, camera.precise_forward()), from - to,
                      camera_axes(camera));
}

glm::dvec3 aside_to_zoom(const Camera& camera, const std::optional<glm::dvec2>& cursor, const Rules& rules,
                         const std::optional<glm::dvec3>& picked) {
    const auto seen = picked ? project(camera, *picked) : std::nullopt;
    if (!seen && !(cursor && rules.can_pan)) return glm::dvec3(0.0);
    return along_surface(camera, rules, picked ? *picked - camera.precise_position() : view_vector(camera),
                         principal_point(camera.lens()),
                         seen ? glm::dvec2(*seen) : within_viewport(*cursor, camera.lens()));
}

CAMKIT_DETAIL_END
