// The step that keeps the eye at or above GroundSettings::min_height.
#pragma once

#include "../camera/view_anchor.hpp"
#include "bounds.hpp"
#include "turn_limits.hpp"

CAMKIT_DETAIL_BEGIN

class Floor {
public:
    Floor() = default;  // none
    // `start` is the camera before this frame. For an eye that is below already, the floor is where it is.
    Floor(const Camera& start, const GroundSettings& settings) {
        if (!settings.min_height || !is_finite(*settings.min_height)) return;
        height_ =
            std::clamp(*settings.min_height, -max_far_plane, height_of(start.precise_position(), start));
    }

    // How far the eye may sink. It stops a little short, so that rounding does not take it under.
    double clearance(const Camera& camera) const {
        return height_ ? height_of(camera.precise_position(), camera) - *height_ - rounding_of(camera)
                       : DBL_MAX;
    }

    // `offset` without the part that would take the eye under.
    glm::dvec3 limit(const Camera& camera, const glm::dvec3& offset) const {
        const double too_low = -height_of(offset, camera) - std::max<double>(clearance(camera), 0);
        return too_low > 0 ? offset + camera.precise_world_up() * too_low : offset;
    }

    // For pitching about the point `to_pivot` from the eye.
    Room pitch_room(const Camera& camera, const glm::dvec3& to_pivot) const {
        if (!height_) return no_limit;
        const Arc arc = arc_above(camera, to_pivot);
        return arc.most < half_turn ? Room(arc.now, -arc.most, arc.most) : no_limit;
    }

    // Brings up an eye that is under, and keeps the view center: by pitching about it, and if that is not
    // enough by backing away from it. False if the limits forbid both.
    bool bring_eye_up(Camera& camera, const LevelSettings& settings, const Bounds& bounds) const {
        const auto is_under = [&] { return clearance(camera) < -3 * rounding_of(camera); };
        if (is_under()) {
            const ViewAnchor center(camera, line_of_sight(camera));
            const Arc arc = arc_above(camera, line_of_sight(camera));
            const double pitch =
                std::max<double>(arc.most - arc.now, TurnLimits(camera, settings).pitch.least);
            camera.rotate(level_right(camera), Angle::radians(pitch));
            camera.move(center.offset(camera));
        }
        if (is_under()) {
            const double back = clearance(camera) / height_of(camera.precise_forward(), camera);
            if (!is_between(back, 0, bounds.farthest - camera.focus_distance())) return false;
            camera.move_local({0, 0, back});
            camera.set_focus_distance(clamp_length(camera.focus_distance() + back));
        }
        const double lacking = -clearance(camera);
        if (lacking > rounding_of(camera) / 2) camera.move(camera.precise_world_up() * lacking);
        return true;
    }

private:
    // Pitching takes the eye round an upright circle. These are angles from the circle's top: where the eye
    // is, and where the circle meets the floor.
    struct Arc {
        double now, most;
    };
    Arc arc_above(const Camera& camera, const glm::dvec3& to_pivot) const {
        const double above = -height_of(to_pivot, camera);
        const double behind = glm::dot(to_pivot, glm::cross(camera.precise_world_up(), level_right(camera)));
        const double radius = std::max<double>(std::hypot(above, behind), min_length);
        return {std::atan2(behind, above),
                std::acos(std::clamp((above - clearance(camera)) / radius, -1.0, 1.0))};
    }

    std::optional<double> height_;
};

CAMKIT_DETAIL_END
