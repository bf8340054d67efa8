#include <camera/query/picking.hpp>

CAMKIT_NAMESPACE_BEGIN

std::optional<glm::dvec3> project(const Camera& camera, const glm::dvec3& world) {
    // Subtracting first keeps the precision that a matrix would lose far from the origin.
    const glm::dvec3 offset = world - camera.precise_position();
    const double depth = glm::dot(offset, camera.precise_forward());
    if (!detail::is_finite(depth)) return std::nullopt;

    const Lens& lens = camera.lens();
    if (lens.projection() == Projection::orthographic) {
        // Allows for rounding, so that a ray's own origin has an answer.
        const double slack = 1e-14 * (glm::length(offset) + glm::length(camera.precise_position()));
        if (depth < -slack && depth < lens.near_plane() - slack) return std::nullopt;
    } else if (depth <= 0) {
        return std::nullopt;
    }

    const glm::dvec2 in_view(glm::dot(offset, camera.precise_right()),
                             -glm::dot(offset, camera.precise_up()));
    const glm::dvec3 result((in_view / lens.view_size(depth) + 0.5) * lens.viewport(), depth);
    if (!detail::is_finite(result)) return std::nullopt;
    return result;
}

CAMKIT_NAMESPACE_END
