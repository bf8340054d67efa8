// GroundSettings::min_height: how much of a turn, a pan and a zoom keeps the eye at or above it.
#pragma once

#include "bounds.hpp"

CAMKIT_DETAIL_BEGIN

class Floor {
public:
    // There is none without settings. If the eye of `start` is below already, the floor is where that is.
    Floor(const Camera* start, const GroundSettings* settings);

    // For pitching about the point `to_pivot` from the eye.
    Room pitch_room(const Camera& camera, const glm::dvec3& to_pivot, const LevelSettings& settings) const;
    // Follows that turn: an orthographic eye that it took under backs away along the view.
    void back_orthographic_eye_out(Camera& camera) const;

    // `offset` without the part that would take the eye under.
    glm::dvec3 limit(const Camera& camera, const glm::dvec3& offset) const;

    // The least by which a zoom may scale the way from its anchor to the eye.
    double least_zoom(const Camera& camera, const glm::dvec3& to_anchor, bool may_tilt) const;
    // The move of a zoom, as limit() gives it where the view must not tilt.
    glm::dvec3 limit_zoom(const Camera& camera, const glm::dvec3& offset) const;

    // Brings up an eye that is under. False if the limits made it move the view center too.
    bool bring_eye_up(Camera& camera, const LevelSettings& settings, const Bounds& bounds) const;

    bool exists() const { return height_.has_value(); }

private:
    // Pitching takes the eye round an upright circle. These are angles from the circle's top: where the eye
    // is, and where the circle meets the floor.
    struct Arc {
        double now, most;
    };
    Arc arc_above(const Camera& camera, const glm::dvec3& to_pivot) const;
    double clearance(const Camera& camera) const;
    bool is_under(const Camera& camera) const { return clearance(camera) < -3 * rounding_of(camera); }
    bool back_away(Camera& camera, double most) const;

    std::optional<double> height_;
};

CAMKIT_DETAIL_END
