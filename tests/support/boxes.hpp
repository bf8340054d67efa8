#pragma once

#include "random.hpp"

#include <array>

namespace camkit::test {

inline Box random_box(Random& random, const dvec3& around, double reach, double largest) {
    const dvec3 low = around + random.point(reach);
    return {glm::vec3(low), glm::vec3(low + glm::abs(random.point(largest)))};
}

inline std::array<dvec3, 8> corners_of(const Box& box) {
    std::array<dvec3, 8> corners{};
    for (unsigned i = 0; i < 8; ++i) {
        corners[i] = glm::mix(box.low, box.high, glm::bvec3((i & 1U) != 0, (i & 2U) != 0, (i & 4U) != 0));
    }
    return corners;
}

// The indices of the shapes that pass may_see one by one.
template <typename Shape>
std::vector<std::uint32_t> seen_one_by_one(const Frustum& frustum, const std::vector<Shape>& shapes) {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t i = 0; i < shapes.size(); ++i) {
        if (frustum.may_see(shapes[i])) indices.push_back(i);
    }
    return indices;
}

}  // namespace camkit::test
