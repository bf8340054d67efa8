// The derivation in docs/rotations.md, for one point: its parts, and the arrows that show them.
#pragma once

#include "../common/geometry.hpp"

#include <camera/angle.hpp>
#include <camera/rotation/guarded.hpp>

#include <array>

namespace any_axis {

// The terms of the formula on screen have these too.
constexpr glm::vec3 along_color{0.02F, 0.62F, 0.12F};
constexpr glm::vec3 across_color{1.0F, 0.30F, 0.02F};
constexpr glm::vec3 cross_color{0.62F, 0.12F, 0.95F};
constexpr glm::vec3 turned_color{1.0F, 0.80F, 0.02F};

struct Arrow {
    glm::vec3 from, to, color;
};

struct Derivation {
    // For `point`, about the line from `start` through `end`. Two equal points make no line, and so no turn.
    Derivation(const glm::vec3& start, const glm::vec3& end, const glm::vec3& point, camkit::Angle angle)
        : origin(start),
          n(camkit::safe_normalize(end - start)),
          v(point - start),
          along(glm::dot(n, v) * n),
          across(v - along),
          n_cross_v(glm::cross(n, v)),
          radians(start == end ? 0 : static_cast<float>(angle.in_radians())) {}

    glm::vec3 circle_center() const { return origin + along; }

    // The three terms of v', head to tail.
    std::array<Arrow, 3> terms() const {
        const glm::vec3 corner = circle_center() + std::cos(radians) * across;
        return {{{origin, circle_center(), along_color},
                 {circle_center(), corner, across_color},
                 {corner, corner + std::sin(radians) * n_cross_v, cross_color}}};
    }
    // The circle's x and y.
    std::array<Arrow, 2> circle_axes() const {
        return {{{circle_center(), circle_center() + across, across_color},
                 {circle_center(), circle_center() + n_cross_v, cross_color}}};
    }
    glm::vec3 turned_point() const { return terms().back().to; }

    glm::vec3 origin, n, v, along, across, n_cross_v;
    float radians;
};

}  // namespace any_axis
