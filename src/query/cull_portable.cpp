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

// The same test on a block of boxes at a time, laid out so that a compiler can use any processor's vectors.
std::size_t cull_portable(const FrustumPlanes& sides, const Box* boxes, std::size_t first, std::size_t count,
                          std::uint32_t* visible) {
    constexpr std::size_t block = 32;
    std::size_t found = 0;
    for (; first + block <= count; first += block) {
        float ends[2][3][block];
        for (std::size_t i = 0; i < block; ++i) {
            const glm::vec3 high = boxes[first + i].high - sides.origin;
            const glm::vec3 low = boxes[first + i].low - sides.origin;
            for (glm::length_t axis = 0; axis < 3; ++axis) {
                ends[0][axis][i] = high[axis];
                ends[1][axis][i] = low[axis];
            }
        }
        std::uint32_t outside[block] = {};
        for (const glm::vec4& plane : sides.planes) {
            const float* const x = ends[std::signbit(plane.x) ? 1 : 0][0];
            const float* const y = ends[std::signbit(plane.y) ? 1 : 0][1];
            const float* const z = ends[std::signbit(plane.z) ? 1 : 0][2];
            for (std::size_t i = 0; i < block; ++i) {
                outside[i] |= plane.x * x[i] + plane.y * y[i] + plane.z * z[i] < -plane.w ? 1U : 0U;
            }
        }
        for (std::size_t i = 0; i < block; ++i) {
            visible[found] = static_cast<std::uint32_t>(first + i);
            found += 1 - outside[i];
        }
    }
    for (; first < count; ++first) {
        if (!is_outside(sides, boxes[first])) visible[found++] = static_cast<std::uint32_t>(first);
    }
    return found;
}

}  // namespace detail
CAMKIT_NAMESPACE_END
