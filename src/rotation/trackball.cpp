#include <camera/rotation/trackball.hpp>

#include "numeric.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

// Returns the point of the unit hemisphere under a screen offset, or else the nearest point of its rim.
glm::dvec3 lift_onto_ball(const glm::dvec2& offset, double radius) {
    const glm::dvec3 flat(offset.x, -offset.y, 0.0);
    const glm::dvec3 scaled = flat * (1 / radius);
    const double squared = glm::dot(scaled, scaled);
    if (!detail::is_within(squared, 1)) return detail::to_unit(flat).value_or(flat);
    return {scaled.x, scaled.y, std::sqrt(1 - squared)};
}

}  // namespace

AxisAngle trackball_rotation(const glm::dvec2& from, const glm::dvec2& to, const glm::dvec2& center,
                             double radius) {
    if (!detail::is_finite(radius) || radius <= 0) return {};
    // A point that is not finite passes through, and rotation_between() then returns no rotation.
    return rotation_between(lift_onto_ball(from - center, radius), lift_onto_ball(to - center, radius));
}

CAMKIT_NAMESPACE_END
