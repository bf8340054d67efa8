#include <camera/query/picking.hpp>

#include "../camera/geometry.hpp"

CAMKIT_NAMESPACE_BEGIN

Ray thin_lens_ray(const Camera& camera, double x, double y, const glm::dvec2& on_aperture) {
    Ray ray = ray_through(camera, x, y);
    if (!detail::is_within(glm::dvec3(on_aperture, 0), detail::max_length)) return ray;

    const glm::dvec3 forward = camera.precise_forward();
    const glm::dvec3 aside = detail::sideways(camera, on_aperture);
    const bool is_orthographic = detail::is_orthographic(camera);
    // `step - inward` is the ray's change per unit of depth. The aperture offset shrinks to 0 at the focus
    // distance.
    const glm::dvec3 inward = aside / camera.focus_distance();
    const glm::dvec3 step =
        is_orthographic ? forward
                        : forward + detail::sideways(camera, detail::window_point(camera.lens(), x, y));
    ray.origin += aside - inward * detail::ray_start(camera.lens());
    ray.direction = glm::normalize(step - inward);
    return ray;
}

std::optional<glm::dvec3> project(const Camera& camera, const glm::dvec3& world) {
    // Subtracting first keeps the precision that a matrix would lose far from the origin.
    const glm::dvec3 offset = world - camera.precise_position();
    const double depth = glm::dot(offset, camera.precise_forward());
    if (!detail::is_finite(depth)) return std::nullopt;

    const Lens& lens = camera.lens();
    glm::dvec2 on_window(glm::dot(offset, camera.precise_right()), glm::dot(offset, camera.precise_up()));
    if (lens.projection() == Projection::orthographic) {
        // This allows for rounding, so that the origin of a ray can be projected.
        const double slack = 1e-14 * (glm::length(offset) + glm::length(camera.precise_position()));
        if (depth < detail::ray_start(lens) - slack) return std::nullopt;
    } else {
        if (depth <= 0) return std::nullopt;
        on_window /= depth;
    }

    const detail::ViewWindow& window = detail::Access::window(lens);
    const glm::dvec2 from_top_left(on_window.x - window.left, window.top - on_window.y);
    const glm::dvec3 result(from_top_left / window.size() * lens.viewport(), depth);
    if (!detail::is_finite(result)) return std::nullopt;
    return result;
}

glm::dvec3 unproject(const Camera& camera, double x, double y, double depth) {
    const double ahead =
        detail::is_nan(depth) ? 0 : std::clamp(depth, -detail::max_length, detail::max_length);
    const double spread = detail::is_orthographic(camera) ? 1 : ahead;
    return camera.precise_position() +
           (camera.precise_forward() * ahead +
            detail::sideways(camera, detail::window_point(camera.lens(), x, y)) * spread);
}

double view_depth(const Lens& lens, double stored) {
    if (detail::is_nan(stored)) return lens.far_plane();
    const double value = std::clamp(stored, 0.0, 1.0);
    const double near_share = lens.reversed_z() ? value : 1 - value;
    const double far_share = lens.reversed_z() ? 1 - value : value;
    // The stored value is linear in depth for an orthographic lens, and linear in 1 / depth in perspective.
    if (lens.projection() == Projection::orthographic) {
        return near_share * lens.near_plane() + far_share * lens.far_plane();
    }
    return near_share == 0 ? lens.far_plane()
                           : 1 / (near_share / lens.near_plane() + far_share / lens.far_plane());
}

std::array<glm::dvec3, 8> frustum_corners(const Camera& camera, double near_depth, double far_depth) {
    const glm::dvec2 viewport = camera.lens().viewport();
    std::array<glm::dvec3, 8> corners{};
    for (unsigned i = 0; i < 8; ++i) {
        corners[i] = unproject(camera, (i & 1U) != 0 ? viewport.x : 0, (i & 2U) != 0 ? 0 : viewport.y,
                               (i & 4U) != 0 ? far_depth : near_depth);
    }
    return corners;
}

CAMKIT_NAMESPACE_END
