// FollowSettings::target: the third-person camera.
#pragma once

#include "../limits/limits.hpp"

CAMKIT_DETAIL_BEGIN

// Takes the view center after a target: late by follow_half_life, and over the shoulder.
class Follower {
public:
    // Call it in each frame that has a target, and start a new Follower after one that has none.
    void follow(Camera& camera, double shortest_boom, double dt, const Rules& rules, const Limits& limits);

private:
    std::optional<glm::dvec3> lagging_target_;
    glm::dvec2 lagging_shoulder_{0, 0};
    double share_ = 1;  // how much of the way from the target to the view center is clear of obstacles
};

CAMKIT_DETAIL_END
