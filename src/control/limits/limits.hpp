// Every limit on a camera that circles: pitch and heading, distance, the box, the floor, and a map's ground.
// A drag, a key, the wheel, a coast, a glide and a target all come here, and nothing else knows of them.
#pragma once

#include "../common/turning.hpp"
#include "floor.hpp"

CAMKIT_DETAIL_BEGIN

class Limits {
public:
    // For a frame that begins at `start`, which must outlive this. A camera that is past a limit already can
    // only come back. `automatic_nearest` counts while min_distance is automatic.
    Limits(const Rules& rules, const Camera& start, double automatic_nearest = min_length);

    // Takes a glide's goal to the nearest view that the rules allow.
    static void bring_goal_in(Camera& goal, const Rules& rules);
    // The same for a view on the way to `goal`. With a target, settle() it once it has followed.
    void bring_glide_in(Camera& view, const Camera& goal) const;

    Range distances() const { return distances_; }

    // Before a motion: how much of it is allowed.
    TurnLimits room_to_turn(const Camera& camera, const glm::dvec3& to_pivot, double pitch_reach) const;
    glm::dvec3 allowed_pan(const Camera& camera, const glm::dvec3& offset) const;
    // For view_size_of(). The eye goes along `way`, and the pivot is at `pivot_depth`.
    Range room_to_zoom(const Camera& camera, const glm::dvec3& way, double pivot_depth) const;
    glm::dvec3 allowed_zoom(const Camera& camera, const glm::dvec3& offset) const;
    Range room_for_boom(const Camera& camera) const;
    // The nearest to `wanted` at which settle() can leave the view center.
    glm::dvec3 allowed_view_center(const Camera& camera, const glm::dvec3& wanted) const;
    // Slides the view center along the view, as near to `distance` as is allowed. The picture stays.
    void slide_view_center(Camera& camera, double distance) const;

    // After the user's motion about `pivot`, or about the view center: brings the view center back into the
    // box, and the eye above the floor.
    void settle(Camera& camera, const std::optional<glm::dvec3>& pivot) const;
    // The same after the app's: a glide, or a target's move.
    void settle(Camera& camera) const;
    // After the editor's flight, for which only the floor counts.
    void settle_flight(Camera& camera) const;

private:
    void bring_angles_and_distance_in(Camera& view, const Camera* before) const;
    void stop_view_center_at_obstacles(Camera& camera, const glm::dvec3& pivot) const;
    bool has_moved(const Camera& camera) const;

    const Rules& rules_;
    const Camera& start_;
    Range distances_;
    Bounds bounds_;
    Floor floor_;
};

CAMKIT_DETAIL_END
