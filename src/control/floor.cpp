#include "limits.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

// How far the eye may sink. A small margin keeps rounding errors from taking the eye below the floor.
double clearance(const Camera& camera, double floor) {
    return height_of(camera.precise_position(), camera) - floor - rounding_error(camera);
}

bool is_under(const Camera& camera, double floor) {
    return clearance(camera, floor) < -3 * rounding_error(camera);
}

// Pitching moves the eye around a vertical circle. Both angles are measured from the top of that circle.
struct EyeArc {
    double at_eye, at_floor;
};

EyeArc eye_arc(const Camera& camera, const glm::dvec3& to_pivot, double floor) {
    const double above = -height_of(to_pivot, camera);
    const double behind = glm::dot(to_pivot, glm::cross(camera.precise_world_up(), level_right(camera)));
    const double radius = std::max<double>(std::hypot(above, behind), min_length);
    return {std::atan2(behind, above),
            std::acos(std::clamp((above - clearance(camera, floor)) / radius, -1.0, 1.0))};
}

// Zooming out along the floor tilts the view, unless the view already points up by about 45 degrees.
bool may_tilt_to_zoom_out(const Camera& camera, const Rules& rules) {
    return rules.can_turn && height_of(camera.precise_forward(), camera) <= 0.7;
}

// Moves the eye back along the view until it is on the floor, by at most `limit`. The view center stays.
void back_away_to_floor(Camera& camera, double floor, double limit) {
    const double back = clearance(camera, floor) / height_of(camera.precise_forward(), camera);
    if (!is_under(camera, floor) || !is_between(back, 0, DBL_MAX) || limit <= 0) return;
    set_distance_from_view_center(camera,
                                  clamp_length(camera.focus_distance() + std::min<double>(back, limit)));
}

}  // namespace

Headroom Floor::pitch_room(const Camera& camera, const glm::dvec3& to_pivot) const {
    if (!height) return no_limit;
    const EyeArc arc = eye_arc(camera, to_pivot, *height);
    Headroom room = arc.at_floor < half_turn ? Headroom(arc.at_eye, -arc.at_floor, arc.at_floor) : no_limit;
    // Zooming does not lift an orthographic eye off the floor, so a steep view could get stuck. Such a view
    // may always flatten to a third of the steepest pitch. The eye then moves back, which is not visible.
    if (is_orthographic(camera) && rules.pitch.low < 0) {
        const Headroom flattening(camera.pitch_angle().in_radians(), -half_turn, rules.pitch.low / 3);
        room.high = std::max<double>(room.high, flattening.high);
    }
    return room;
}

glm::dvec3 Floor::slide(const Camera& camera, const glm::dvec3& offset) const {
    if (!height) return offset;
    const double too_low = -height_of(offset, camera) - std::max<double>(clearance(camera, *height), 0);
    return too_low > 0 ? offset + camera.precise_world_up() * too_low : offset;
}

// When a zoom brings the eye down to the floor, the eye continues along the floor and the view tilts. In a
// steep view each notch would tilt it too much, so there the zoom stops.
Range Floor::zoom_room(const Camera& camera, const glm::dvec3& to_pivot) const {
    constexpr Range any{0, max_length / min_length};
    const double descent = -height_of(to_pivot, camera);
    if (!height || std::abs(descent) <= rounding_error(camera)) return any;
    const double at_floor = 1 - std::max<double>(clearance(camera, *height), 0) / descent;
    const bool may_zoom_out = may_tilt_to_zoom_out(camera, rules) || zoom_slides(camera);
    if (descent < 0) return may_zoom_out ? any : Range{0, at_floor};

    // The steepest tilt is about 20 degrees. The view center is then a third of its distance below the floor.
    const double gain = camera.focus_distance() / 3 + height_of(view_vector(camera), camera) + descent;
    const bool may_tilt = rules.can_turn && !rules.pans_on_ground && gain > 0;
    const double at_steepest = may_tilt ? (descent - clearance(camera, *height)) / gain : at_floor;
    return {std::max<double>(std::min<double>(at_floor, at_steepest), 0), any.high};
}

bool Floor::zoom_slides(const Camera& camera) const {
    return height && rules.can_pan && (is_orthographic(camera) || !may_tilt_to_zoom_out(camera, rules));
}

Range Floor::lengths_above(const Camera& camera) const {
    const double rise = height_of(camera.precise_forward(), camera);
    const double rounding = rounding_error(camera);
    const bool is_horizontal = std::abs(rise) < angle_rounding + rounding / camera.focus_distance();
    if (!height || is_horizontal) return {0, max_length};
    // A clearance as small as the rounding error counts as 0. Otherwise the eye would creep and never rest.
    const double room = clearance(camera, *height);
    const double at_floor =
        camera.focus_distance() + (is_under(camera, *height) || room > rounding ? room / rise : 0);
    return rise > 0 ? Range{0, at_floor} : Range{at_floor, max_length};
}

double Floor::lowest_view_center(const Camera& camera, double farthest) const {
    if (!height) return -DBL_MAX;
    if (!rules.can_turn) return *height + height_of(view_vector(camera), camera);
    const double steepest = std::min<double>(rules.pitch.low, camera.pitch_angle().in_radians());
    const double reach = rules.can_zoom && steepest < 0 ? farthest : 0;
    return *height + std::sin(steepest) * std::max<double>(camera.focus_distance(), reach);
}

// The camera first pitches about the view center. If that is not enough, it moves back from the view center.
void Floor::bring_eye_up(Camera& camera, double farthest) const {
    if (!height) return;
    if (is_orthographic(camera) && camera.pitch_angle().in_radians() <= rules.pitch.low / 3 + 1e-9) {
        back_away_to_floor(camera, *height, max_length);
    }
    if (is_under(camera, *height) && rules.can_turn) {
        const ViewPivot center(camera, view_vector(camera));
        const EyeArc arc = eye_arc(camera, view_vector(camera), *height);
        const double pitch = std::max<double>(arc.at_floor - arc.at_eye, TurnLimits(camera, rules).pitch.low);
        camera.rotate(level_right(camera), Angle::radians(pitch));
        camera.move(center.offset(camera));
        if (is_orthographic(camera)) back_away_to_floor(camera, *height, max_length);
        if (rules.can_zoom) back_away_to_floor(camera, *height, farthest - camera.focus_distance());
    }
    raise(camera);
}

void Floor::raise(Camera& camera) const {
    const double too_low = height ? -clearance(camera, *height) : 0;
    if (too_low > rounding_error(camera) / 2) camera.move(camera.precise_world_up() * too_low);
}

CAMKIT_DETAIL_END
