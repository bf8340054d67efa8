// Ray casts against FollowSettings::obstacles.
#pragma once

#include "../common/rules.hpp"

CAMKIT_DETAIL_BEGIN

// How far it is to the first obstacle.
inline double distance_to_obstacle(const Ray& ray, const Rules& rules) {
    const auto hit = rules.obstacles(ray);
    const double distance = hit && is_finite(*hit) ? glm::dot(*hit - ray.origin, ray.direction) : -1;
    return distance < 0 ? DBL_MAX : distance;
}

// Whether nothing lies between the two, or within `margin` beyond `to`.
inline bool is_clear_between(const glm::dvec3& from, const glm::dvec3& to, double margin,
                             const Rules& rules) {
    const auto direction = to_unit(to - from);
    return !direction || distance_to_obstacle({from, *direction}, rules) > glm::distance(from, to) + margin;
}

CAMKIT_DETAIL_END
