// How far along a ray it first meets a shape; `no_hit` if it never does.
#pragma once

#include "geometry.hpp"

#include <camera/query/picking.hpp>
#include <camera/query/shapes.hpp>

#include <algorithm>

namespace samples {

constexpr double no_hit = 1e300;

inline std::optional<glm::dvec3> point_at(const camkit::Ray& ray, double distance) {
    return distance < no_hit ? std::optional(ray.origin + ray.direction * distance) : std::nullopt;
}

// The ray is in the box while it is between the two faces of every axis.
inline double distance_to(const camkit::Ray& ray, const camkit::Box& box) {
    const glm::dvec3 to_low = (glm::dvec3(box.low) - ray.origin) / ray.direction;
    const glm::dvec3 to_high = (glm::dvec3(box.high) - ray.origin) / ray.direction;
    const glm::dvec3 in = glm::min(to_low, to_high);
    const glm::dvec3 out = glm::max(to_low, to_high);
    const double entry = std::max({in.x, in.y, in.z});
    return entry >= 0 && entry <= std::min({out.x, out.y, out.z}) ? entry : no_hit;
}

// Solves origin + distance * direction = a + u (b - a) + v (c - a) for each triangle, by Cramer's rule.
inline double distance_to(const camkit::Ray& ray, const Geometry& geometry) {
    double nearest = no_hit;
    for (std::size_t i = 0; i + 2 < geometry.indices.size(); i += 3) {
        const auto corner = [&](std::size_t which) {
            return glm::dvec3(geometry.vertices[geometry.indices[i + which]].position);
        };
        const glm::dvec3 to_b = corner(1) - corner(0);
        const glm::dvec3 to_c = corner(2) - corner(0);
        const glm::dvec3 to_a = corner(0) - ray.origin;
        const glm::dvec3 normal = glm::cross(to_b, to_c);
        const glm::dvec3 sweep = glm::cross(to_a, ray.direction);
        const glm::dvec3 solved =
            glm::dvec3(glm::dot(to_a, normal), glm::dot(to_c, sweep), -glm::dot(to_b, sweep)) /
            glm::dot(ray.direction, normal);
        if (solved.x > 0 && solved.y >= 0 && solved.z >= 0 && solved.y + solved.z <= 1) {
            nearest = std::min(nearest, solved.x);
        }
    }
    return nearest;
}

}  // namespace samples
