// FollowSettings::target: the third-person camera.
#pragma once

#include "../../camera/edit.hpp"
#include "../limits/limits.hpp"
#include "mount.hpp"

CAMKIT_DETAIL_BEGIN

// Takes the view center after a target: late by follow_half_life, and over the shoulder.
class Follower {
public:
    // A target and a camera that jump together, as through a portal, take the lag along.
    void notice(const Edit& edit, const glm::dvec3& target);
    // Makes the lag lead to where the view center is now, so that the next frame goes on from there.
    void continue_from(const Camera& camera);
    bool has_started() const { return last_target_.has_value(); }
    bool is_easing(const Rules& rules) const {
        return lag_ != glm::dvec3(0.0) || shoulder_ != rules.shoulder;
    }
    // Call it in each frame that has a target, and start a new Follower after one that has none.
    // `boom` runs from the shortest length that it may have to the one that the user chose.
    Mount follow(Camera& camera, const Range& boom, double dt, const Rules& rules, const Limits& limits);

    // Where a camera comes to rest with no obstacle.
    static void place_at_rest(Camera& camera, Rules rules);

private:
    glm::dvec3 shoulder_offset(const Camera& camera) const;
    glm::dvec3 wanted_offset(const Camera& camera, const glm::dvec3& target, double chosen, double dt,
                             const Rules& rules);

    std::optional<glm::dvec3> last_target_;
    glm::dvec3 lag_{0, 0, 0};  // from the target back to the point that trails it
    glm::dvec2 shoulder_{0, 0};
    double share_ = 1;  // how much of the way from the target to the view center is clear of obstacles
};

CAMKIT_DETAIL_END
