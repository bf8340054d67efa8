// GroundSettings::min_height: how much of a motion keeps the eye at or above it.
#pragma once

#include "bounds.hpp"

CAMKIT_DETAIL_BEGIN

class Floor {
public:
    explicit Floor(const Rules& rules) : rules_(&rules), height_(rules.floor) {}
    // So that an eye that is below can only come back.
    void sink_to(const Camera& camera);

    // For pitching about the point `to_pivot` from the eye.
    Headroom pitch_room(const Camera& camera, const glm::dvec3& to_pivot) const;
    // `offset` without the part that would take the eye under.
    glm::dvec3 slide(const Camera& camera, const glm::dvec3& offset) const;
    // The factors by which a zoom may scale the way from its pivot to the eye.
    Range zoom_room(const Camera& camera, const glm::dvec3& to_pivot) const;
    // Whether a zoom that meets the floor slides along it. Otherwise it tilts the view, or stops.
    bool zoom_slides(const Camera& camera) const;
    // The distances from the view center at which the eye is not under.
    Range lengths_above(const Camera& camera) const;
    // The height of the lowest view center that bring_eye_up() need not move.
    double lowest_view_center(const Camera& camera, double farthest) const;

    // Brings up an eye that is under, and moves the view center only if the rules leave no other way.
    void bring_eye_up(Camera& camera, double farthest) const;
    // Moves the whole camera up, if the eye is under.
    void raise(Camera& camera) const;

private:
    // Pitching takes the eye round an upright circle. These are angles from the circle's top: where the eye
    // is, and where the circle meets the floor.
    struct Arc {
        double now, most;
    };
    Arc arc_above(const Camera& camera, const glm::dvec3& to_pivot) const;
    double clearance(const Camera& camera) const;
    bool is_under(const Camera& camera) const { return clearance(camera) < -3 * rounding_error(camera); }
    bool may_tilt_a_zoom_out(const Camera& camera) const;
    double flattest_orthographic_pitch() const { return rules_->pitch.low / 3; }
    void back_away(Camera& camera, double most) const;

    const Rules* rules_;
    std::optional<double> height_;
};

CAMKIT_DETAIL_END
