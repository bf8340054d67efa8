#include "surface.hpp"

CAMKIT_DETAIL_BEGIN

glm::dvec3 Surface::between(const Camera& camera, const glm::dvec3& to_anchor, const glm::dvec2& from,
                            const glm::dvec2& to) const {
    return pan_offset(camera.lens(), glm::dot(to_anchor, camera.precise_forward()), from - to,
                      own_axes(camera));
}

void Surface::place_view_center(Camera& camera, const glm::dvec3& picked, const Bounds& bounds) const {
    const double depth = glm::dot(picked - camera.precise_position(), camera.precise_forward());
    if (depth > 0) bounds.slide_view_center(camera, depth);
}

void Surface::settle_view_center(Camera& camera, double /*height*/,
                                 const std::optional<glm::dvec3>& /*picked*/, const Bounds& bounds) const {
    bounds.move_back_in(camera);
}

const Surface& surface_for(const GroundSettings* settings) {
    static constexpr Surface facing;
    static constexpr Ground ground;
    return settings != nullptr && settings->pan_on_ground ? ground : facing;
}

CAMKIT_DETAIL_END
