#include "floor.hpp"

#include "../../camera/view_anchor.hpp"
#include "../turning.hpp"

CAMKIT_DETAIL_BEGIN

Floor::Floor(const Camera* start, const GroundSettings* settings) {
    if (settings == nullptr || !settings->min_height || !is_finite(*settings->min_height)) return;
    const double highest = start != nullptr ? height_of(start->precise_position(), *start) : max_length;
    height_ = std::clamp(*settings->min_height, -max_far_plane, highest);
}

// How far the eye may sink. It stops a little short, so that rounding does not take it under.
double Floor::clearance(const Camera& camera) const {
    return height_ ? height_of(camera.precise_position(), camera) - *height_ - rounding_of(camera) : DBL_MAX;
}

Floor::Arc Floor::arc_above(const Camera& camera, const glm::dvec3& to_pivot) const {
    const double above = -height_of(to_pivot, camera);
    const double behind = glm::dot(to_pivot, glm::cross(camera.precise_world_up(), level_right(camera)));
    const double radius = std::max<double>(std::hypot(above, behind), min_length);
    return {std::atan2(behind, above),
            std::acos(std::clamp((above - clearance(camera)) / radius, -1.0, 1.0))};
}

Room Floor::pitch_room(const Camera& camera, const glm::dvec3& to_pivot,
                       const LevelSettings& settings) const {
    if (!height_) return no_limit;
    const Arc arc = arc_above(camera, to_pivot);
    Room room = arc.most < half_turn ? Room(arc.now, -arc.most, arc.most) : no_limit;
    // An orthographic eye can back away from the floor, and the picture does not show it. So a steep view is
    // never held there: it may always flatten to a third of the steepest pitch.
    const double free_until = pitch_range(settings).first / 3;
    if (is_orthographic(camera) && free_until < 0) {
        room.most =
            std::max<double>(room.most, Room(camera.pitch_angle().in_radians(), -half_turn, free_until).most);
    }
    return room;
}

void Floor::back_orthographic_eye_out(Camera& camera) const {
    if (is_orthographic(camera) && is_under(camera)) back_away(camera, max_length);
}

// Along the view and by at most `most`, until the eye is on the floor. The view center stays.
bool Floor::back_away(Camera& camera, double most) const {
    const double back = clearance(camera) / height_of(camera.precise_forward(), camera);
    return is_between(back, 0, most) && camera.move_local({0, 0, back}) &&
           camera.set_focus_distance(clamp_length(camera.focus_distance() + back));
}

glm::dvec3 Floor::limit(const Camera& camera, const glm::dvec3& offset) const {
    if (!height_) return offset;
    const double too_low = -height_of(offset, camera) - std::max<double>(clearance(camera), 0);
    return too_low > 0 ? offset + camera.precise_world_up() * too_low : offset;
}

// An eye that a zoom takes to the floor slides along it, by tilting the view. The steeper the view, the more
// each notch would swing it, so there the zoom stops instead.
double Floor::least_zoom(const Camera& camera, const glm::dvec3& to_anchor, bool may_tilt) const {
    if (!height_) return 0;
    const double descent = -height_of(to_anchor, camera);
    if (descent <= rounding_of(camera)) return 0;
    const double at_floor = 1 - std::max<double>(clearance(camera), 0) / descent;
    // The scale at which the view center is a third of its distance below the floor: a tilt of about 20
    // degrees.
    const double gain = camera.focus_distance() / 3 + height_of(line_of_sight(camera), camera) + descent;
    const double at_steepest = may_tilt && gain > 0 ? (descent - clearance(camera)) / gain : at_floor;
    return std::max<double>(std::min<double>(at_floor, at_steepest), 0);
}

// Zooming out of a view that looks steeply up would swing it too, and to stop there could leave no way to
// zoom.
glm::dvec3 Floor::limit_zoom(const Camera& camera, const glm::dvec3& offset) const {
    const bool looks_steeply_up = height_of(camera.precise_forward(), camera) > 0.7;
    return is_orthographic(camera) || looks_steeply_up ? limit(camera, offset) : offset;
}

// It pitches about the view center, and if that is not enough it backs away from it.
bool Floor::bring_eye_up(Camera& camera, const LevelSettings& settings, const Bounds& bounds) const {
    if (is_under(camera)) {
        const ViewAnchor center(camera, line_of_sight(camera));
        const Arc arc = arc_above(camera, line_of_sight(camera));
        const double pitch = std::max<double>(arc.most - arc.now, TurnLimits(camera, settings).pitch.least);
        apply_pitch_and_yaw_level(camera, {pitch, 0, 0});
        camera.move(center.offset(camera));
    }
    const double room_behind =
        is_orthographic(camera) ? max_length : bounds.farthest - camera.focus_distance();
    const bool keeps_view_center = !is_under(camera) || back_away(camera, room_behind);
    const double lacking = -clearance(camera);
    if (lacking > rounding_of(camera) / 2) camera.move(camera.precise_world_up() * lacking);
    return keeps_view_center;
}

CAMKIT_DETAIL_END
