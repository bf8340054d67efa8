// Every limit on an orbiting camera: pitch, heading, distance, the bounds, the floor and a map's ground
// plane. Drags, keys, the wheel, coasting, glides and targets all pass through this class.
#pragma once

#include "common/pan_and_zoom.hpp"
#include "common/turning.hpp"

CAMKIT_DETAIL_BEGIN

// A ray with a smaller slope than this, about 2 degrees, would meet the ground too far away.
constexpr double min_ground_slope = 0.035;

// Casts a ray against FollowSettings::obstacles. Returns whether nothing lies between the two points, or
// within `margin` beyond `to`.
bool is_clear_between(const glm::dvec3& from, const glm::dvec3& to, double margin, const Rules& rules);

// Keeps the eye at or above GroundSettings::min_height. It is defined in floor.cpp.
struct Floor {
    // The allowed pitch about the point that is at `to_pivot` from the eye.
    Headroom pitch_room(const Camera& camera, const glm::dvec3& to_pivot) const;
    // Returns `offset` without the part that would take the eye below the floor.
    glm::dvec3 slide(const Camera& camera, const glm::dvec3& offset) const;
    // The allowed factors by which a zoom may scale the distance from its pivot to the eye.
    Range zoom_room(const Camera& camera, const glm::dvec3& to_pivot) const;
    // Whether a zoom that meets the floor slides along it. Otherwise the zoom tilts the view, or stops.
    bool zoom_slides(const Camera& camera) const;
    // The distances from the view center at which the eye is above the floor.
    Range lengths_above(const Camera& camera) const;
    // The height of the lowest view center that bring_eye_up() does not have to move.
    double lowest_view_center(const Camera& camera, double farthest) const;
    // Brings the eye back above the floor. The view center moves only if the settings allow no other way.
    void bring_eye_up(Camera& camera, double farthest) const;
    // Moves the whole camera straight up, if the eye is below the floor.
    void raise(Camera& camera) const;

    const Rules& rules;
    std::optional<double> height;
};

class Limits {
public:
    // `start` is the camera at the start of the frame, and must outlive this object. If `start` is already
    // past a limit, the camera may stay there or come back, but may not go farther.
    Limits(const Rules& rules, const Camera& start, double automatic_min_distance = min_length);

    // Moves a glide's goal to the nearest view that the settings allow.
    static void constrain_goal(Camera& goal, const Rules& rules);
    // Does the same for a view on the way to `goal`. With a target, call settle() after following the target.
    void constrain_glide(Camera& view, const Camera& goal) const;

    Range distances() const { return distances_; }
    const Floor& floor() const { return floor_; }

    // The allowed range of view_size_of() in a zoom that moves the eye along `way`.
    Range room_to_zoom(const Camera& camera, const glm::dvec3& way, double pivot_depth) const;
    // Returns the point nearest to `wanted` at which settle() would leave the view center.
    glm::dvec3 allowed_view_center(const Camera& camera, const glm::dvec3& wanted) const;
    // Sets the focus distance as close to `distance` as is allowed. The picture does not change.
    void slide_view_center(Camera& camera, double distance) const;

    // These bring the view center back into the bounds, and the eye above the floor. The first follows the
    // user's motion about an optional picked point. The second follows a glide or the movement of a target.
    void settle(Camera& camera, const std::optional<glm::dvec3>& pivot) const;
    void settle(Camera& camera) const;
    // After a flight in the editor mode, only the floor applies.
    void settle_flight(Camera& camera) const;

private:
    void constrain_angles_and_distance(Camera& view, const Camera* before) const;
    void move_into_bounds(Camera& camera, std::optional<double> height = {}) const;
    glm::dvec3 nearest_in_bounds(const glm::dvec3& point) const {
        return rules_.bounds ? glm::clamp(point, low_, high_) : point;
    }

    const Rules& rules_;
    const Camera& start_;
    Range distances_;
    Floor floor_;
    glm::dvec3 low_{0, 0, 0}, high_{0, 0, 0};  // ZoomSettings::bounds, extended to the start's view center.
};

CAMKIT_DETAIL_END
