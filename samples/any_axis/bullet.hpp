// The spinning shape, and the shader that spins it.
#pragma once

#include "../common/geometry.hpp"
#include "../common/program.hpp"

#include <camera/rotation/backend.hpp>
#include <camera/rotation/guarded.hpp>

namespace any_axis {

// The formulas of camkit's two backends, here worked out by every vertex.
constexpr const char* spin_shader = R"(
uniform vec3 line_point, line_axis;
uniform float angle, uses_matrix;

vec3 by_matrix(vec3 v, vec3 n) {
    mat3 along = outerProduct(n, n);
    mat3 across = mat3(1.0) - along;
    mat3 cross_with_n = mat3(0.0, n.z, -n.y,  -n.z, 0.0, n.x,  n.y, -n.x, 0.0);
    return (along + cos(angle) * across + sin(angle) * cross_with_n) * v;
}

vec3 by_quaternion(vec3 v, vec3 n) {
    vec3 u = n * sin(angle / 2.0);
    return v + 2.0 * cos(angle / 2.0) * cross(u, v) + 2.0 * cross(u, cross(u, v));
}

vec3 turned(vec3 v) { return uses_matrix > 0.0 ? by_matrix(v, line_axis) : by_quaternion(v, line_axis); }

void deform(inout vec3 p, inout vec3 normal) {
    p = line_point + turned(p - line_point);
    normal = turned(normal);
})";

// Two equal points make no line, and so no turn.
inline void set_spin(const samples::Program& program, const glm::vec3& from, const glm::vec3& to,
                     camkit::Angle angle, const camkit::RotationBackend& backend) {
    program.set("uses_matrix", &backend == &camkit::matrix_backend() ? 1.0F : 0.0F);
    program.set("line_point", from);
    program.set("line_axis", camkit::safe_normalize(to - from));
    // A GPU's sine is only accurate within half a turn of zero.
    program.set("angle", from == to
                             ? 0.0F
                             : static_cast<float>(std::remainder(angle.in_radians(), glm::two_pi<double>())));
}

constexpr glm::vec3 bullet_tip{0.9F, 3.5F, 0};

inline samples::Geometry bullet() {
    std::vector<glm::vec2> profile = {{0, -1}, {0.42F, -1}, {0.42F, -1}, {0.5F, -0.85F}, {0.5F, -0.85F}};
    for (int i = 0; i <= 20; ++i) {
        const float t = static_cast<float>(i) / 20;
        profile.emplace_back(0.5F * std::pow(1 - t * t, 0.7F), 1.3F * t);
    }
    return samples::Geometry().add(samples::lathe(profile), samples::placed({0.9F, 2.2F, 0}, glm::vec3(1.0F)),
                                   glm::vec3(1.0F));
}

}  // namespace any_axis
