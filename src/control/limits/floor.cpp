#include "floor.hpp"

#include "../../camera/view_pivot.hpp"
#include "../common/turning.hpp"

CAMKIT_DETAIL_BEGIN

void Floor::sink_to(const Camera& camera) {
    if (height_) height_ = std::min<double>(*height_, height_of(camera.precise_position(), camera));
}

// How far the eye may sink. It stops a little short, so that rounding does not take it under.
double Floor::clearance(const Camera& camera) const {
    return height_ ? height_of(camera.precise_position(), camera) - *height_ - rounding_error(camera)
                   : DBL_MAX;
}

Floor::Arc Floor::arc_above(const Camera& camera, const glm::dvec3& to_pivot) const {
    const double above = -height_of(to_pivot, camera);
    const double behind = glm::dot(to_pivot, glm::cross(camera.precise_world_up(), level_right(camera)));
    const double radius = std::max<double>(std::hypot(above, behind), min_length);
    return {std::atan2(behind, above),
            std::acos(std::clamp((above - clearance(camera)) / radius, -1.0, 1.0))};
}

Headroom Floor::pitch_room(const Camera& camera, const glm::dvec3& to_pivot) const {
    if (!height_) return no_limit;
    const Arc arc = arc_above(camera, to_pivot);
    Headroom room = arc.most < half_turn ? Headroom(arc.now, -arc.most, arc.most) : no_limit;
    // No zoom takes an orthographic eye off the floor, so a steep view could be stuck there. It may always
    // flatten, and the eye then backs away along the view, which the picture does not show.
    if (is_orthographic(camera) && flattest_orthographic_pitch() < 0) {
        const Headroom flattening(camera.pitch_angle().in_radians(), -half_turn,
                                  flattest_orthographic_pitch());
        room.most = std::max<double>(room.most, flattening.most);
    }
    return room;
}

glm::dvec3 Floor::slide(const Camera& camera, const glm::dvec3& offset) const {
    if (!height_) return offset;
    const double too_low = -height_of(offset, camera) - std::max<double>(clearance(camera), 0);
    return too_low > 0 ? offset + camera.precise_world_up() * too_low : offset;
}

// An eye that a zoom takes to the floor goes on along it, by tilting the view. The steeper the view, the more
// each notch would swing it, so there the zoom stops instead.
Range Floor::zoom_room(const Camera& camera, const glm::dvec3& to_pivot) const {
    constexpr Range any{0, max_length / min_length};
    if (!height_) return any;
    const double descent = -height_of(to_pivot, camera);
    if (std::abs(descent) <= rounding_error(camera)) return any;
    const double at_floor = 1 - std::max<double>(clearance(camera), 0) / descent;
    if (descent < 0) return may_tilt_a_zoom_out(camera) || zoom_slides(camera) ? any : Range{0, at_floor};

    // The scale at which the view center is a third of its distance below the floor: a tilt of about 20
    // degrees.
    const double gain = camera.focus_distance() / 3 + height_of(view_vector(camera), camera) + descent;
    const bool may_tilt = rules_->can_turn && !rules_->pans_on_ground && gain > 0;
    const double at_steepest = may_tilt ? (descent - clearance(camera)) / gain : at_floor;
    return {std::max<double>(std::min<double>(at_floor, at_steepest), 0), any.high};
}

bool Floor::may_tilt_a_zoom_out(const Camera& camera) const {
    return rules_->can_turn && height_of(camera.precise_forward(), camera) <= 0.7;
}

bool Floor::zoom_slides(const Camera& camera) const {
    return height_ && rules_->can_pan && (is_orthographic(camera) || !may_tilt_a_zoom_out(camera));
}

Range Floor::lengths_above(const Camera& camera) const {
    const double rise = height_of(camera.precise_forward(), camera);
    const double rounding = rounding_error(camera);
    if (!height_ || std::abs(rise) < angle_rounding + rounding / camera.focus_distance())
        return {0, max_length};
    // A clearance within rounding is no room, or the eye would creep along a shallow slope for ever.
    const double room = is_under(camera) || clearance(camera) > rounding ? clearance(camera) : 0;
    const double at_floor = camera.focus_distance() + room / rise;
    return rise > 0 ? Range{0, at_floor} : Range{at_floor, max_length};
}

double Floor::lowest_view_center(const Camera& camera, double farthest) const {
    if (!height_) return -DBL_MAX;
    if (!rules_->can_turn) return *height_ + height_of(view_vector(camera), camera);
    const double steepest = std::min<double>(rules_->pitch.low, camera.pitch_angle().in_radians());
    const bool may_back_away = rules_->can_zoom && steepest < 0;
    return *height_ +
           std::sin(steepest) * std::max<double>(camera.focus_distance(), may_back_away ? farthest : 0);
}

// It pitches about the view center, and if that is not enough it backs away from it.
void Floor::bring_eye_up(Camera& camera, double farthest) const {
    if (!height_) return;
    if (is_under(camera) && is_orthographic(camera) &&
        camera.pitch_angle().in_radians() <= flattest_orthographic_pitch() + 1e-9) {
        back_away(camera, max_length);
    }
    if (is_under(camera) && rules_->can_turn) {
        const ViewPivot center(camera, view_vector(camera));
        const Arc arc = arc_above(camera, view_vector(camera));
        const double pitch = std::max<double>(arc.most - arc.now, TurnLimits(camera, *rules_).pitch.least);
        apply_pitch_and_yaw_level(camera, {pitch, 0, 0});
        camera.move(center.offset(camera));
        if (is_under(camera) && is_orthographic(camera)) back_away(camera, max_length);
        if (is_under(camera) && rules_->can_zoom) back_away(camera, farthest - camera.focus_distance());
    }
    raise(camera);
}

void Floor::raise(Camera& camera) const {
    const double lacking = -clearance(camera);
    if (height_ && lacking > rounding_error(camera) / 2) camera.move(camera.precise_world_up() * lacking);
}

// Along the view and by at most `most`, until the eye is on the floor. The view center stays.
void Floor::back_away(Camera& camera, double most) const {
    const double back = clearance(camera) / height_of(camera.precise_forward(), camera);
    if (is_between(back, 0, DBL_MAX) && most > 0) {
        set_distance_from_view_center(camera,
                                      clamp_length(camera.focus_distance() + std::min<double>(back, most)));
    }
}

CAMKIT_DETAIL_END
