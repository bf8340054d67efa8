#include "cull.hpp"

#include <cmath>

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// A box is outside a plane if even its corner that lies farthest along the inward normal is.
bool is_outside(const FrustumPlanes& sides, const Box& box) {
    const glm::vec3 ends[] = {box.high - sides.origin, box.low - sides.origin};
    bool outside = false;  // gathered without branches, which boxes in no order would mispredict
    for (const glm::vec4& plane : sides.planes) {
        const float x = plane.x * ends[std::signbit(plane.x) ? 1 : 0].x;
        const float y = plane.y * ends[std::signbit(plane.y) ? 1 : 0].y;
        const float z = plane.z * ends[std::signbit(plane.z) ? 1 : 0].z;
        outside |= x + y + z < -plane.w;
    }
    return outside;
}

std::size_t cull_portable(const FrustumPlanes& sides, const Box* boxes, std::size_t first, std::size_t count,
                          std::uint32_t* visible) {
    const FrustumPlanes local_sides = sides;  // which the stores below are then known not to touch
    std::size_t found = 0;
    for (std::size_t i = first; i < count; ++i) {
        visible[found] = static_cast<std::uint32_t>(i);
        found += is_outside(local_sides, boxes[i]) ? 0U : 1U;
    }
    return found;
}

}  // namespace detail
CAMKIT_NAMESPACE_END
