#include "cull.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

bool is_outside(const FrustumPlanes& sides, const Box& box) {
    const glm::vec3 high = box.high - sides.origin;
    const glm::vec3 low = sides.origin - box.low;
    const float ends[] = {high.x, high.y, high.z, low.x, low.y, low.z};
    bool outside = false;  // gathered without branches, which boxes in no order would mispredict
    for (const BoxTest& test : sides.box_tests) {
        const float reach = ends[test.ends[0]] + test.second_weight * ends[test.ends[1]] +
                            test.third_weight * ends[test.ends[2]];
        outside |= reach < test.least;
    }
    return outside;
}

// The same test on a block of boxes at a time, laid out so that a compiler can use any processor's vectors.
std::size_t cull_portable(const FrustumPlanes& sides, const Box* boxes, std::size_t first, std::size_t count,
                          std::uint32_t* visible) {
    constexpr std::size_t block = 32;
    std::size_t found = 0;
    for (; first + block <= count; first += block) {
        float ends[6][block];
        for (std::size_t i = 0; i < block; ++i) {
            const glm::vec3 high = boxes[first + i].high - sides.origin;
            const glm::vec3 low = sides.origin - boxes[first + i].low;
            for (glm::length_t axis = 0; axis < 3; ++axis) {
                ends[axis][i] = high[axis];
                ends[axis + 3][i] = low[axis];
            }
        }
        std::uint32_t outside[block] = {};
        for (const BoxTest& test : sides.box_tests) {
            const float* const a = ends[test.ends[0]];
            const float* const b = ends[test.ends[1]];
            const float* const c = ends[test.ends[2]];
            for (std::size_t i = 0; i < block; ++i) {
                outside[i] |=
                    a[i] + test.second_weight * b[i] + test.third_weight * c[i] < test.least ? 1U : 0U;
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
