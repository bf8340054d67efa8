// The third-person camera. Each class is defined in the file of its name in src/control/follow/.
#pragma once

#include <camera/detail/turning.hpp>

#include <optional>

CAMKIT_DETAIL_BEGIN

class Limits;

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

// The arm from the view center to the eye. Obstacles shorten it, and it holds the length that the user chose.
class Boom {
public:
    // The camera's distance, unless that is one to which the boom has shortened it.
    double chosen_length(const Camera& camera) const;
    double shortest_length(const Camera& camera) const;

    // One of these follows each frame's motion, which began at `before`.
    void after_steering(Camera& camera, const Camera& before, const FrameInput& input, const Rules& rules,
                        const Limits& limits);
    void after_gliding(Camera& camera, const Camera& before, const FrameInput& input, const Rules& rules,
                       const Limits& limits);

private:
    void fit(Camera& camera, double chosen, double earlier, double shortest, double dt, const Rules& rules,
             const Limits& limits);

    double chosen_length_ = 0;
    double length_ = 0;  // as the last frame left it
};

CAMKIT_DETAIL_END
