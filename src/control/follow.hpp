// The third-person camera. The follower moves the view center with a target, and the boom keeps the eye out
// of walls.
#pragma once

#include "../camera/edit.hpp"
#include "limits.hpp"

CAMKIT_DETAIL_BEGIN

// The offset from the target to the view center: the shoulder plus the lag. The boom is attached there. On a
// short boom the offset shrinks, so that the target stays well inside the picture.
class Mount {
public:
    Mount() = default;
    Mount(const Camera& camera, const glm::dvec3& offset);

    // The fraction of the offset that is used on a boom of this length.
    double share_at(double length) const {
        return length < full_length_ ? std::min<double>(length / full_length_, max_share_) : max_share_;
    }
    glm::dvec3 offset_at(double length) const { return offset_ * share_at(length); }

private:
    glm::dvec3 offset_{0, 0, 0};
    double full_length_ = 0;  // The shortest boom that has room for the whole offset.
    double max_share_ = 1;  // This limits an orthographic lens, whose picture does not depend on the length.
};

// Implements FollowSettings::target, follow_half_life and shoulder.
class Follower {
public:
    // If the target and the camera jump together, as through a portal, the lag is carried along.
    void on_edit(const Edit& edit, const glm::dvec3& target);
    // Sets the lag to match the camera's view center, so that the next frame continues from there.
    void continue_from(const Camera& camera);
    bool has_started() const { return last_target_.has_value(); }
    bool is_easing(const Rules& rules) const {
        return lag_ != glm::dvec3(0.0) || shoulder_ != rules.shoulder;
    }
    // Call this in each frame that has a target, and use a new Follower after a frame that has none.
    // `boom` is the result of Boom::lengths().
    Mount follow(Camera& camera, const Range& boom, double dt, const Rules& rules, const Limits& limits);

    // Moves the camera to where it would come to rest if there were no obstacles.
    static void place_at_rest(Camera& camera, Rules rules);

private:
    glm::dvec3 shoulder_offset(const Camera& camera) const;
    glm::dvec3 free_offset(const Camera& camera, const glm::dvec3& target, double chosen, double dt,
                           const Rules& rules);

    std::optional<glm::dvec3> last_target_;
    glm::dvec3 lag_{0, 0, 0};  // From the target to the point that trails it.
    glm::dvec2 shoulder_{0, 0};
    // The fraction of the way from the target to the view center that is free of obstacles.
    double share_ = 1;
};

// The arm from the view center to the eye, which game engines call a spring arm. FollowSettings::obstacles
// shortens it. The camera is always where it is drawn, and only the boom stores the length that the user
// chose.
class Boom {
public:
    // Returns the camera's focus distance, or the chosen length if the boom has shortened that distance.
    double chosen_length(const Camera& camera) const;
    // From the shortest allowed length to the chosen length.
    Range lengths(const Camera& camera) const;
    // If the app has only written the same view back through floats, the chosen length is kept.
    void on_edit(const Edit& edit);
    bool is_retracted() const { return length_ < chosen_length_; }

    // What has moved the camera in this frame. A glide and a dolly work on the fully extended boom.
    enum class Motion { steering, glide, dolly };
    struct Frame {
        const Camera& before;
        Motion motion;
        const FrameInput& input;
        const Rules& rules;
        const Limits& limits;
    };
    // Call this after each frame's motion. It moves the eye in or out to the longest free length.
    void fit(Camera& camera, const Mount& mount, const Frame& frame);

private:
    double chosen_length_ = 0;
    double length_ = 0;  // The length at the end of the last frame.
};

// The time by which the lag fades and the boom eases out. Fixed steps add none, or it would count twice.
inline double easing_time(const FrameInput& input) {
    return input.clock == drawn_frames ? input.dt : 0;
}

CAMKIT_DETAIL_END
