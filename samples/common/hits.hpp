// How far along a ray it first meets a shape; `no_hit` if it never does.
#pragma once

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

}  // namespace samples
